"""The hold and the berths: what fits in them, what a load earns, and its delivery or loss."""

from collections.abc import Callable, Iterator
from functools import partial
from math import ceil

from msgspec import Struct
from msgspec.structs import replace

from rules.base import limits
from rules.base.money import divide
from rules.base.refusal import Refusal
from rules.base.text import counted
from rules.events.hold import (
    FreightLost,
    LoadDelivered,
    LoadDeliveredLate,
    LoadDropped,
    LoadOverdue,
    LoadTaken,
    LoadTakenWithDate,
)
from rules.finance import purse
from rules.finance.statement import Upcoming
from rules.game import Game
from rules.model.load import HoldRules, Load
from rules.model.ship import Ship
from rules.ship import figures

MOST_LOADS = 50
_LOW_BERTHS = "low-berths"


class Room(Struct, frozen=True):
    """How much of each kind of space, whether that is free or wanted."""

    tons: int
    cabins: float
    low_berths: int


class Earnings(Struct, frozen=True):
    freight: int
    passages: int

    @property
    def total(self) -> int:
        return self.freight + self.passages


def rules_of(game: Game) -> HoldRules:
    return game.book.section("hold", HoldRules)


def tons_in_use(ship: Ship) -> int:
    return sum(load.tons_left for load in ship.loads)


def capacity(game: Game, ship: Ship) -> int:
    """The tons that the hold will take today. Damage makes it smaller, but puts nothing out of it."""
    return int(figures.now(game, ship, rules_of(game).hold_figure) or 0)


def free_room(game: Game, ship: Ship) -> Room:
    rules = rules_of(game)
    cabins = figures.now(game, ship, rules.cabin_figure) or 0
    cabins -= rules.crew_take * len(game.posted(ship))
    cabins -= sum(_room_for(game, load).cabins for load in ship.loads)
    low_berths = int(figures.now(game, ship, _LOW_BERTHS) or 0)
    return Room(
        tons=max(capacity(game, ship) - tons_in_use(ship), 0),
        cabins=max(cabins, 0),
        low_berths=max(low_berths - ship.low_passengers, 0),
    )


def _room_for(game: Game, load: Load) -> Room:
    passages = rules_of(game).passages
    awake = {name: terms for name, terms in passages.items() if name != "low"}
    cabins = sum(terms.takes * load.passengers.get(name, 0) for name, terms in awake.items())
    return Room(tons=load.tons_left, cabins=cabins, low_berths=load.passengers.get("low", 0))


def why_it_will_not_fit(game: Game, ship: Ship, load: Load) -> str:
    rules = rules_of(game)
    wanted = _room_for(game, load)
    free = free_room(game, ship)
    spaces = [
        (rules.hold_figure, "ton", wanted.tons, free.tons),
        (rules.cabin_figure, rules.cabin, wanted.cabins, free.cabins),
        (_LOW_BERTHS, "low berth", wanted.low_berths, free.low_berths),
    ]
    for figure, noun, needs, has in spaces:
        if needs <= has:
            continue
        if not figures.get(ship, figure):
            return f"{ship.name} has no figure for its {figure}. Give it one with `figure add {figure} N`."
        crew = " once the crew have theirs" if figure == rules.cabin_figure and rules.crew_take else ""
        return f"That takes {counted(ceil(needs), noun)}, and {ship.name} has {has:g} free{crew}."
    return ""


def size_of(load: Load) -> str:
    """Such as "20 tons, 2 high and 1 low passenger"."""
    parts = [counted(load.tons_left, "ton")] if load.tons_left else []
    if load.passengers:
        classes = ", ".join(f"{count} {name}" for name, count in load.passengers.items())
        noun = "passenger" if sum(load.passengers.values()) == 1 else "passengers"
        parts.append(f"{classes} {noun}")
    return " and ".join(parts)


def earnings(game: Game, load: Load) -> Earnings:
    """What it would pay if it were delivered now."""
    agreed = _agreed(game, load)
    freight = divide(agreed.freight * load.tons_left, load.tons) if load.tons else 0
    share = rules_of(game).late_percent if load.late else 100
    return Earnings(freight=divide(freight * share, 100), passages=divide(agreed.passages * share, 100))


def _agreed(game: Game, load: Load) -> Earnings:
    """One sum for a mixed load is shared between its freight and its passages as the rates would be."""
    rules = rules_of(game)
    freight = load.tons * _rate(rules.freight, load.parsecs)
    passages = sum(
        load.passengers.get(name, 0) * _rate(terms.fares, load.parsecs)
        for name, terms in rules.passages.items()
    )
    if load.pays is None:
        return Earnings(freight=freight, passages=passages)
    for_freight = divide(load.pays * freight, freight + passages) if freight else 0
    return Earnings(freight=for_freight, passages=load.pays - for_freight)


