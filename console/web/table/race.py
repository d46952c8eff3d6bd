"""Each job's race against the first countdown, as lengths along a track."""

from typing import NamedTuple

from rules.snapshot import Snapshot
from rules.snapshot.work import JobFacts

FINISH = 82
"""Where the countdown ends, in percent of the track. What is late runs on past it."""


class Lane(NamedTuple):
    job: JobFacts
    end: float | None
    """Where it is ready if every roll succeeds. None for a job that is getting nowhere."""
    role: str


def along(snapshot: Snapshot, clock: int) -> float:
    now = snapshot.now.clock
    left = max(snapshot.countdowns[0].at - now, 1)
    return round(min(max(FINISH * (clock - now) / left, 0), 100), 1)


def lanes(snapshot: Snapshot) -> list[Lane]:
    """The worst placed first, but for faults without parts."""
    found = [_lane(snapshot, job) for job in snapshot.all_jobs.values()]
    return sorted(found, key=lambda lane: (lane.job.is_shelved, lane.end is not None, -(lane.end or 0)))


def _lane(snapshot: Snapshot, job: JobFacts) -> Lane:
    ready = snapshot.outlook.ready.get(job.id, snapshot.outlook.later.get(job.id))
    if ready is None:
        return Lane(job, None, "warn")
    countdown = snapshot.countdowns[0]
    if ready > countdown.at:
        role = "alarm"
    elif countdown.earliest and ready > countdown.earliest:
        role = "warn"
    else:
        role = "good"
    return Lane(job, along(snapshot, ready), role)
