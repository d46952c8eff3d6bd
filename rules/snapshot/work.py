"""Jobs and people, and how the schedule will play out."""

from msgspec import Struct

from rules.base.chance import percentage
from rules.game import Game
from rules.model import calendar
from rules.model.job import Job, Pace
from rules.model.job_details import JobKind
from rules.model.person import Person, Stint
from rules.model.ship import Part
from rules.predict.timeline import next_stop
from rules.snapshot.workings import Workings
from rules.work import jobs, modifiers, sourcing


class JobFacts(Struct, frozen=True):
    id: int
    ship: int
    kind: JobKind
    title: str
    pace: Pace
    label: str
    """Its title, with its pace where that is not the usual."""
    subject: str
    """The system that it mends, or else its title."""
    system: str
    craft: str
    urgent: bool
    hired: bool
    minutes_left: int
    assigned: list[int]
    crew: list[int]
    """Those assigned who are not away, the lead first."""
    chance: float | None
    odds: str
    held_up: str
    wants_crew: bool
    parts: int
    parts_missing: int
    parts_held: list[Part]
    wants_parts: bool
    """It lacks parts that no other job is getting."""
    is_shelved: bool
    """It is to fix a fault whose parts are not yet bought, and so must not hide what is urgent."""


class PersonFacts(Struct, frozen=True):
    id: int
    digit: int
    """What is shown and typed for them."""
    name: str
    ship: int | None
    attributes: dict[str, int]
    skills: dict[str, int]
    minutes_a_day: int
    minutes_worked: int
    minutes_left: int
    away: bool
    pushing: bool
    worked: list[Stint]
    modifiers: list[tuple[str, str]]
    """The reason and amount of each that stands on them, such as a wound."""


class WorkAhead(Struct, frozen=True):
    """When jobs will be ready, by id, if every roll succeeds."""

    ready: dict[int, int]
    later: dict[int, int]
    """Rough dates for those that lie beyond the timeline."""
    due: dict[int, str]
    """When each one's time will be spent, or why it will not be."""
    at_work: dict[int, Stint]
    """What each person who is working now is at."""
    next_stop: int
    """Where running to the next event would stop."""


class DayPlan(Struct, frozen=True):
    """What lies ahead of one person."""

    stints: list[Stint]
    rests: list[tuple[int, int]]


def job_facts(game: Game, job: Job) -> JobFacts:
    ship = game.ship_with(job.ship)
    crew = jobs.crew(game, job)
    held_up = jobs.held_up(game, job)
    system = ship.system(job.system) if job.kind in jobs.MENDING else None
    chance = jobs.chance(game, job, crew[0]) if crew else None
    if jobs.target(game, job):
        odds = "" if chance is None else percentage(chance)
    else:
        odds = "" if held_up else "sure"
    return JobFacts(
        id=job.id,
        ship=job.ship,
        kind=job.kind,
        title=job.title,
        pace=job.pace,
        label=job.label,
        subject=system.name if system else job.title,
        system=job.system,
        craft=job.craft,
        urgent=job.urgent,
        hired=job.hired,
        minutes_left=job.left,
        assigned=job.crew,
        crew=[person.id for person in crew],
        chance=chance,
        odds=odds,
        held_up=held_up,
        wants_crew=not (job.crew or job.hired or jobs.blocked(ship, job)),
        parts=job.parts,
        parts_missing=job.missing,
        parts_held=job.held,
        wants_parts=job.missing > 0 and sourcing.still_short(game, job) > 0,
        is_shelved=jobs.is_shelved(job),
    )


def person_facts(game: Game, person: Person) -> PersonFacts:
    return PersonFacts(
        id=person.id,
        digit=person.digit,
        name=person.name,
        ship=person.ship,
        attributes=person.attributes,
        skills=person.skills,
        minutes_a_day=person.daily,
        minutes_worked=person.worked,
        minutes_left=person.minutes_left,
        away=person.away,
        pushing=person.pushing,
        worked=person.stints,
        modifiers=[
            (each.reason, modifiers.spell(game, each.amount))
            for each in game.campaign.modifiers
            if (each.on, each.subject) == ("person", person.id)
        ],
    )


def outlook(workings: Workings) -> WorkAhead:
    timeline = workings.timeline
    campaign = workings.campaign
    return WorkAhead(
        ready=timeline.ready,
        later=timeline.later,
        due={job.id: _due(workings, job) for job in campaign.jobs},
        at_work={id: stint for id in timeline.stints if (stint := timeline.stint_at(id, campaign.clock))},
        next_stop=next_stop(workings.game, timeline),
    )


def _due(workings: Workings, job: Job) -> str:
    game = workings.game
    timeline = workings.timeline
    if workings.question and workings.question.job is job:
        return "roll now"
    if (ready := timeline.ready.get(job.id)) is not None:
        return f"ready {calendar.moment(ready, game.campaign.clock, game.settings)}"
    if (later := timeline.later.get(job.id)) is not None:
        return f"about {calendar.date(later, game.settings)}"
    if quote := unpaid_quote(game, job):
        return f"parts {quote}"
    if job.unpaid:
        return f"plating {game.book.money(job.unpaid)}"
    return jobs.held_up(game, job) or "no hours for it"


def unpaid_quote(game: Game, job: Job) -> str:
    """The price of a fault's parts, until they are in hand."""
    fault = jobs.fault_of(game.ship_with(job.ship), job)
    return game.book.money(fault.quote) if fault and job.missing else ""
