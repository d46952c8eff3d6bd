"""What becomes of a job once its time is spent. A new kind of job adds its line to `succeed`."""

from typing import assert_never

from rules.events.rolls import NearMiss
from rules.events.work import JobFailed, MakingFailed, SalvageFailed, SubstandardFitted
from rules.game import Game
from rules.hazards import faults
from rules.hazards.quirks import gain, offer
from rules.model.events import DiceNote
from rules.model.job import Job
from rules.model.job_details import (
    AdaptDetails,
    FabricateDetails,
    FaultDetails,
    PatchDetails,
    RemanufactureDetails,
    RepairDetails,
    ReplaceDetails,
    RigDetails,
    SalvageDetails,
    StripDetails,
    UpgradeDetails,
)
from rules.model.ship import Ship, System
from rules.port import mending, replacement
from rules.work import effects, jobs, pace, patches, quirks, repairs, sourcing, upgrades


def succeed(game: Game, job: Job, dice: str | DiceNote = "", total: int = 0) -> None:
    ship = game.ship_with(job.ship)
    jobs.close(game, job)
    match job.details:
        case RigDetails() | RepairDetails():
            repairs.finish(game, ship, job, dice)
            mending.finish_repair(game, ship, job)
        case PatchDetails() as patch:
            patches.finish(game, ship, job, patch, dice)
        case ReplaceDetails(source=source):
            replacement.finish(game, ship, job, source, dice)
        case StripDetails():
            sourcing.finish_strip(game, ship, job, dice)
        case SalvageDetails():
            sourcing.finish_salvage(game, ship, job, dice)
        case AdaptDetails() | FabricateDetails() | RemanufactureDetails():
            sourcing.finish_part(game, ship, job, dice)
        case FaultDetails():
            faults.finish(game, ship, job, dice)
        case UpgradeDetails() as upgrade:
            upgrades.finish(game, ship, job, upgrade, dice, total)
        case _:
            assert_never(job.details)
    if system := ship.system(job.system):
        _leave_marks(game, ship, system, job)
    game.stop(f"a job is done: {job.title}")


def _leave_marks(game: Game, ship: Ship, system: System, job: Job) -> None:
    """A system keeps a trace of whose parts and hands went into it."""
    if job.hired:
        system.had_hired_hands = True
    for part in job.held:
        system.wreck = part.wreck or system.wreck
    if any(part.substandard for part in job.held):
        system.substandard = True
        game.tell(SubstandardFitted(), ship, system)


def settle(game: Game, job: Job, dice: str | DiceNote, total: int) -> None:
    """End a try by its roll."""
    margin = total - jobs.target(game, job)
    if margin < 0:
        _fail(game, job, dice, margin)
    else:
        succeed(game, job, dice, total)
        effects.spare_parts(game, game.ship_with(job.ship), job, margin)


def take_quirk(game: Game, job: Job) -> None:
    """End a job that has a quirk on offer, as if its roll had only just passed."""
    assert job.quirk is not None
    job.left = 0
    succeed(game, job, total=jobs.target(game, job))
    gain(game, game.ship_with(job.ship), job.quirk.fault)


def _fail(game: Game, job: Job, dice: str | DiceNote, margin: int) -> None:
    """The time is lost and the parts are kept, but for what Effect does. Only salvage gets no second try."""
    ship = game.ship_with(job.ship)
    if job.kind == "salvage":
        jobs.close(game, job)
        game.tell(SalvageFailed(part=job.makes[0].name), ship, dice=dice)
        sourcing.tear_out(game, ship, job)
        return
    job.tries += 1
    job.quirk = None
    minutes = pace.usual_work(job)
    if job.time_dice:
        key = ("time", *jobs.dice_key(ship, job))
        minutes = game.roll(key, job.time_dice, ask=f"{job.title}: time to retry") * job.time_unit
    percent = 100 if job.kind == "patch" else effects.retry_percent(game, margin)
    pace.start_try(game, job, minutes, percent)
    event = MakingFailed if job.kind in jobs.MAKING else JobFailed
    game.tell(event(job=job.title, work=job.left), ship, ship.system(job.system), dice=dice)
    if percent < 100:
        game.tell(NearMiss(), ship, ship.system(job.system))
    effects.ruin_parts(game, ship, job, margin)
    if -margin <= quirks.near_miss(game, job) and not job.missing:
        offer(game, ship, job)
