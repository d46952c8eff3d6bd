"""Jury-rigs and repairs, by the repair table.

The table has a row for each level of damage and way of mending it, such as "heavy-rig". A row gives the
check, the dice of time and the dice of parts. The time is spent first, and the check is rolled after.
"""

from math import ceil
from typing import Literal

from rules.events.work import (
    HeavyDamageRigged,
    HeavyDamageRiggedAgain,
    LightDamageRigged,
    LightDamageRiggedAgain,
    PlatingWanted,
    Repaired,
    RepairedOverRig,
    RepairOpened,
    Shortage,
)
from rules.finance import regular
from rules.game import Game
from rules.model.events import DiceNote
from rules.model.job import Job
from rules.model.job_details import MendDetails, RepairDetails, RigDetails
from rules.model.ship import STANDARD, Estimate, Level, Replacement, Ship, System
from rules.model.tables.hit_table import HitTable, HullPoints
from rules.model.tables.rows import Method
from rules.work import jobs, pace, parts, patches

How = Literal["rig", "repair"]
HEAVY_REPAIR = "heavy-repair"
"""The row that ends a heavy rig. Its dice outlive any light damage that comes on top of the rig."""
_RIGGED = {
    "light": (LightDamageRigged, LightDamageRiggedAgain),
    "heavy": (HeavyDamageRigged, HeavyDamageRiggedAgain),
}


def level_to_mend(system: System) -> Level:
    """Fresh damage comes first, and then the rig that is standing in for a repair."""
    if system.damage != "none":
        return system.damage
    if system.heavy_rig:
        return "heavy"
    return "light" if system.light_rig else "none"


def ways_to_mend(system: System) -> tuple[How, ...]:
    """Light and heavy damage can be rigged or repaired, a rig only repaired, and severe damage neither."""
    if system.damage in ("light", "heavy"):
        return ("repair",) if system.by_the_point else ("repair", "rig")
    if system.damage == "none" and (system.heavy_rig or system.light_rig):
        return ("repair",)
    return ()


def _row_name(system: System, how: How) -> str:
    return f"{level_to_mend(system)}-{how}"


def method(game: Game, system: System, how: How) -> Method:
    """The row of the repair table for mending this system this way."""
    if rules := _point_rules(game, system):
        needed = ceil(_points_lost(system) / rules.points_a_part)
        return Method(
            step=rules.mending_step,
            time_dice=1,
            time_unit=rules.minutes_a_point,
            parts_dice=0,
            parts_plus=needed,
        )
    return game.book.repairs[_row_name(system, how)]


def _point_rules(game: Game, system: System) -> HullPoints | None:
    return game.book.section("hits", HitTable).hull_points if system.by_the_point else None


def _points_lost(system: System) -> int:
    return -round(sum(each.amount for each in system.alterations if each.operation == "add"))


def plating_cost(game: Game, system: System) -> int:
    """The price of the plating that a repair of hull points still lacks."""
    rules = _point_rules(game, system)
    if not (rules and game.settings.book_costs):
        return 0
    return max(_points_lost(system) - system.plating, 0) * rules.price_a_point


def plating_to_buy(game: Game, system: System) -> int:
    """What must be paid before the crew can begin. A group that keeps no purse pays nothing."""
    cost = plating_cost(game, system)
    return cost if cost and regular.keeps_a_purse(game) else 0


def supply_plating(system: System, job: Job) -> None:
    """Whoever calls this sees to the price."""
    system.plating = _points_lost(system)
    job.unpaid = 0


def job_on(game: Game, ship: Ship, system: System) -> Job | None:
    """The job that is rigging, repairing or replacing this system."""
    for job in game.campaign.jobs:
        if job.system == system.id and job.ship == ship.id and job.kind in jobs.MENDING:
            return job
    return None


