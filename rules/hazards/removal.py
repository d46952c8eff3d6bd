"""Taking a system out of a ship, with all that hangs on it."""

from rules.game import Game
from rules.hazards import faults
from rules.model.ship import Ship, System
from rules.ship import figures
from rules.work import damage, jobs


def drop_faults(game: Game, ship: Ship, system: System) -> None:
    """Both the known and the hidden."""
    for fault in [each for each in ship.faults if each.system == system.id]:
        faults.forget(game, ship, fault)
    for fault in faults.hidden(game, ship.id):
        if fault.system == system.id:
            faults.unhide(game, ship.id, fault)


def remove_system(game: Game, ship: Ship, system: System) -> None:
    drop_faults(game, ship, system)
    for job in [each for each in game.campaign.jobs if (each.ship, each.system) == (ship.id, system.id)]:
        jobs.cancel(game, job)
    damage.stand_down(ship, system)
    if ship.stay:
        ship.stay.wears.pop(system.id, None)
    ship.systems.remove(system)
    figures.forget(ship, system.id)
