"""The schedule: jobs in one priority order, and the people on them."""

from msgspec.structs import replace

from rules.base import limits
from rules.base.dice import MEAN_D6, Key
from rules.base.money import divide
from rules.base.text import counted, parse_whole
from rules.events.work import AssignedUnasked, NobodyAssigned
from rules.finance import purse
from rules.game import Game
from rules.mechanics.checks import HEROIC, Check
from rules.model.job import Job
from rules.model.job_details import FaultDetails, MendDetails, ReplaceDetails, SalvageDetails
from rules.model.person import Person
from rules.model.ship import STANDARD, Fault, Ship, System
from rules.ship import condition
from rules.work import effects, pace, parts, quirks, skills

MENDING = ("rig", "repair", "replace")
MAKING = ("fabricate", "remanufacture")
SOLO = (*MAKING, "patch")
"""The kinds of job that helpers do not shorten."""


def open_job(game: Game, job: Job, before: Job | None = None) -> Job:
    """Number a job and put it on the schedule: ahead of `before`, or else last of those as urgent.

    Other work goes ahead of faults whose parts are not yet bought, which may stand for weeks.
    """
    campaign = game.campaign
    campaign.last_job += 1
    job.id = campaign.last_job
    job.urgent = before.urgent if before else campaign.deadline is not None
    if before:
        place = campaign.jobs.index(before)
    else:
        place = sum(each.urgent for each in campaign.jobs) if job.urgent else len(campaign.jobs)
        while job.kind != "fault" and place and _gives_way(campaign.jobs[place - 1], job):
            place -= 1
    campaign.jobs.insert(place, job)
    return job


def _gives_way(earlier: Job, job: Job) -> bool:
    return is_shelved(earlier) and earlier.urgent == job.urgent


def is_shelved(job: Job) -> bool:
    """Whether it is to fix a fault whose parts are not yet bought."""
    return job.kind == "fault" and job.missing > 0


def check_room(game: Game, more: int = 1) -> None:
    limits.room_for("jobs", len(game.campaign.jobs) + more, limits.JOBS)


def close(game: Game, job: Job) -> None:
    game.campaign.jobs.remove(job)


def cancel(game: Game, job: Job) -> None:
    """Close a job unfinished. Its parts go back on the shelf, and an unearned fee in the purse."""
    ship = game.ship_with(job.ship)
    if terms := job.terms:
        unearned = divide(terms.fee * min(job.left, terms.minutes), max(terms.minutes, 1)) + terms.advance
        if terms.billed:  # the ledger may have been amended
            unearned = divide(unearned * max(terms.paid, 0), terms.billed)
        purse.enter(game, unearned, f"Work not done: {job.title}", ship, category="hire")
    parts.give_back(ship, job)
    if isinstance(job.details, SalvageDetails):
        for wreck in game.campaign.wrecks:
            if wreck.name == job.details.wreck:
                wreck.damaged += 1  # the part has not had its one try
    close(game, job)


def move(game: Game, job: Job | None, by: int) -> None:
    """Move a job, or upkeep where `job` is None, up or down the current ship's part of the order."""
    order: list[Job | None] = [*game.campaign.jobs]
    order.insert(sum(each.urgent for each in game.campaign.jobs), None)
    places = [index for index, each in enumerate(order) if each is None or each.ship == game.ship.id]
    start = places.index(order.index(job))
    end = max(0, min(start + by, len(places) - 1))
    order.pop(places[start])
    order.insert(places[end], job)
    for index, each in enumerate(order):
        if each:
            each.urgent = index < order.index(None)
    game.campaign.jobs = [each for each in order if each]


def put_upkeep(game: Game, *, last: bool) -> None:
    for job in game.campaign.jobs:
        job.urgent = last


def fault_of(ship: Ship, job: Job) -> Fault | None:
    """The known fault that the job is to fix, if it is such a job."""
    if not isinstance(job.details, FaultDetails):
        return None
    return next((fault for fault in ship.faults if fault.id == job.details.fault), None)


def is_vital(game: Game, job: Job) -> bool:
    """Whether the job brings back a stopped system that the ship needs, or gets the parts for that."""
    if job.for_job:
        waiting = game.job_with(job.for_job)
        return bool(waiting and is_vital(game, waiting))
    ship = game.ship_with(job.ship)
    fault = fault_of(ship, job)
    mends = fault.stops_system if fault else job.kind in MENDING
    system = ship.system(job.system) if mends else None
    return bool(system and condition.is_badly_missed(ship, system))