def estimate(game: Game, ship: Ship, system: System, how: How, *, aloud: bool = False) -> Estimate:
    """Roll a method's time, parts and cache, or recall them if this damage has had them rolled."""
    name = _row_name(system, how)
    if name not in system.estimates:
        work = _roll_time(game, ship, system, how, aloud)
        needed = _roll_parts(game, ship, system, how, aloud)
        cache_roll = _roll_cache(game, ship, system, aloud) if needed else 0
        system.estimates[name] = Estimate(work=work, left=work, parts=needed, cache_roll=cache_roll)
    return system.estimates[name]


def _roll_time(game: Game, ship: Ship, system: System, how: How, aloud: bool) -> int:
    """The person-minutes of the first try."""
    if rules := _point_rules(game, system):
        return max(_points_lost(system), 1) * rules.minutes_a_point
    row = method(game, system, how)
    key = ("time", ship.id, system.id, system.hits, _row_name(system, how), 0)
    ask = f"{system.name} {how}: time" if aloud else ""
    return game.roll(key, row.time_dice, ask=ask) * row.time_unit


def _roll_parts(game: Game, ship: Ship, system: System, how: How, aloud: bool) -> int:
    """Parts below zero are zero. A breakdown's own dice may have said that it needs none, or at least one."""
    if system.needs_parts is False and level_to_mend(system) != "heavy":
        return 0
    row = method(game, system, how)
    key = ("parts", ship.id, system.id, system.hits, _row_name(system, how))
    ask = f"{system.name} {how}: parts" if aloud else ""
    least = 1 if system.needs_parts else 0
    return max(game.roll(key, row.parts_dice, ask=ask) + row.parts_plus, least)


def _roll_cache(game: Game, ship: Ship, system: System, aloud: bool) -> int:
    """One roll of the spares cache serves every way of mending the same damage."""
    key = ("cache", ship.id, system.id, system.hits, level_to_mend(system))
    return game.roll(key, ship.cache_dice, ask="Spares" if aloud else "")


def estimate_all(game: Game) -> None:
    """Roll for the methods not chosen too, so that they can be compared without the dice seed."""
    for ship in game.campaign.ships:
        for system in ship.systems:
            for how in ways_to_mend(system):
                estimate(game, ship, system, how)


def draft(game: Game, ship: Ship, system: System, how: How) -> Job:
    """The job that would open, before it has taken any parts."""
    row = method(game, system, how)
    dice = estimate(game, ship, system, how, aloud=True)
    name = _row_name(system, how)
    return Job(
        ship=ship.id,
        details=RigDetails(method=name) if how == "rig" else RepairDetails(method=name),
        title=f"{how.capitalize()} {system.name}",
        craft=system.trade,
        system=system.id,
        work=dice.work,
        left=dice.left,
        step=row.step,
        time_dice=row.time_dice,
        time_unit=row.time_unit,
        tries=dice.tries,
        port_only=row.port_only,
        parts=dice.parts,
        cache_roll=dice.cache_roll,
        unpaid=plating_to_buy(game, system),
    )


def shortfall(game: Game, ship: Ship, system: System, how: How) -> int:
    """How many parts the job would lack if the system were mended this way."""
    current = job_on(game, ship, system)
    if current and current.kind == how:
        return current.missing
    dice = estimate(game, ship, system, how)
    return parts.shortfall(ship, system.part_kind, dice.parts, dice.cache_roll, current)


def usual_way(game: Game, ship: Ship, system: System) -> How:
    """A proper repair, unless time is short or the place is wrong."""
    out_of_place = method(game, system, "repair").port_only and not ship.in_port(STANDARD)
    is_pressed = game.campaign.deadline or out_of_place
    return "rig" if is_pressed and not system.by_the_point else "repair"


def take_over(game: Game, job: Job, old: Job) -> None:
    """Give a new method the number and crew of the old, and its pace if that was chosen by hand."""
    job.id = old.id
    job.crew = old.crew
    job.pinned = old.pinned
    if old.pace_chosen and job.left:
        job.pace_chosen = True
        pace.change(game, job, old.pace)


