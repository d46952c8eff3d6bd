"""A voyage, from setting off to the berth at its end."""

from rules.base.dice import MEAN_D6
from rules.base.text import counted
from rules.combat import hits
from rules.events.voyages import (
    Arrived,
    ArrivedAdrift,
    ArrivedAstray,
    HardEmergence,
    VoyageBegun,
    VoyageResumed,
    VoyageRetimed,
)
from rules.game import Game
from rules.model.calendar import HOUR
from rules.model.ship import Ship
from rules.model.voyage import JumpRules, Voyage
from rules.port import travel
from rules.ship import condition, figures
from rules.ship.ships import is_stopped
from rules.stores import hold

_QUICKEST = 0.01


def rules_of(game: Game) -> JumpRules:
    return game.book.section("jumps", JumpRules)


def multiplier(game: Game, ship: Ship, drive_id: str = "") -> float:
    """The multiplier of this drive, or else of the one in use. A drive that is out counts as mended."""
    drive = (
        ship.system(drive_id)
        or condition.drive_in_use(ship)
        or next(iter(ship.with_role("hyperdrive")), None)
    )
    if not (drive and rules_of(game).by_route):
        return 1.0
    if not (figure := figures.get(ship, "hyperdrive", drive.id)):
        return float(rules_of(game).unrated_backup if drive.backup else 1)
    reading = figures.reading(game, ship, figure)
    return max(reading.normal if reading.now is None else reading.now, _QUICKEST)


def is_on_backup(ship: Ship) -> bool:
    """Whether it is in the middle of a jump on a backup drive."""
    voyage = ship.voyage
    drive = ship.system(voyage.drive) if voyage and voyage.arrives is not None else None
    return bool(drive and drive.backup)


def beyond_the_drive(game: Game, ship: Ship, parsecs: int) -> str:
    reach = figures.now(game, ship, "jump")
    if not reach or parsecs <= reach:
        return ""
    return f"That is {counted(parsecs, 'parsec')}, and the drive can make {reach:g}."


def time_for(way: int, times: float) -> int:
    return max(round(way * times), 1)


def average_time(game: Game) -> int:
    rules = rules_of(game)
    return rules.hours * HOUR + round(rules.hour_dice * MEAN_D6 * HOUR)


def usual_time(game: Game, ship: Ship) -> int:
    rules = rules_of(game)
    dice = game.roll(("jump-hours", ship.id, ship.occasions), rules.hour_dice, ask="Hours added to the jump")
    return (rules.hours + dice) * HOUR


def set_off(game: Game, ship: Ship, voyage: Voyage, arrives: int | None = None) -> None:
    """Enter jump, for the whole way or for the rest of it. Only a leg of the round is given its arrival."""
    resumes = voyage is ship.voyage
    event = VoyageResumed if resumes else VoyageBegun
    if not resumes:
        travel.give_up_voyage(game, ship)
    drive = condition.drive_in_use(ship)
    now = game.campaign.clock
    voyage.drive = drive.id if drive and not condition.cannot(ship, "jump") else ""
    voyage.multiplier = 1.0 if voyage.routine else multiplier(game, ship)
    due = arrives or now + time_for(voyage.left, voyage.multiplier)
    voyage.arrives = due
    voyage.began = now
    ship.voyage = voyage
    if not voyage.routine:
        backup = int(is_on_backup(ship))
        game.tell(
            event(
                destination=voyage.destination, origin=voyage.origin, time=due - now, due=due, backup=backup
            ),
            ship,
        )
    hold.set_off_for(ship, voyage.destination, voyage.parsecs)
    travel.go(game, ship, "jump", resumes=resumes)


def delay(voyage: Voyage, time: int) -> int:
    """Put off the arrival of a ship that is in jump. Returns when it is now due."""
    assert voyage.arrives is not None
    voyage.arrives += time
    voyage.route += round(time / voyage.multiplier)
    return voyage.arrives


def arrive(game: Game, ship: Ship) -> None:
    voyage = ship.voyage
    if not voyage or voyage.arrives is None:
        return
    backup = int(is_on_backup(ship))
    ship.voyage = None
    if voyage.ends_hard:
        game.tell(HardEmergence(), ship)
        hits.at_random(game, ship)
    if voyage.misjump:
        game.tell(ArrivedAstray(destination=voyage.destination, origin=voyage.origin), ship)
        game.stop("the end of a misjump")
        ship.astray = True
        travel.go(game, ship, "space")
        return
    if not voyage.routine:
        game.tell(Arrived(destination=voyage.destination, origin=voyage.origin, backup=backup), ship)
        ship.at = voyage.destination
    game.stop(f"arrival at {voyage.destination}")
    if condition.cannot(ship, "fly"):
        game.tell(ArrivedAdrift(destination=voyage.destination, origin=voyage.origin), ship)
        travel.go(game, ship, "space")
        return
    travel.go(game, ship, "ground" if voyage.port is None else "port", voyage.port)
    ship.calling = voyage.routine or _goes_on_with_the_round(game)


def put_at(game: Game, ship: Ship, place: str) -> None:
    """Take the GM's word for where a ship is. That ends any voyage there."""
    voyage = ship.voyage
    if voyage and voyage.destination.casefold() == place.casefold():
        ship.voyage = None
    travel.give_up_voyage(game, ship)
    if ship.at != place:
        game.tell(Arrived(destination=place, origin=voyage.origin if voyage else ship.at), ship)
    ship.at = place
    ship.astray = False


def _goes_on_with_the_round(game: Game) -> bool:
    """A voyage that ends in the course of downtime leads on to its port calls."""
    skip = game.campaign.skip
    orders = game.campaign.orders
    return bool(skip and skip.auto and orders.flies and orders.port_every)


def take_stock_of(game: Game, ship: Ship) -> None:
    """Where a jump hangs on the machinery, drop out if that has stopped, and keep to the drive's pace."""
    if ship.place != "jump" or not rules_of(game).drops_out:
        return
    voyage = ship.voyage
    if not voyage:
        if not game.forced and _has_lost_way(ship, ""):
            game.stop("dropping out of the jump")
            travel.go(game, ship, "space")
    elif voyage.drive and _has_lost_way(ship, voyage.drive):
        game.stop(f"dropping out short of {voyage.destination}")
        travel.go(game, ship, "space")
    elif voyage.drive and not voyage.routine:
        _keep_pace(game, ship, voyage)


def _has_lost_way(ship: Ship, drive_id: str) -> bool:
    drive = ship.system(drive_id) if drive_id else condition.drive_in_use(ship)
    return not drive or is_stopped(ship, drive) or condition.is_unpowered(ship)


def _keep_pace(game: Game, ship: Ship, voyage: Voyage) -> None:
    if (times := multiplier(game, ship, voyage.drive)) != voyage.multiplier:
        now = game.campaign.clock
        due = now + time_for(voyage.way_left(now), times)
        voyage.multiplier = times
        voyage.arrives = due
        game.tell(VoyageRetimed(destination=voyage.destination, origin=voyage.origin, due=due), ship)