def take_off(job: Job, person: Person) -> None:
    job.crew = [id for id in job.crew if id != person.id]
    job.pinned = [id for id in job.pinned if id != person.id]


def crew(game: Game, job: Job) -> list[Person]:
    """Those on the job who are not away, the lead first."""
    people = game.people
    return [people[id] for id in _ranked(game, job) if not people[id].away]


def lead(game: Game, job: Job) -> Person | None:
    for id in _ranked(game, job):
        person = game.people[id]
        if not person.away:
            return person
    return None


def _ranked(game: Game, job: Job) -> list[int]:
    if not job.crew:
        return []
    return skills.ranked(game, job.crew, job.craft, game.ship_with(job.ship), job.system)


def likely_lead(game: Game, job: Job) -> Person | None:
    """Whose odds to quote: the job's own lead, or else the best person aboard."""
    ship = game.ship_with(job.ship)
    return lead(game, job) or skills.best_at(game, game.aboard(ship), job.craft, ship, job.system)


def parse_difficulty(game: Game, word: str) -> tuple[int, int]:
    """A step of the ladder or a bare target, with 0 for the other."""
    number = word.strip().removesuffix("+")
    if number.lstrip("+-").isdecimal():
        return 0, limits.within("A target", parse_whole(number), 1, limits.TARGET)
    return game.book.difficulty_named(word)


def step_here(ship: Ship, step: int, port_only: bool) -> int:
    """Work that needs a port is Heroic at a lesser one."""
    return HEROIC if port_only and ship.in_port() and ship.port < STANDARD else step


def target(game: Game, job: Job) -> int:
    """The number to roll, or 0 where the job has no check."""
    if job.hired:
        return 0
    if not job.step:
        return job.target
    return game.target(step_here(game.ship_with(job.ship), job.step, job.port_only))


def check(game: Game, job: Job, person: Person) -> Check | None:
    """What this person would roll as its lead, where the job has a check."""
    if not (number := target(game, job)):
        return None
    usual = skills.check_for(game, person, job.craft, game.ship_with(job.ship), number, job)
    return pace.applied(game, job.pace, usual)


def chance(game: Game, job: Job, person: Person) -> float:
    wanted = check(game, job, person)
    return game.chance(wanted) if wanted else 1.0


def chance_done(game: Game, job: Job, person: Person) -> float:
    """The chance that a try ends the job, with any near miss that is assumed to be taken as a quirk."""
    wanted = check(game, job, person)
    return game.chance(replace(wanted, target=wanted.target - quirks.leeway(game, job))) if wanted else 1.0


def retry_unit(game: Game, job: Job) -> int:
    """The work of a retry at the job's pace: for each pip of its time dice, or with none, in all."""
    return pace.length(game, job.pace, job.time_unit if job.time_dice else pace.usual_work(job))


def mean_retry(game: Game, job: Job) -> float:
    """The work that a whole retry takes, on average."""
    pips = job.time_dice * MEAN_D6 if job.time_dice else 1
    return pips * retry_unit(game, job)


def retry_share(game: Game, job: Job, person: Person) -> float:
    """How much of a whole retry this lead's misses cost, on average."""
    wanted = check(game, job, person)
    return effects.mean_retry_share(game, wanted) if wanted and not quirks.leeway(game, job) else 1.0


def dice_key(ship: Ship, job: Job) -> Key:
    """Mending is keyed by the damage and not the job, so that reopening a job is no reroll."""
    match job.details, ship.system(job.system):
        case MendDetails(method=way) | ReplaceDetails(source=way), System() as system:
            return ship.id, system.id, system.hits, way, job.tries
    return job.id, job.tries


def blocked(ship: Ship, job: Job) -> str:
    """Why no crew could advance this job, if none could."""
    if job.missing:
        return "needs its parts" if job.kind == "fault" else f"short of {counted(job.missing, 'part')}"
    if job.unpaid:
        return "needs its plating bought"
    if job.port_only and ship.place != "port":
        return "needs a port"
    if job.shop:
        shop = ship.system(job.shop)
        if not shop or shop.is_wrecked:
            return "needs its shop"
    return ""


def held_up(game: Game, job: Job) -> str:
    if reason := blocked(game.ship_with(job.ship), job):
        return reason
    return "" if job.hired or lead(game, job) else "nobody on it"


def tell_crew(game: Game, ship: Ship, job: Job) -> None:
    """Nobody is put on a job, or taken off one, without a line that says so."""
    names = ", ".join(person.name for person in game.campaign.people if person.id in job.crew)
    event = AssignedUnasked(names=names, job=job.title) if names else NobodyAssigned(job=job.title)
    game.tell(event, ship)