def begin(game: Game, ship: Ship, system: System, how: How) -> Job:
    """Open the job. One that was mending the system another way hands over its place, crew and pace."""
    job = draft(game, ship, system, how)
    old = job_on(game, ship, system)
    jobs.open_job(game, job, before=old)
    spares_in_hand = old.from_cache if old else 0
    scrap_fitted = [part for part in old.held if part.substandard] if old else []
    if old:
        take_over(game, job, old)
        shelve(game, ship, old)
    used = ship.cache_used
    parts.hand_over(ship, job, spares_in_hand)
    parts.draw(ship, job)
    parts.take(ship, job, scrap_fitted)
    game.tell(RepairOpened(job=job.title, work=job.left, parts=job.parts), ship, system)
    if job.missing:
        dice = f"spares roll {job.cache_roll}, needed {used}"
        game.tell(Shortage(parts=job.parts, missing=job.missing), ship, system, dice=dice)
    if job.unpaid:
        game.tell(PlatingWanted(job=job.title, price=job.unpaid), ship, system)
    if old:
        parts.supply_aboard(game, ship)  # at once, since the planner judges a switch by what is still missing
    return job


def shelve(game: Game, ship: Ship, job: Job) -> None:
    """Close a job, and leave its progress with the damage."""
    if progress := _progress_kept(ship, job):
        usual = pace.changed(game, job, "usual")
        progress.work = usual.work
        progress.left = usual.left
        progress.tries = job.tries
    jobs.cancel(game, job)


def _progress_kept(ship: Ship, job: Job) -> Estimate | Replacement | None:
    """The record on its system that outlives this job."""
    system = ship.system(job.system)
    if system and isinstance(job.details, MendDetails):
        return system.estimates.get(job.details.method)
    if system and job.kind == "replace":
        return system.replacement
    return None


def _keep_only(system: System, method: str) -> None:
    """Forget the dice of every other row of the table."""
    system.estimates = {name: each for name, each in system.estimates.items() if name == method}


def _put_right(system: System) -> None:
    """A rig, like a repair, ends all that the damage did."""
    system.damage = "none"
    system.gutted = False
    system.reminders = []
    system.alterations = []
    system.struck = {}
    system.works = None
    system.by_the_point = False
    system.plating = 0
    system.patched_until = None
    system.leak = 0.0
    system.fails_at = None
    system.replacement = None


def make_sound(system: System, level: Level) -> None:
    """Leave no trace of damage or rigs of this level."""
    _put_right(system)
    system.light_rig = False
    _keep_only(system, HEAVY_REPAIR)
    system.needs_parts = None
    if level != "light":
        system.heavy_rig = False
        system.stripped = 0
        system.extras_had = []
        system.estimates = {}


def finish(game: Game, ship: Ship, job: Job, dice: str | DiceNote) -> None:
    system = ship.system(job.system)
    assert system is not None
    patches.drop_job(game, ship, system)
    if job.kind == "repair":
        make_sound(system, level_to_mend(system))
        event = RepairedOverRig if system.heavy_rig else Repaired
        game.tell(event(parts=job.parts), ship, system, dice=dice)
    else:
        _finish_rig(game, ship, system, job, dice)


def _finish_rig(game: Game, ship: Ship, system: System, job: Job, dice: str | DiceNote) -> None:
    """The system works, and shows as rigged until it is repaired. Heavy rigs never stack."""
    level = level_to_mend(system)
    if level == "heavy":
        estimate(game, ship, system, "repair")  # before a light hit to come can change its dice
        system.heavy_rig = True
    _put_right(system)
    system.light_rig = level == "light"
    system.rigs += 1
    _keep_only(system, _row_name(system, "repair"))
    first, again = _RIGGED[level]
    event = again if system.rigs > 1 else first
    game.tell(event(parts=job.parts, count=system.rigs), ship, system, dice)
