"""Will we make it? Each job's chance of being done by the deadline, with the retries that fit."""

from functools import lru_cache

from rules import jobs
from rules.calendar import DAY, next_dawn
from rules.dice import ways
from rules.game import Game
from rules.state import Job, Person
from rules.timeline import Timeline

Delays = dict[int, float]
"""The chance of each delay, in minutes. Those too long to matter are left out."""
_GRAINS = 120


def retry_times(job: Job, hands: int) -> tuple[tuple[int, float], ...]:
    if job.kind == "salvage":
        return ()
    if not job.time_dice:
        return ((-(-job.work // hands), 1.0),)
    outcomes = 6**job.time_dice
    return tuple(
        (-(-total * job.time_unit // hands), number / outcomes)
        for total, number in ways(job.time_dice).items()
    )


@lru_cache(maxsize=1024)
def delays(
    chance: float, retries: tuple[tuple[int, float], ...], slack: int, grains: int = _GRAINS
) -> Delays:
    """How long after its first roll a job succeeds. Long waits are reckoned in coarser grains."""
    grain = max(slack // grains, 1)
    reach = [1.0] + [0.0] * (slack // grain)
    for start, odds in enumerate(reach):
        if odds > 1e-9:
            for minutes, likely in retries:
                if (end := start + max(round(minutes / grain), 1)) < len(reach):
                    reach[end] += odds * (1 - chance) * likely
    return {start * grain: odds * chance for start, odds in enumerate(reach) if odds > 1e-9}


def chance_within(chance: float, retries: tuple[tuple[int, float], ...], slack: int) -> float:
    """The planner's quick form: slack is rounded down to two figures or so, and most answers are on hand."""
    coarse = max(slack.bit_length() - 4, 0)
    return _chance_within(chance, retries, slack >> coarse << coarse)


@lru_cache(maxsize=4096)
def _chance_within(chance: float, retries: tuple[tuple[int, float], ...], slack: int) -> float:
    return sum(delays(chance, retries, slack, 24).values())


def working_minutes(person: Person, now: int, until: int) -> int:
    """The most that a person could work between now and then."""
    if person.pushing:
        return until - now
    dawn = next_dawn(now)
    days, rest = divmod(max(until - dawn, 0), DAY)
    today = min(max(person.daily - person.worked, 0), min(dawn, until) - now)
    return today + days * person.daily + min(rest, person.daily)


def by_deadline(game: Game, timeline: Timeline) -> dict[int, float]:
    """By job. A job inherits the delays of the last one before it that had any of its people or parts."""
    campaign = game.campaign
    assert campaign.deadline is not None
    chances = dict.fromkeys((job.id for job in campaign.jobs), 0.0)
    hands: dict[int, set[int]] = {job.id: set() for job in campaign.jobs}
    for person, stints in timeline.stints.items():
        for stint in stints:
            hands.get(stint.job, set()).add(person)
    done: list[tuple[Job, Delays]] = []
    in_time = [job for job in campaign.jobs if timeline.ready.get(job.id, 1 << 62) <= campaign.deadline.at]
    for job in sorted(in_time, key=lambda job: timeline.ready[job.id]):
        slack = _slack(game, timeline, job)
        lead = jobs.lead(game, job)
        own = delays(
            jobs.chance(game, job, lead) if lead else 1.0, retry_times(job, len(hands[job.id]) or 1), slack
        )
        total: Delays = {}
        for wait, likely in _inherited(job, hands, done, slack).items():
            for minutes, odds in own.items():
                if wait + minutes <= slack:
                    total[wait + minutes] = total.get(wait + minutes, 0) + likely * odds
        chances[job.id] = min(sum(total.values()), 1.0)
        done.append((job, total))
    return chances


def _inherited(job: Job, hands: dict[int, set[int]], done: list[tuple[Job, Delays]], slack: int) -> Delays:
    for earlier, waits in reversed(done):
        if earlier.for_job == job.id or (job.crew and hands[earlier.id] & hands[job.id]):
            grain = max(slack // _GRAINS, 1)
            coarse: Delays = {}
            for wait, likely in waits.items():
                coarse[wait // grain * grain] = coarse.get(wait // grain * grain, 0) + likely
            return coarse
    return {0: 1.0}


def _slack(game: Game, timeline: Timeline, job: Job) -> int:
    """The lead's working minutes between the job's first roll and the deadline."""
    campaign, ready = game.campaign, timeline.ready[job.id]
    assert campaign.deadline is not None
    slack = campaign.deadline.at - ready
    if not (lead := jobs.lead(game, job)):
        return slack
    spent = sum(
        min(stint.end, ready) - stint.start for stint in timeline.stints[lead.id] if stint.start < ready
    )
    return max(min(slack, working_minutes(lead, campaign.clock, campaign.deadline.at) - spent), 0)
