"""The edition's usual running costs, priced for one ship and its crew."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, Struct

from rules.base import limits
from rules.base.text import slug
from rules.finance import regular
from rules.game import Game
from rules.model.accounts import RegularSum
from rules.model.calendar import DAY
from rules.model.events import Category
from rules.model.ship import Ship
from rules.ship import figures

Price = Annotated[int, Meta(ge=0, le=10**9)]


class UsualCost(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    every: Annotated[str, Meta(pattern=r"^(month|jump|port|port-day|[1-9][0-9]?[dw])$")]
    price: Price
    category: Category = "regular"
    at_best_port: Price = 0
    daily: bool = False
    per: tuple[str, ...] = ()
    times: str = ""
    free_days: Annotated[int, Meta(ge=0, le=999)] = 0
    instead_of: str = ""


class PaidPost(Struct, frozen=True, forbid_unknown_fields=True):
    pay: Price
    skills: tuple[str, ...]


class RunningCosts(Struct, frozen=True, forbid_unknown_fields=True):
    """An edition's `costs` section."""

    costs: dict[str, UsualCost] = {}
    posts: dict[str, PaidPost] = {}


class CostOffer(Struct, frozen=True):
    id: str
    terms: RegularSum
    taken: bool
    optional: bool
    """It stands in for another, so `all` leaves it out."""


def offers(game: Game, ship: Ship) -> list[CostOffer]:
    """Less any that comes to nothing, as when the ship lacks the figure."""
    table = game.book.section("costs", RunningCosts)
    priced = [(id, _priced(game, ship, id, row), bool(row.instead_of)) for id, row in table.costs.items()]
    priced += [(id, terms, False) for id, terms in _wages(game, ship, table)]
    return [
        CostOffer(id, terms, bool((old := in_place_of(game, terms)) and old.reason == terms.reason), optional)
        for id, terms, optional in priced
        if terms.amount
    ]


def in_place_of(game: Game, terms: RegularSum) -> RegularSum | None:
    """The regular sum that already covers this cost."""
    same = terms.usual, terms.ship, terms.person
    return next(
        (each for each in regular.standing(game) if (each.usual, each.ship, each.person) == same), None
    )


def take(game: Game, terms: RegularSum) -> None:
    """One that is taken again gets today's price, and keeps its date."""
    if old := in_place_of(game, terms):
        game.campaign.accounts.regular.remove(old)
    regular.start(game, terms, old.due if old else None)


def _priced(game: Game, ship: Ship, id: str, row: UsualCost) -> RegularSum:
    every, span = regular.parse_every(game, row.every)
    terms = RegularSum(0, 0, row.name, every, span, ship=ship.id, category=row.category)
    count = sum(figures.normal(ship, figure) or 0 for figure in row.per) if row.per else 1
    if row.times:
        count *= figures.normal(ship, row.times) or 0
    if row.daily and every in regular.BY_CALENDAR:
        count *= regular.period(game, terms) / DAY
    terms.amount, terms.at_best_port = (
        -min(round(price * count), limits.CREDITS) for price in (row.price, row.at_best_port)
    )
    terms.free_days, terms.usual = row.free_days, row.instead_of or id
    return terms


def _wages(game: Game, ship: Ship, table: RunningCosts) -> Iterator[tuple[str, RegularSum]]:
    for person in game.posted(ship):
        fitting = [
            (level, post.pay, name)
            for name, post in table.posts.items()
            for skill, level in person.skills.items()
            if skill.lower().startswith(post.skills)
        ]
        if fitting:
            _, pay, name = max(fitting)
            terms = RegularSum(0, -pay, f"{person.name}, {name}", "month", category="wages", usual="wages")
            terms.person = person.id
            yield slug(person.name) or person.name, terms
