"""What falls due on a known date."""

from collections.abc import Callable, Iterator

from rules.finance import mortgage
from rules.game import Game
from rules.model import calendar
from rules.model.ship import Ship
from rules.ship import ships
from rules.work import jobs, yard

Appointment = tuple[int, Callable[[Game, Ship], None], Ship]


def ahead(game: Game) -> list[Appointment]:
    """Any that a correction has left in the past fall due at once."""
    soon = game.campaign.clock + 1
    return [(max(at, soon), keep, ship) for ship in game.campaign.ships for at, keep in _of_ship(game, ship)]


def _of_ship(game: Game, ship: Ship) -> Iterator[tuple[int, Callable[[Game, Ship], None]]]:
    now = game.campaign.clock
    if ship.trouble and ship.trouble.due > now:
        yield ship.trouble.due, _time_is_up
    if ship.stay:
        yield ship.stay.until, yard.time_is_up
    if ship.new_until is not None:
        yield ship.new_until, ships.leave_the_factory
    if ship.mortgage:
        yield ship.mortgage.due, mortgage.pay_instalment
    if ship.stay and ship.stay.kind == "overhaul":
        return
    if (warning := ship.overhaul_due - calendar.month(game.settings)) > now:
        yield warning, _remind_of_overhaul
    elif ship.overhaul_due > now:
        yield ship.overhaul_due, _remind_of_overhaul
    else:
        yield yard.next_overdue_roll(game, ship), yard.roll_overdue


def _time_is_up(game: Game, ship: Ship) -> None:
    if ship.trouble:
        game.tell("load_reduced.over", ship, ship.system(ship.trouble.system))


def _remind_of_overhaul(game: Game, ship: Ship) -> None:
    game.tell("reminder.overhaul" if ship.overhaul_due <= game.campaign.clock else "reminder.soon", ship)


def lift_deadline(game: Game) -> None:
    game.campaign.deadline = None
    jobs.put_upkeep(game, last=False)
