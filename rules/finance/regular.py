"""Sums that come round by the calendar, or with a ship's jumps and port calls."""

from collections.abc import Iterator
from typing import Literal

from msgspec import structs

from rules.base import limits
from rules.base.dice import MEAN_D6
from rules.base.refusal import Refusal
from rules.base.text import counted, quoted, slug
from rules.events.books import (
    PaymentSkipped,
    PurseEmpty,
    RegularCostStarted,
    RegularIncomeStarted,
    RegularSumEnded,
    RegularSumReplaced,
    RegularSumStopped,
    SkipOrdered,
)
from rules.finance import purse, wages
from rules.game import Game
from rules.model import calendar
from rules.model.accounts import Recurrence, RegularSum
from rules.model.calendar import DAY
from rules.model.person import Person
from rules.model.settings import PORT_LETTERS
from rules.model.ship import Ship

MOST = 200
MOST_PAYMENTS = 9999
BY_CALENDAR = ("span", "month")
_NAMED: tuple[Recurrence, ...] = ("month", "jump", "port", "port-day")


def parse_every(game: Game, text: str) -> tuple[Recurrence, int]:
    """How often a sum comes round, with its span in minutes, or 0 if it has none."""
    word = "-".join(text.lower().split())
    for every in _NAMED:
        if word == every:
            return every, 0
    if not (text.strip()[:1].isdecimal() or calendar.is_span(text) or calendar.is_unit(word)):
        raise Refusal(f"{quoted(text)} is not how often. Give a span such as 2w, or {', '.join(_NAMED)}.")
    span = calendar.parse_span(f"1{word}" if calendar.is_unit(word) else text, game.settings)
    if span < DAY:
        raise Refusal("A regular sum comes round once a day at most.")
    return "span", span


def how_often(game: Game, each: RegularSum) -> str:
    if each.every == "span":
        return f"every {_span_in_words(game, each.span)}"
    if each.every == "port-day":
        if each.span:
            return f"each further {_span_in_words(game, each.span)} in port"
        return "each day in port" + (f" after {each.free_days}" if each.free_days else "")
    return "each port call" if each.every == "port" else f"each {each.every}"


