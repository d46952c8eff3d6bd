"""What one more person would do for a job."""

from msgspec import Struct
from msgspec.structs import replace

from rules.game import Game
from rules.model.job import Job
from rules.model.person import Person
from rules.predict import deadline_odds, timeline
from rules.work import jobs


class Joined(Struct, frozen=True):
    """A job as it would be with one more person on it."""

    ready: int
    leads: bool
    chance: float
    """The chance that it is done by the deadline, or with no deadline, that its lead makes the roll."""


def if_joined(game: Game, job: Job, person: Person) -> Joined | None:
    if job.hired or job.missing or job.unpaid or not job.left or person.id in job.crew:
        return None
    campaign = game.campaign
    joined = replace(job, crew=[*job.crew, person.id])
    # Jobs further down the order seldom move this one, and leaving them out keeps the cursor quick.
    place = campaign.jobs.index(job)
    later = campaign.jobs[place + 1 :] if deadline_odds.may_be_lifted(campaign) else []
    trial = Game(replace(campaign, jobs=[*campaign.jobs[:place], joined, *later]))
    trial.recall_skills(game)
    ready = timeline.ready_at(trial, joined)
    lead = jobs.lead(trial, joined)
    if ready is None or not lead:
        return None
    if campaign.deadline:
        chance = deadline_odds.of_job(trial, joined, ready)
    else:
        chance = jobs.chance(trial, joined, lead)
    return Joined(ready=ready, leads=lead.id == person.id, chance=chance)
