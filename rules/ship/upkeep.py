"""Upkeep, as "Rigours of a starship crew" has it, and what the standing order asks for today.

Under its routine hours in a week, a ship is neglected. Twice those hours take 2 off its effective wear,
three times take 3, and so on. At 0 it is foolproof.
"""

from math import ceil

from rules.events.breakdowns import Nursed, UpkeepUsedLastSpares, UpkeepUsedSpares
from rules.game import Game
from rules.model.calendar import DAY, HOUR
from rules.model.ship import FOOLPROOF, STEADY, Ship, System

MAX_WEAR = 10
JURY_RIG_WEAR = 1
"""What a rig of heavy damage adds to its system's wear, until that is repaired."""
LEAST_PREVENTIVE = 2
"""The least multiple of routine upkeep that lowers effective wear."""
STEADY_WEAR = 1
"""The effective wear that steady upkeep holds a ship to."""
NAMED_ORDERS = {"steady": STEADY, "foolproof": FOOLPROOF}
PLAIN_ORDERS = ("none", "routine")
"""The names of the orders 0 and 1."""


def wear(ship: Ship) -> int:
    return max([system.wear for system in ship.systems if not system.room], default=0)


def burden(game: Game, system: System) -> int:
    """A system's wear with its modifiers, before upkeep takes anything off."""
    total = system.wear + system.mishap
    if system.heavy_rig:
        total += JURY_RIG_WEAR
    if system.substandard:
        total += game.settings.substandard_wear
    return total


def worst_burden(game: Game, ship: Ship) -> int:
    return max([burden(game, system) for system in ship.systems if not system.room], default=0)


def week_done(ship: Ship) -> int:
    """The minutes of upkeep in the last whole week, or in the week that ends today if that is more."""
    minutes = sum(ship.week)
    oldest_day = ship.week[0]
    if ship.today > oldest_day:
        minutes += ship.today - oldest_day
    return minutes


def is_first_week(game: Game, ship: Ship) -> bool:
    """Whether the week's upkeep still counts days from before the ship entered play."""
    if ship.entered_play is None:
        return False
    return game.campaign.clock // DAY - ship.entered_play // DAY < len(ship.week)


def multiple(ship: Ship) -> int:
    """How many whole RMAs of upkeep the week has had."""
    return week_done(ship) // (ship.rma * HOUR)


def is_neglected(ship: Ship) -> bool:
    return multiple(ship) == 0


def prevention(times: int) -> int:
    return times if times >= LEAST_PREVENTIVE else 0


def after_prevention(burden: int, times: int) -> int:
    wear = burden - prevention(times)
    if wear < 0:
        return 0
    return wear if wear < MAX_WEAR else MAX_WEAR


def effective_wear(game: Game, ship: Ship, system: System | None = None) -> int:
    """What the dice are rolled against: one system's, or else the worst of the ship's."""
    before_upkeep = burden(game, system) if system else worst_burden(game, ship)
    return after_prevention(before_upkeep, multiple(ship))


def foolproof_multiple(game: Game, ship: Ship) -> int:
    return asked_multiple(game, ship, FOOLPROOF)


def multiple_for(order: int, burden: int) -> int:
    """What an order asks of a ship whose worst system has this burden."""
    if order >= 0:
        return order
    if burden <= 0:
        return 1
    # Routine upkeep prevents nothing, so on it a ship of wear 1 would break down more than one of wear 2.
    aim = STEADY_WEAR if order == STEADY else 0
    return max(burden - aim, LEAST_PREVENTIVE)


def asked_multiple(game: Game, ship: Ship, order: int | None = None) -> int:
    """What the ship's order asks for, or what this one would, given hands enough."""
    order = ship.order if order is None else order
    return order if order >= 0 else multiple_for(order, worst_burden(game, ship))


def weekly_parts(game: Game, times: int) -> int:
    """The spares that a week of this much upkeep uses."""
    if game.settings.pace != "story":
        return 0
    return max(times - 1, 0) * game.settings.story_parts


