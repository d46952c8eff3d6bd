"""Will we make it? Each job's chance of being done by the deadline, with the retries that fit.

A job's own retries are reckoned in full. The retries of the jobs before it are passed on along the people
and parts that they share, which is close to what the clock does but not exact.
"""

from collections.abc import Iterable
from functools import lru_cache
from math import prod

from msgspec import Struct, field
from msgspec.structs import replace

from rules import jobs
from rules.calendar import DAY, HOUR, next_dawn
from rules.dice import ways
from rules.game import Game
from rules.shift import Gang
from rules.state import Job, Person, Stint
from rules.timeline import Timeline, project

Delays = dict[float, float]
"""The chance of each delay, in minutes. Those too long to matter are left out."""
Retries = tuple[tuple[float, float], ...]
"""How long a retry may take, each with its chance."""
_GRAINS, _ROUGH_GRAINS = 60, 24
_NEGLIGIBLE = 1e-5
_MOST_SOURCES = 3
"""Of the earlier jobs that could keep some helpers away, only the last few count."""


class _Reckoned(Struct):
    job: Job
    place: int
    hands: set[int]
    """Those at work on it when its time is spent, whom a retry would keep."""
    odds: float = 1.0
    """The chance that the salvage that it rests on, which gets one try, comes off."""
    delays: Delays = field(default_factory=lambda: {0: 1.0})
    """How late it ends, if that salvage does."""
    holds: Delays = field(default_factory=lambda: {0: 1.0})
    """How late it lets its people go, in any case."""


def by_deadline(game: Game, timeline: Timeline) -> dict[int, float]:
    """By job."""
    campaign = game.campaign
    assert campaign.deadline is not None
    chances = dict.fromkeys((job.id for job in campaign.jobs), 0.0)
    in_time = [
        (ready, place, job)
        for place, job in enumerate(campaign.jobs)
        if (ready := timeline.ready.get(job.id)) is not None and ready <= campaign.deadline.at
    ]
    stints: dict[int, list[tuple[Person, Stint]]] = {}
    for person in campaign.people:
        for stint in timeline.stints[person.id]:
            stints.setdefault(stint.job, []).append((person, stint))
    done: list[_Reckoned] = []
    for ready, place, job in sorted(in_time, key=lambda each: each[:2]):
        hands = _last_hands(game, job, ready, stints.get(job.id, []))
        this = _Reckoned(job, place, {person.id for person in hands})
        if hands:
            slacks = [_minutes_left(game, timeline, person, ready) for person in hands]
            _reckon(game, this, hands[0], slacks, campaign.deadline.at - ready - slacks[0], done)
        chances[job.id] = this.odds * (1.0 if job.kind == "salvage" else min(sum(this.delays.values()), 1.0))
        done.append(this)
    return chances


def _reckon(
    game: Game, this: _Reckoned, lead: Person, slacks: list[int], rest: int, done: list[_Reckoned]
) -> None:
    """`slacks` are the working minutes that each of its hands has left, the lead's first."""
    job, slack, chance = this.job, slacks[0], jobs.chance(game, this.job, lead)
    heads = sum(min(each, slack) for each in slacks) / slack if slack else 1
    if job.kind == "salvage":
        this.odds = chance
        this.delays = _gathered(
            (max(total - 7, 0) * HOUR / heads, number / 36)  # 1D − 1D hours to adapt it
            for total, number in ways(2).items()
        )
        return
    late = _inherited(this, lead, rest, done)
    this.odds = prod(each.odds for each in done if each.job.for_job == job.id)
    this.holds = this.delays = _with_retries(late, chance, _retries(job, heads), slack, _GRAINS)
    if this.odds < 1:
        unsupplied = _inherited(this, lead, rest, [each for each in done if each.job.for_job != job.id])
        shares = (this.delays, this.odds), (unsupplied, 1 - this.odds)
        this.holds = _gathered(
            (minutes, odds * share) for each, share in shares for minutes, odds in each.items()
        )


def chance_within(job: Job, chance: float, hands: int, slack: int) -> float:
    """The planner's quick form: slack is rounded down to two figures or so, and most answers are on hand."""
    coarse = max(slack.bit_length() - 4, 0)
    return _chance_within(chance, _retries(job, hands), slack >> coarse << coarse)


@lru_cache(maxsize=4096)
def _chance_within(chance: float, retries: Retries, slack: int) -> float:
    return sum(_with_retries({0: 1.0}, chance, retries, slack, _ROUGH_GRAINS).values())


