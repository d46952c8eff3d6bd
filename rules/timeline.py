"""The schedule played forward on a copy, by the clock's own shifts, as if every roll will succeed."""

from collections.abc import Callable
from copy import copy

from msgspec import Struct

from rules import appointments, jobs, upkeep
from rules.calendar import DAY, next_dawn
from rules.game import Game
from rules.shift import Duty, Shift, add_stint
from rules.state import Job, Stint

HORIZON = 60 * DAY


class Timeline(Struct):
    ready: dict[int, int]
    """When each job's time will be spent, for those that can get that far."""
    stints: dict[int, list[Stint]]
    """By person."""
    weeks: dict[int, list[int]]
    """By ship: its multiple of upkeep at each coming dawn."""


def sandbox(game: Game, schedule: list[Job]) -> Game:
    """A game in which time can pass. It copies only what work alters, and takes `schedule` as its own."""
    trial = copy(game)
    trial.events = []
    campaign = trial.campaign = copy(game.campaign)
    campaign.jobs = schedule
    campaign.people = [copy(person) for person in campaign.people]
    campaign.ships = [copy(ship) for ship in campaign.ships]
    for ship in campaign.ships:
        ship.keepers, ship.nursing = {}, copy(ship.nursing)
    return trial


class Rehearsal:
    """Runs a sandbox until its jobs are done."""

    def __init__(self, game: Game, on_duty: Callable[[Duty, int], None] | None = None) -> None:
        self.game, self.campaign, self.on_duty = game, game.campaign, on_duty
        self.ready: dict[int, int] = {}
        self.musters = 0
        self._finish([job for job in self.campaign.jobs if not job.left and not jobs.held_up(game, job)])
        self.shift = Shift(game, on_duty)

    @property
    def busy(self) -> bool:
        return bool(self.shift.gangs or self.shift.hired)

    def run_day(self, *, to_the_end: bool = True) -> None:
        """Up to dawn, which is left for the caller to turn; or only until the work runs out."""
        campaign, dawn = self.campaign, next_dawn(self.campaign.clock)
        while campaign.clock < dawn and (to_the_end or self.busy):
            dates = [ship.stay.until for ship in campaign.ships if ship.stay]
            if campaign.deadline:
                dates.append(campaign.deadline.at)
            supplied = self._finish(self.shift.work(min([dawn, *dates])))
            if (dates and self._keep_dates()) or supplied:
                self.musters += self.shift.musters
                self.shift = Shift(self.game, self.on_duty)

    def _finish(self, finished: list[Job]) -> bool:
        """Returns whether any of them changed what other work there is."""
        changed = False
        for job in finished:
            self.ready[job.id] = self.campaign.clock
            if job.makes and (waiting := self.game.job_with(job.for_job)):
                waiting.held = [*waiting.held, *job.makes][: waiting.parts - waiting.from_cache]
                changed = True
        return changed

    def _keep_dates(self) -> bool:
        campaign, kept = self.campaign, False
        for ship in campaign.ships:
            if ship.stay and ship.stay.until <= campaign.clock:
                ship.stay, kept = None, True
        if campaign.deadline and campaign.deadline.at <= campaign.clock:
            appointments.lift_deadline(self.game)
            kept = True
        return kept


def project(game: Game, schedule: list[Job] | None = None, least_days: int = 0) -> Timeline:
    trial = sandbox(game, [copy(job) for job in (game.campaign.jobs if schedule is None else schedule)])
    campaign = trial.campaign
    timeline = Timeline(
        {}, {person.id: [] for person in campaign.people}, {ship.id: [] for ship in campaign.ships}
    )

    def note(duty: Duty, minutes: int) -> None:
        for person in duty[1]:
            add_stint(timeline.stints[person.id], person, duty, campaign.clock - minutes, campaign.clock)

    rehearsal = Rehearsal(trial, note)
    for day in range(HORIZON // DAY):
        if day > least_days and not rehearsal.busy:
            break
        rehearsal.run_day()
        upkeep.turn_day(trial)
        for ship in campaign.ships:
            timeline.weeks[ship.id].append(upkeep.multiple(ship))
    timeline.ready = rehearsal.ready
    return timeline


def next_stop(game: Game, timeline: Timeline) -> int:
    """Where "run to the next event" aims: the first thing known to be coming, or else next morning."""
    campaign = game.campaign
    known = [*timeline.ready.values(), *(ship.stay.until for ship in campaign.ships if ship.stay)]
    known += [ship.trouble.due for ship in campaign.ships if ship.trouble]
    if campaign.deadline:
        known.append(campaign.deadline.at)
    return min((at for at in known if at > campaign.clock), default=next_dawn(campaign.clock))