def _most_spares_left(ship: Ship) -> int:
    return max(6 * ship.cache_dice - ship.cache_used, 0)


def lacks_parts(game: Game, ship: Ship) -> bool:
    """Upkeep above routine needs spares, and the cache has given all that its dice could hold."""
    return bool(weekly_parts(game, LEAST_PREVENTIVE)) and not _most_spares_left(ship)


def use_parts(game: Game, ship: Ship) -> None:
    """At the dawn that ends a week, take its spares from the cache."""
    day_of_week = game.campaign.clock // DAY % game.settings.week_days
    if day_of_week or not ship.in_service:
        return
    if count := min(weekly_parts(game, multiple(ship)), _most_spares_left(ship)):
        ship.cache_used += count
        event = UpkeepUsedLastSpares if lacks_parts(game, ship) else UpkeepUsedSpares
        game.tell(event(parts=count), ship)


def order_word(order: int) -> str:
    """An order as it is typed."""
    return next((word for word, each in NAMED_ORDERS.items() if each == order), str(order))


def order_name(order: int) -> str:
    if order < 0:
        return order_word(order)
    return PLAIN_ORDERS[order] if order < len(PLAIN_ORDERS) else f"routine ×{order}"


def daily_share(ship: Ship, times: int) -> int:
    """The day's even share of the week's hours, or what brings the week up to them if that is more."""
    wanted = times * ship.rma * HOUR
    week = ship.week
    even = ceil(wanted / len(week))
    catch_up = wanted - sum(week) + week[0]
    return even if even > catch_up else catch_up


def against_neglect(ship: Ship) -> int:
    """The minutes that must still be done today if the week is to end at routine."""
    return max(ship.rma * HOUR - sum(ship.week[1:]) - ship.today, 0)


def owed_today(ship: Ship, times: int) -> tuple[int, int]:
    """Minutes still to do today: those that keep the ship from neglect, and the rest."""
    return left_of(ship, daily_share(ship, 1), daily_share(ship, times)) if times else (0, 0)


def left_of(ship: Ship, routine: int, ordered: int) -> tuple[int, int]:
    """Minutes still to do today, against neglect and beyond that, given the day's share at each level."""
    owed = ordered - ship.today
    if ship.nursing and ship.nursing.owed > owed:
        owed = ship.nursing.owed
    if owed <= 0:
        return 0, 0
    basics = routine - ship.basics_today
    if basics <= 0:
        return 0, owed
    if basics >= owed:
        return owed, 0
    return basics, owed - basics


def record(game: Game, ship: Ship, minutes: int) -> None:
    ship.today += minutes
    if nursing := ship.nursing:
        nursing.owed -= minutes
        if nursing.owed <= 0:
            ship.nursing = None
            game.tell(Nursed(), ship, ship.system(nursing.system))


def assume_kept(game: Game, ship: Ship, times: int) -> None:
    """Take the ship to have had this much upkeep for the past week."""
    days = game.settings.week_days
    ship.week = [ceil(times * ship.rma * HOUR / days)] * days


def keepers(game: Game, ship: Ship) -> list[int]:
    """The ids of those who did any of the week's upkeep."""
    since = game.campaign.clock // DAY - len(ship.week)
    return [id for id, day in ship.keepers.items() if day >= since]


def last_keepers(game: Game, ship: Ship) -> list[int]:
    """Of those, the ones who worked on the last day that any was done."""
    days = {id: ship.keepers[id] for id in keepers(game, ship)}
    latest = max(days.values(), default=0)
    return [id for id, day in days.items() if day == latest]


def turn_day(game: Game) -> None:
    """Close the ship's day that has just ended."""
    for ship in game.campaign.ships:
        if not ship.in_service:
            continue
        if ship.order and not game.is_crewed(ship):
            record(game, ship, sum(owed_today(ship, 1)))  # hired hands keep to routine
        ship.week = [*ship.week[1:], ship.today]
        ship.today = 0
        ship.basics_today = 0
    for person in game.campaign.people:
        person.worked = 0
        person.stints = []
