"""Upgrades, and what they cost in upkeep ever after."""

from rules.game import Game
from rules.model.events import DiceNote
from rules.model.job import Job
from rules.model.ship import FittedUpgrade, Ship
from rules.work import jobs


def is_flawless(game: Game, total: int, target: int) -> bool:
    """Work that had no roll has no margin to show."""
    return bool(target) and game.mechanic.is_flawless(total, target)


def finish(game: Game, ship: Ship, job: Job, dice: str | DiceNote, total: int) -> None:
    count = 2 if job.rigged else 0 if is_flawless(game, total, jobs.target(game, job)) else 1
    hours = game.roll(("upgrade", job.id), count, ask=f"{job.subject}: added upkeep")
    ship.upgrades.append(FittedUpgrade(job.subject, hours, job.rigged))
    ship.rma += hours
    game.tell(
        "upgraded" if hours else "upgraded.flawless",
        ship,
        None,
        dice,
        name=job.subject,
        hours=hours,
        rma=ship.rma,
    )


def remove(game: Game, ship: Ship, upgrade: FittedUpgrade) -> None:
    """Only a jury-rigged upgrade takes its hours with it."""
    ship.upgrades.remove(upgrade)
    if upgrade.rigged:
        ship.rma = max(ship.rma - upgrade.hours, 1)
    game.tell("upgraded.removed", ship, name=upgrade.name, rma=ship.rma)