def _rate(rates: tuple[int, ...], parsecs: int) -> int:
    return rates[min(max(parsecs, 1), len(rates)) - 1]


def goes_by_distance(game: Game) -> bool:
    return len(rules_of(game).freight) > 1


def take(game: Game, ship: Ship, load: Load) -> None:
    limits.room_for("loads on a ship", len(ship.loads) + 1, MOST_LOADS)
    if load.is_for(ship.at):
        raise Refusal(f"{ship.name} is already at {ship.at}.")
    if ship.place == "jump":
        game.forbid("Nothing can come aboard during a jump.")
    game.forbid(why_it_will_not_fit(game, ship, load))
    ship.loads.append(load)
    if load.due is None:
        game.tell(LoadTaken(what=load.what, to=load.to, size=size_of(load)), ship)
    else:
        game.tell(LoadTakenWithDate(what=load.what, to=load.to, size=size_of(load), due=load.due), ship)


def set_off_for(ship: Ship, place: str, parsecs: int) -> None:
    """The first jump for a load's destination settles its distance, so a misjump does not change its pay."""
    for load in ship.loads:
        if load.is_for(place) and not load.parsecs:
            load.parsecs = parsecs


def deliver(game: Game, ship: Ship) -> None:
    """Unload, and be paid for, all that was bound for where the ship has come down."""
    for load in [each for each in ship.loads if each.is_for(ship.at)]:
        ship.loads.remove(load)
        size = size_of(load)
        if load.late:
            percent = rules_of(game).late_percent
            game.tell(LoadDeliveredLate(what=load.what, to=load.to, size=size, percent=percent), ship)
        else:
            game.tell(LoadDelivered(what=load.what, to=load.to, size=size), ship)
        earned = earnings(game, load)
        purse.enter(game, earned.freight, f"Freight to {load.to}", ship, category="freight")
        purse.enter(game, earned.passages, f"Passages to {load.to}", ship, category="passages")


def deliveries(game: Game, span: int) -> list[Upcoming]:
    """What the jumps under way will earn within the span. Any other load has no date to count on."""
    found = []
    for ship in game.campaign.ships:
        if not ship.voyage or (arrives := ship.voyage.arrives) is None:
            continue
        for load in ship.loads_landed_by(game.campaign.clock + span):
            is_late = load.due is not None and load.due < arrives
            pay = earnings(game, replace(load, late=is_late)).total
            found.append(Upcoming(arrives, f"Delivery of {load.what} to {load.to}", pay))
    return found


def drop(game: Game, ship: Ship, load: Load) -> None:
    ship.loads.remove(load)
    game.tell(LoadDropped(what=load.what, to=load.to, size=size_of(load)), ship)


def clear(game: Game, ship: Ship) -> None:
    """Empty a ship that is leaving the campaign."""
    if ship.loads:
        game.forbid(f"{ship.name} still has a load for {ship.loads[0].to}. Deliver it, or `carry drop` it.")
    for load in list(ship.loads):
        drop(game, ship, load)


def lose(game: Game, ship: Ship, percent: int) -> None:
    """Destroy this share of the freight, rounded up to a whole ton and spread over the loads."""
    counted_so_far = 0
    lost_so_far = 0
    for load in list(ship.loads):
        counted_so_far += load.tons_left
        tons = ceil(counted_so_far * min(percent, 100) / 100) - lost_so_far
        if tons <= 0:
            continue
        lost_so_far += tons
        load.lost += tons
        game.tell(FreightLost(what=load.what, to=load.to, tons=tons, left=load.tons_left), ship)
        if not (load.tons_left or load.passengers):
            ship.loads.remove(load)


def dates(game: Game, ship: Ship) -> Iterator[tuple[int, Callable[[], None]]]:
    """When each load will be late. One that comes in on the very minute is not."""
    for load in ship.loads:
        if load.due is not None and not load.late:
            yield load.due + 1, partial(_fall_late, game, ship, load)


def _fall_late(game: Game, ship: Ship, load: Load) -> None:
    if any(each is load for each in ship.loads):
        on_time = earnings(game, load).total
        load.late = True
        loss = on_time - earnings(game, load).total
        percent = rules_of(game).late_percent
        game.tell(LoadOverdue(what=load.what, to=load.to, percent=percent, loss=loss), ship)