def _span_in_words(game: Game, span: int) -> str:
    """A span in the largest unit that measures it exactly."""
    units = {"year": calendar.year(game.settings), "month": calendar.month(game.settings), "day": DAY}
    for unit, length in units.items():
        if span % length == 0:
            return counted(span // length, unit).removeprefix("1 ")
    days, rest = divmod(span, DAY)
    return f"{counted(days, 'day')} {calendar.hours(rest)}"


def period(game: Game, each: RegularSum) -> int:
    return each.span or calendar.month(game.settings)


def standing(game: Game) -> list[RegularSum]:
    """The regular sums, less those whose ship or person has gone."""
    people = game.people
    ships = {ship.id for ship in game.campaign.ships}
    return [
        each
        for each in game.campaign.accounts.regular
        if (each.person is None or each.person in people) and (each.ship is None or each.ship in ships)
    ]


def earner(game: Game, each: RegularSum) -> Person | None:
    return wages.earner(each, game.campaign.people) if each.person is None else game.people.get(each.person)


def is_same(game: Game, old: RegularSum, new: RegularSum) -> bool:
    """Whether to keep both would be to pay, or to earn, twice for one thing."""
    if (old.amount > 0) != (new.amount > 0):
        return False
    person = earner(game, old)
    if person is not earner(game, new):
        return False
    if person:
        is_one_wage = all(each.usual or wages.is_basic(each, person) for each in (old, new))
        return is_one_wage or _name(old) == _name(new)
    if old.ship != new.ship and None not in (old.ship, new.ship):
        return False
    return bool(({_name(old), old.usual} & {_name(new), new.usual}) - {""})


def _name(each: RegularSum) -> str:
    return slug(each.reason) or each.reason


def is_paused(game: Game, each: RegularSum) -> bool:
    """Whether this is the living or maintenance of a ship that is laid up, and so needs neither."""
    ship = _ship_of(game, each) if each.category in ("living", "maintenance") else None
    return ship is not None and ship.laid_up


def amount_at(each: RegularSum, port: int) -> int:
    """What to expect at a class of port."""
    if each.by_port:
        return round(each.by_port[port] * MEAN_D6)
    return each.at_best_port if each.at_best_port and port == len(PORT_LETTERS) - 1 else each.amount


def amount_now(game: Game, each: RegularSum) -> int:
    ship = _ship_of(game, each)
    return _amount_for(each, ship) if ship else each.amount


def amount_on(game: Game, each: RegularSum, clock: int) -> int:
    """What to expect at a later date, when some passengers may have left."""
    ship = _ship_of(game, each)
    if not ship:
        return each.amount
    if landed := ship.loads_landed_by(clock):
        ship = structs.replace(ship, loads=[load for load in ship.loads if load not in landed])
    return _amount_for(each, ship)


def _amount_for(each: RegularSum, ship: Ship) -> int:
    if each.by_port and each.die:
        return each.by_port[ship.port] * each.die
    for_passengers = each.per_passenger * ship.passengers + each.per_low_passenger * ship.low_passengers
    return amount_at(each, ship.port) + for_passengers


def _learn_rate(game: Game, each: RegularSum) -> None:
    """A port with a name asks the same each time."""
    if each.by_port and (ship := _ship_of(game, each)):
        port = ship.at.casefold() or f"{ship.id}/{ship.port_calls}"
        each.die = game.roll(("berth", port), lasting=True)


def price_in_words(each: RegularSum) -> str:
    """What its amount leaves out."""
    if each.by_port:
        rates = [f"{-rate:,}" for rate in reversed(each.by_port) if rate]
        return f"1D × {'/'.join(rates)} by port"
    if each.per_passenger or each.per_low_passenger:
        return f"+{-each.per_passenger:,} a passenger, {-each.per_low_passenger:,} if low"
    return f"{-each.at_best_port:,} at the best" if each.at_best_port else ""


def start(game: Game, new: RegularSum, first: int | None = None) -> None:
    """Add a regular sum to the books. Nothing is charged until it first comes round."""
    accounts = game.campaign.accounts
    limits.room_for("regular sums", len(standing(game)) + 1, MOST)
    accounts.last_regular += 1
    new.id = accounts.last_regular
    new.due = _first_due(game, new) if first is None else first
    accounts.regular = [*standing(game), new]
    event = RegularIncomeStarted if new.amount > 0 else RegularCostStarted
    game.tell(event(reason=new.reason, sum=abs(new.amount), often=_terms(game, new)), _ship_of(game, new))


def replace(game: Game, old: RegularSum, new: RegularSum, first: int | None = None) -> None:
    """Put one sum in another's place, keeping its number and skips, and its date if it comes as often."""
    new.id = old.id
    new.skips = old.skips
    if first is not None:
        new.due = first
    elif (new.every, new.span) == (old.every, old.span):
        new.due = old.due
    else:
        new.due = _first_due(game, new)
    sums = game.campaign.accounts.regular
    sums[sums.index(old)] = new
    game.tell(
        RegularSumReplaced(
            reason=new.reason,
            sum=abs(new.amount),
            often=_terms(game, new),
            old_sum=abs(old.amount),
            old_often=how_often(game, old),
        ),
        _ship_of(game, new),
    )


def enter(game: Game, new: RegularSum, first: int | None) -> None:
    """Start a sum that the GM has typed, in place of any that is for the same thing."""
    if person := earner(game, new):
        new.person = person.id
    same = _replaced_by(game, new)
    if not same:
        start(game, new, first)
        return
    old, *others = same
    new.person = new.person or old.person
    if old.usual:
        new.usual = old.usual
        new.typed = True
        new.category = old.category
        new.ship = new.ship or old.ship
        new.free_days = old.free_days if new.every == old.every else 0
    replace(game, old, new, first)
    for each in others:
        stop(game, each)


def _replaced_by(game: Game, new: RegularSum) -> list[RegularSum]:
    here = [each for each in standing(game) if each.person or each.ship in (None, game.campaign.current)]
    if same := [each for each in here if is_same(game, each, new)]:
        return same
    # It may be entered again with its person left out, or with one added.
    alike = [each for each in here if _name(each) == _name(new) and each.amount * new.amount > 0]
    return alike if len(alike) == 1 and None in (alike[0].person, new.person) else []


def _first_due(game: Game, each: RegularSum) -> int:
    return game.campaign.clock + (period(game, each) if each.every in BY_CALENDAR else each.free_days * DAY)


def _terms(game: Game, each: RegularSum) -> str:
    terms = how_often(game, each)
    if each.by_port:
        terms += f" at an average port ({price_in_words(each)})"
    if each.left is not None:
        terms += f", for {counted(each.left, 'payment')}"
    person = earner(game, each)
    if person and (each.typed or not each.usual):
        terms += f", while {person.name} is in the crew"
    return terms


def stop(game: Game, each: RegularSum) -> None:
    game.campaign.accounts.regular.remove(each)
    game.tell(RegularSumStopped(reason=each.reason), _ship_of(game, each))


def skip(game: Game, each: RegularSum) -> None:
    each.skips = limits.within("The payments to skip", each.skips + 1, 1, MOST_PAYMENTS)
    game.tell(SkipOrdered(reason=each.reason, count=each.skips), _ship_of(game, each))


def end_with_earners(game: Game, crew: list[Person]) -> None:
    """Stop the pay of any of this crew who has left. Pay that only names someone is tied to them first."""
    for each in list(game.campaign.accounts.regular):
        if each.person is None and (person := wages.earner(each, crew)):
            each.person = person.id
        if each.person is not None and each.person not in game.people:
            game.campaign.accounts.regular.remove(each)
            game.tell(RegularSumStopped(reason=each.reason))


def occasion(game: Game, ship: Ship, what: Literal["jump", "port"], *, earns: bool = True) -> None:
    """The ship has entered jump, or has put in at a port. One that is towed in earns nothing by it."""
    if what == "port" and any(_is_for_a_stay(each) and each.ship == ship.id for each in standing(game)):
        ship.port_calls += 1
    for each in standing(game):
        if each.ship == ship.id and each.every == what:
            if earns or each.amount < 0:
                _charge(game, each)
        elif each.ship == ship.id and each.every == "port-day" and what == "port":
            each.due = game.campaign.clock + each.free_days * DAY
            _learn_rate(game, each)


def _is_for_a_stay(each: RegularSum) -> bool:
    return each.amount < 0 and (each.every == "port-day" or each.category == "berth")


def next_due(game: Game, each: RegularSum) -> int | None:
    """When a sum next falls due, or None if that hangs on where the ship goes.

    A day in port is paid for at the dawn that ends it.
    """
    if each.left == 0:
        return None
    if each.every in BY_CALENDAR:
        return each.due
    if each.every == "port-day" and (ship := _ship_of(game, each)) and ship.place == "port":
        return calendar.next_dawn(max(game.campaign.clock, each.due))
    return None


def next_payment(game: Game, each: RegularSum) -> int | None:
    """When money is next known to move."""
    at = next_due(game, each)
    if at is None or is_paused(game, each):
        return None
    return at + each.skips * (period(game, each) if each.every in BY_CALENDAR else each.span or DAY)


def dates(game: Game) -> Iterator[tuple[int, RegularSum]]:
    for each in standing(game):
        if (at := next_due(game, each)) is not None:
            yield at, each


def fall_due(game: Game, each: RegularSum) -> None:
    if each.every in BY_CALENDAR:
        each.due += period(game, each)
    elif each.span:
        each.due = game.campaign.clock + each.span - DAY
    _charge(game, each)


def _charge(game: Game, each: RegularSum) -> None:
    """Make one payment, even if it overdraws the purse, unless the sum is paused or skipped."""
    if is_paused(game, each):
        return
    if each.skips:
        each.skips -= 1
        game.tell(PaymentSkipped(reason=each.reason), _ship_of(game, each))
        return
    before = game.campaign.credits
    _move_money(game, each)
    if game.campaign.credits < 0 <= before:
        game.tell(PurseEmpty(debt=-game.campaign.credits))
    if each.left is not None:
        each.left -= 1
        if not each.left:
            game.campaign.accounts.regular.remove(each)
            game.tell(RegularSumEnded(reason=each.reason), _ship_of(game, each))


def _move_money(game: Game, each: RegularSum) -> None:
    _learn_rate(game, each)
    amount = amount_now(game, each)
    ship = _ship_of(game, each)
    if ship and amount and _is_for_a_stay(each) and each.every not in BY_CALENDAR:
        what = "berth" if each.category == "berth" else str(each.id)
        purse.pay_for_stay(game, -amount, each.reason, ship, category=each.category, what=what)
    else:
        purse.enter(game, amount, each.reason, ship, category=each.category)


def _ship_of(game: Game, each: RegularSum) -> Ship | None:
    return None if each.ship is None else game.ship_with(each.ship)


def keeps_a_purse(game: Game) -> bool:
    campaign = game.campaign
    has_debts = campaign.accounts.loans or any(ship.mortgage for ship in campaign.ships)
    return bool(campaign.credits or has_debts or standing(game))
