"""Handing out duties, and working them.

Duties depend on the state alone and hold until one of them runs out, so a stretch of time gives
the same result however it is cut up.
"""

from collections.abc import Callable

from rules.game import Game
from rules.model.calendar import DAY, next_dawn
from rules.model.job import Job
from rules.ship import upkeep
from rules.ship.manpower import Manpower
from rules.work import jobs
from rules.work.labour import hours, rotas
from rules.work.labour.duties import Duty, Free, LiveJob
from rules.work.labour.rotas import Rota


class Shift:
    """Good until a job, person or ship changes in any way but the passing of time."""

    def __init__(self, game: Game, on_duty: Callable[[Duty, int], None] | None = None) -> None:
        self.game, self.on_duty = game, on_duty
        self.people = [person for person in game.campaign.people if not person.away]
        self.live: list[LiveJob] = []
        self.hired: list[Job] = []
        self.musters = 0
        self._duties: list[Duty] = []
        self._mustered_at = self._holds_until = self._dawn = 0

        for job in game.campaign.jobs:
            if job.left and (job.crew or job.hired) and not jobs.blocked(game.ship_with(job.ship), job):
                if job.hired:
                    self.hired.append(job)
                elif lead := jobs.lead(game, job):
                    self.live.append(LiveJob(game, job, lead))
        manpower = Manpower(game)
        self._rotas = [
            Rota(ship, manpower.ordered_multiple(ship))
            for ship in game.campaign.ships
            if ship.order and ship.in_service
        ]
        # Where ships have hands of their own and also share some, one could take what another needs.
        self._pooled = len(self._rotas) > 1 and len({person.ship is None for person in self.people}) > 1
        self._is_lined_up = False

    @property
    def has_work(self) -> bool:
        return bool(self.live or self.hired)

    def work(self, until: int) -> list[Job]:
        """Move the clock to `until`, which is no later than dawn, or to when jobs run out of work."""
        campaign = self.game.campaign
        finished: list[Job] = []
        while campaign.clock < until and not finished:
            now = campaign.clock
            if now >= self._holds_until:
                self._duties, minutes = self._muster()
                self._mustered_at, self._holds_until = now, now + minutes
            campaign.clock = until if until < self._holds_until else self._holds_until
            for duty in self._duties:
                self._do(duty, now - self._mustered_at, campaign.clock - now, finished)
        if finished:
            self.live = [each for each in self.live if each.job.left]
            self.hired = [job for job in self.hired if job.left]
            self._is_lined_up = False
        return finished

    def wake(self) -> None:
        """There may be upkeep to do again today."""
        self._holds_until = 0

    def _line_up(self) -> None:
        """For each ship, whom upkeep calls on first: those without a job, then those missed least."""
        people, leads, busy = self.people, set(), set[int]()
        self._last_vital: dict[int, int] = {}
        """By ship: the place of its last vital job, which upkeep waits for while it safely can."""
        for place, each in enumerate(self.live):
            leads.add(each.lead.id)
            if len(busy) < len(self.game.campaign.people):
                busy.update(each.job.crew)
            if each.vital and not each.job.urgent:
                self._last_vital[each.job.ship] = place
        if busy or self._pooled:
            people = sorted(people, key=lambda each: (each.id in leads, each.id in busy, each.ship is None))
        rotas.call_on(self._rotas, people)
        self._is_lined_up = True

    def _muster(self) -> tuple[list[Duty], int]:
        """Everyone's duty now, and how long it will hold."""
        self.musters += 1
        now = self.game.campaign.clock
        if now >= self._dawn:
            self._dawn = next_dawn(now)
            for rota in self._rotas:
                rota.begin_day()
        to_dawn, owed = self._dawn - now, []
        for rota in self._rotas:
            if rota.is_owed():
                owed.append(rota)
        if not (owed or self.live or self.hired):
            return [], to_dawn
        if not self._is_lined_up:
            self._line_up()
        left = {person.id: each for person in self.people if (each := hours.before_rest(person, to_dawn))}
        waits_for, at_most = (
            self._upkeep_waits_for(owed, left, to_dawn) if self._last_vital else ({}, to_dawn)
        )
        duties = self._hand_out(owed, waits_for, left.copy())
        return duties, _until_one_ends(duties, owed, left, at_most)

    def _upkeep_waits_for(self, owed: list[Rota], left: Free, to_dawn: int) -> tuple[dict[int, int], int]:
        """By ship, the place of the last job that goes ahead of upkeep for now; and for how long."""
        places, minutes = {}, to_dawn
        if waiting := [rota.ship.id for rota in owed if rota.ship.id in self._last_vital]:
            leeways = rotas.leeways(self._rotas, self.people, left, to_dawn)
            for id in waiting:
                if leeways[id] > 0:
                    places[id], minutes = self._last_vital[id], min(minutes, leeways[id])
        return places, minutes

    def _hand_out(self, owed: list[Rota], waits_for: dict[int, int], free: Free) -> list[Duty]:
        """Pressing jobs first, then basic upkeep, then the other jobs, and last any more upkeep."""
        duties = [Duty(job, [], job.left) for job in self.hired] if self.hired else []
        later = []
        for place, each in enumerate(self.live):
            if not each.job.urgent and place > waits_for.get(each.job.ship, -1):
                later.append(each)
            elif each.lead.id in free:
                duties.append(each.man(free))
        if self.live or self._pooled:
            rotas.take_fewest(owed, self.people, free, duties, self._pooled)
        else:
            for rota in owed:  # with no other ship waiting, they go straight on to the rest
                rota.take_all(free, duties, rota.basics, rota.extra * (len(owed) == 1))
        for each in later:
            if each.lead.id in free:
                duties.append(each.man(free))
        for rota in owed if free else ():
            rota.take_all(free, duties, extra=rota.extra)
        return duties

    def _do(self, duty: Duty, so_far: int, minutes: int, finished: list[Job]) -> None:
        """Work at it for some more minutes."""
        subject, hands = duty.subject, duty.hands
        heads = len(hands) or 1
        before, done = so_far * heads, minutes * heads
        if before + done > duty.work:
            done = duty.work - before
        if isinstance(subject, Job):
            subject.left -= done
            if not subject.left:
                finished.append(subject)
            for person in hands:
                person.worked += minutes
        else:
            day = (self.game.campaign.clock - 1) // DAY
            for person in hands:
                person.worked += minutes
                subject.keepers[person.id] = day
            if (basics := duty.basics - before) > 0:
                subject.basics_today += done if done < basics else basics
            upkeep.record(self.game, subject, done)
        if self.on_duty:
            self.on_duty(duty, minutes)


def _until_one_ends(duties: list[Duty], owed: list[Rota], left: Free, minutes: int) -> int:
    """Until some work is done, or someone's hours are. Plain comparisons, since a forecast lives here."""
    for rota in owed:
        if rota.ship.nursing and (lasts := rota.nursing_lasts(duties)) and lasts < minutes:
            minutes = lasts
    for duty in duties:
        if (lasts := -(-duty.work // (len(duty.hands) or 1))) < minutes:
            minutes = lasts
        for person in duty.hands:
            if left[person.id] < minutes:
                minutes = left[person.id]
    return minutes