def _retries(job: Job, heads: float) -> Retries:
    if not job.time_dice:
        return ((-(-job.work // heads), 1.0),)
    outcomes = 6**job.time_dice
    return tuple(
        (-(-total * job.time_unit // heads), number / outcomes)
        for total, number in ways(job.time_dice).items()
    )


def _with_retries(late: Delays, chance: float, retries: Retries, slack: int, grains: int) -> Delays:
    """How late a job succeeds, given how late its first roll comes. Time is reckoned in grains."""
    grain = max(slack / grains, 1)
    rolls = [0.0] * (min(slack, grains) + 1)
    for minutes, odds in late.items():
        if minutes <= slack:
            rolls[round(minutes / grain)] += odds
    steps = [(max(round(minutes / grain), 1), (1 - chance) * likely) for minutes, likely in retries]
    for start, odds in enumerate(rolls):
        if odds > _NEGLIGIBLE:
            for step, likely in steps:
                if start + step < len(rolls):
                    rolls[start + step] += odds * likely
    return {start * grain: odds * chance for start, odds in enumerate(rolls) if odds > _NEGLIGIBLE}


def _inherited(this: _Reckoned, lead: Person, rest: int, done: list[_Reckoned]) -> Delays:
    """The lead's time that earlier jobs' retries cost. A wait for parts comes out of `rest` first."""
    sources: list[Delays] = []
    unaccounted = set(this.hands)
    for earlier in reversed(done if this.job.left else []):
        shared = unaccounted & earlier.hands if earlier.place < this.place else set()
        if lead.id in shared:
            sources.append(earlier.delays if earlier.job.for_job == this.job.id else earlier.holds)
            unaccounted.clear()
        elif earlier.job.for_job == this.job.id and _is_last_of_its_hands(earlier, done):
            sources.append(
                _gathered((max(minutes - rest, 0), odds) for minutes, odds in earlier.delays.items())
            )
        elif shared and len(sources) < _MOST_SOURCES:
            sources.append(_without_helpers(this, len(shared), earlier.holds))
        unaccounted -= shared
    return _latest(sources)


def _is_last_of_its_hands(supplier: _Reckoned, done: list[_Reckoned]) -> bool:
    """Otherwise its delays are already counted in those of the next part that its people get."""
    return not any(
        other.place > supplier.place
        and other.job.for_job == supplier.job.for_job
        and other.hands & supplier.hands
        for other in done
    )


def _without_helpers(this: _Reckoned, missing: int, away: Delays) -> Delays:
    """The rest carry on while some helpers are kept away, and at worst finish without them."""
    heads = len(this.hands)
    most = this.job.left / (heads - missing) - this.job.left / heads
    delays = [(min(minutes * missing / heads, most), odds) for minutes, odds in away.items()]
    return _gathered([*delays, (most, 1 - sum(away.values()))])


def _gathered(outcomes: Iterable[tuple[float, float]]) -> Delays:
    delays: Delays = {}
    for minutes, odds in outcomes:
        whole = round(minutes)
        delays[whole] = delays.get(whole, 0) + odds
    return delays


def _latest(sources: list[Delays]) -> Delays:
    """The longest of some independent delays."""
    if len(sources) < 2:
        return sources[0] if sources else {0: 1.0}
    steps = sorted(
        (minutes, index, odds) for index, each in enumerate(sources) for minutes, odds in each.items()
    )
    so_far, all_over = [0.0] * len(sources), 0.0
    latest: Delays = {}
    for minutes, index, odds in steps:
        so_far[index] += odds
        before, all_over = all_over, prod(so_far)
        latest[minutes] = latest.get(minutes, 0) + all_over - before
    return latest


def _last_hands(game: Game, job: Job, ready: int, stints: list[tuple[Person, Stint]]) -> list[Person]:
    """The lead first. For a job whose time is already spent, all of its crew who have a place."""
    if stints:
        last = [(person, stint) for person, stint in stints if stint.end == ready]
        return [person for person, stint in sorted(last, key=lambda each: not each[1].leads)]
    crew = jobs.crew(game, job)
    return Gang(game, job, crew).hands(dict.fromkeys(job.crew, DAY)) if crew else []


def _minutes_left(game: Game, timeline: Timeline, person: Person, since: int) -> int:
    """The most that a person could work from the end of one of their stints until the deadline."""
    campaign = game.campaign
    assert campaign.deadline is not None
    until, dawn = campaign.deadline.at, next_dawn(since)
    if person.pushing:
        return until - since
    worked = person.worked * (dawn == next_dawn(campaign.clock))
    morning = dawn - DAY
    for stint in timeline.stints[person.id]:
        if stint.end > since:
            break
        if stint.end > morning:
            worked += stint.end - (stint.start if stint.start > morning else morning)
    days, rest = divmod(max(until - dawn, 0), DAY)
    today = min(max(person.daily - worked, 0), min(dawn, until) - since)
    return today + days * person.daily + min(rest, person.daily)


class Joined(Struct, frozen=True):
    """A job as it would be with one more person on it."""

    ready: int
    leads: bool
    chance: float
    """Of being done by the deadline, or with none, of the lead's roll."""


def if_joined(game: Game, job: Job, person: Person) -> Joined | None:
    if job.hired or job.missing or not job.left or person.id in job.crew:
        return None
    joined = replace(job, crew=[*job.crew, person.id])
    # Jobs further down the order seldom move this one, and leaving them out keeps the cursor quick.
    trial = Game(replace(game.campaign, jobs=[*game.campaign.jobs[: game.campaign.jobs.index(job)], joined]))
    trial.skills = game.skills
    timeline, lead = project(trial), jobs.lead(trial, joined)
    if job.id not in timeline.ready or not lead:
        return None
    chance = (
        by_deadline(trial, timeline)[job.id] if game.campaign.deadline else jobs.chance(trial, joined, lead)
    )
    return Joined(timeline.ready[job.id], lead.id == person.id, chance)
