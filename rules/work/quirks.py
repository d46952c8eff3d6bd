"""“It works, but…”: which near misses may be taken as a quirk, and the offers that stand."""

from rules.game import Game
from rules.model.job import Job
from rules.model.ship import Ship, System
from rules.work import effects

ANY_SYSTEM = "any"
_KINDS = ("rig", "repair", "replace", "patch", "fault", "upgrade")
_PREFIX = "quirk-"


def fault_id(key: str) -> str:
    """Apart from the used-ship table's ids, so that no hidden fault bears on what is offered."""
    return _PREFIX + key


def fitting(game: Game, ship: Ship, system: System) -> list[str]:
    """The rows that this system could gain next: the used-ship table's, or else its own, or else any's."""
    offered = [job.quirk.fault for job in on_offer(game) if job.quirk and job.ship == ship.id]
    had = {fault.id for fault in (*ship.faults, *offered)}
    rows = game.book.quirks

    def not_yet_had(role: str) -> list[str]:
        keys = [key for key, row in rows.items() if row.system == role]
        return [key for key in keys if fault_id(key) not in had and rows[key].fault not in had]

    own = not_yet_had(system.role)
    from_table = [key for key in own if rows[key].fault]
    return sorted(from_table or own or not_yet_had(ANY_SYSTEM))


def near_miss(game: Game, job: Job) -> int:
    """By how much this job's roll may miss and still earn a quirk. It is 0 where none is to be had."""
    if not game.settings.quirks or job.kind not in _KINDS or job.hired:
        return 0
    if getattr(job.details, "fault", "").startswith(_PREFIX):
        return 0  # or one quirk would only be traded for the next
    ship = game.ship_with(job.ship)
    system = ship.system(job.system)
    return effects.rules_of(game).quirk_within if system and fitting(game, ship, system) else 0


def leeway(game: Game, job: Job) -> int:
    """By how much odds and plans let the roll miss: under a countdown, a quirk is assumed to be taken."""
    return near_miss(game, job) if game.campaign.deadline else 0


def on_offer(game: Game) -> list[Job]:
    """The jobs that have just been missed narrowly, the latest first. An offer lapses when time moves."""
    return sorted((job for job in game.campaign.jobs if job.quirk and _stands(game, job)), key=_latest_first)


def _latest_first(job: Job) -> int:
    return -job.quirk.turn if job.quirk else 0


def _stands(game: Game, job: Job) -> bool:
    offer = job.quirk
    assert offer is not None and offer.fault.quirk is not None
    if offer.fault.quirk.at != game.campaign.clock or job.hired or job.missing:
        return False
    system = game.ship_with(job.ship).system(job.system)
    return system is not None and system.hits == offer.hits
