"""What one viewer may know. Secrets are removed here, once: no screen, printer or export sees more."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from msgspec.structs import replace

from rules.game import Game
from rules.model.campaign import Campaign, Secrets
from rules.model.events import Entry
from rules.model.job import Job
from rules.model.person import Person
from rules.model.ship import Ship
from rules.predict import deadline_odds, quick_estimate, timeline
from rules.time import pending_rolls


def visible(entries: Iterable[Entry], gm: bool) -> Iterator[Entry]:
    return (entry for entry in entries if gm or not entry.secret)


class View:
    """A campaign to be read and not altered, with what is costly to work out kept for reuse."""

    def __init__(self, campaign: Campaign, gm: bool = False) -> None:
        self.campaign = campaign if gm else replace(campaign, secrets=Secrets())
        self.game = Game(self.campaign, gm=gm)
        self.ship: Ship | None = None if campaign.current is None else self.game.ship
        self._joined: dict[tuple[int, int], deadline_odds.Joined | None] = {}

    def if_joined(self, job: Job, person: Person) -> deadline_odds.Joined | None:
        if (key := (job.id, person.id)) not in self._joined:
            self._joined[key] = deadline_odds.if_joined(self.game, job, person)
        return self._joined[key]

    @cached_property
    def jobs(self) -> list[Job]:
        return [job for job in self.campaign.jobs if job.ship == self.campaign.current]

    @cached_property
    def question(self) -> pending_rolls.Question | None:
        return pending_rolls.first(self.game)

    @cached_property
    def timeline(self) -> timeline.Timeline:
        return timeline.project(self.game, least_days=self.campaign.settings.week_days)

    @cached_property
    def in_time(self) -> dict[int, float]:
        """Each job's chance of being done by the deadline, if there is one."""
        return deadline_odds.by_deadline(self.game, self.timeline) if self.campaign.deadline else {}

    @cached_property
    def upkeep_notice(self) -> tuple[str, bool]:
        return quick_estimate.upkeep_notice(self.game, self.ship, self.timeline) if self.ship else ("", False)
