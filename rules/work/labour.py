"""Who works on what, minute by minute. The clock, timeline, planner and forecast all pass time through here.

Duties depend on the state alone and hold until one of them runs out, so a stretch of time gives
the same result however it is cut up.
"""

from collections import Counter
from collections.abc import Callable

from rules.game import Game
from rules.model.calendar import DAY, next_dawn
from rules.model.job import Job
from rules.model.person import Person, Stint
from rules.model.ship import Ship
from rules.ship import upkeep
from rules.work import jobs, skills

Duty = tuple[Job | Ship, list[Person], int, bool]
"""A job or a ship's upkeep; its hands; the person-minutes asked of them; whether that is basic upkeep."""
Owed = tuple[Ship, list[Person], int, int]
"""A ship; its rota; the minutes of basic upkeep still to do today; those of the rest."""
Free = dict[int, int]
"""By id, the minutes that each person who has no duty yet can still work today."""


def add_stint(stints: list[Stint], person: Person, duty: Duty, start: int, end: int) -> None:
    subject, hands = duty[:2]
    job = subject.id if isinstance(subject, Job) else 0
    if stints and (stints[-1].job, stints[-1].end) == (job, start):
        stints[-1].end = end
    else:
        stints.append(Stint(start, end, job, bool(job) and person is hands[0]))


class Post:
    """A job that can advance, and its lead."""

    __slots__ = ("_game", "_gang", "job", "lead", "vital")

    def __init__(self, game: Game, job: Job, lead: Person) -> None:
        self._game, self.job, self.lead, self.vital = game, job, lead, jobs.is_vital(game, job)
        self._gang: Gang | None = None

    def hands(self, free: Free) -> list[Person]:
        # Worked out late, since most of a long schedule is not reached before the shift changes.
        self._gang = self._gang or Gang(self._game, self.job, jobs.crew(self._game, self.job))
        return self._gang.hands(free)


class Gang:
    """The people on one job, the first of whom leads."""

    __slots__ = ("lead", "places", "skilled", "unskilled")

    def __init__(self, game: Game, job: Job, crew: list[Person]) -> None:
        ship, self.lead = game.ship_with(job.ship), crew[0]
        self.places = skills.skill_for(game, self.lead, job.craft, ship).places
        self.skilled: list[tuple[Person, int]] = []
        self.unskilled: list[Person] = []
        for person in () if job.kind in jobs.SOLO else crew[1:]:
            skill = skills.skill_for(game, person, job.craft, ship)
            if skill.trained:
                self.skilled.append((person, skill.places))
            else:
                self.unskilled.insert(0, person)  # weakest first, which leaves the better free to lead

    def hands(self, free: Free) -> list[Person]:
        hands, places = [self.lead], self.places
        for person, brings in self.skilled:
            if person.id in free:
                hands.append(person)
                places += brings
        if places:
            hands += [person for person in self.unskilled if person.id in free][:places]
        return hands


class Shift:
    """Good until a job, person or ship changes in any way but the passing of time."""

    def __init__(self, game: Game, on_duty: Callable[[Duty, int], None] | None = None) -> None:
        self.game, self.on_duty = game, on_duty
        self.people = [person for person in game.campaign.people if not person.away]
        self.posts: list[Post] = []
        self.hired: list[Job] = []
        self.musters = 0
        self._resting_until = 0
        for job in game.campaign.jobs:
            self.take_on(job)
        self._draw_up_rotas()

    @property
    def has_work(self) -> bool:
        return bool(self.posts or self.hired)

    def take_on(self, job: Job) -> None:
        if job.left and (job.crew or job.hired) and not jobs.blocked(self.game.ship_with(job.ship), job):
            if job.hired:
                self.hired.append(job)
            elif lead := jobs.lead(self.game, job):
                self.posts.append(Post(self.game, job, lead))

    def work(self, until: int) -> list[Job]:
        """Move the clock to `until`, which is no later than dawn, or to when jobs run out of work."""
        campaign = self.game.campaign
        finished: list[Job] = []
        while campaign.clock < until and not finished:
            if campaign.clock < self._resting_until:
                campaign.clock = until
                break
            duties, minutes = self._muster()
            if not duties:
                self._resting_until = campaign.clock + minutes
            if campaign.clock + minutes > until:
                minutes = until - campaign.clock
            campaign.clock += minutes
            for duty in duties:
                self._do(duty, minutes, finished)
        if finished:
            self.posts = [post for post in self.posts if post.job.left]
            self.hired = [job for job in self.hired if job.left]
            self._draw_up_rotas()
        return finished

    def wake(self) -> None:
        """There may be upkeep to do again today."""
        self._resting_until = 0

    def _draw_up_rotas(self) -> None:
        """For each ship, whom upkeep calls on first: those without a job, then those missed least."""
        game = self.game
        leads = {post.lead.id for post in self.posts}
        busy: set[int] = set()
        for post in self.posts:
            if len(busy) < len(game.campaign.people):
                busy.update(post.job.crew)
        kept = [ship for ship in game.campaign.ships if ship.order and ship.in_service]
        # Where ships have hands of their own and also share some, one could take what another needs.
        self.pooled = len(kept) > 1 and len({person.ship is None for person in self.people}) > 1
        self.rotas: list[tuple[Ship, int, list[Person]]] = []
        # By ship: the place of its last vital job, which upkeep waits for while it safely can.
        self._last_vital = {
            post.job.ship: place
            for place, post in enumerate(self.posts)
            if post.vital and not post.job.urgent
        }
        self._shares_until = 0
        for ship in kept:
            hands = [person for person in self.people if person.ship in (ship.id, None)]
            if busy or self.pooled:
                hands.sort(key=lambda each: (each.id in leads, each.id in busy, each.ship is None))
            self.rotas.append((ship, upkeep.ordered_multiple(game, ship), hands))

    def _share_out_the_day(self, now: int) -> None:
        self._shares_until = next_dawn(now)
        self._shares: list[tuple[Ship, list[Person], int, int]] = []
        for ship, times, hands in self.rotas:
            routine = upkeep.daily_share(ship, 1)
            self._shares.append(
                (ship, hands, routine, routine if times == 1 else upkeep.daily_share(ship, times))
            )

    def _muster(self) -> tuple[list[Duty], int]:
        """Everyone's duty now, and how long it will hold."""
        self.musters += 1
        now = self.game.campaign.clock
        if now >= self._shares_until:
            self._share_out_the_day(now)
        minutes = self._shares_until - now
        owed: list[Owed] = []
        for ship, hands, routine, ordered in self._shares:
            basics, rest = upkeep.left_of(ship, routine, ordered)
            if basics or rest:
                owed.append((ship, hands, basics, rest))
        if not (owed or self.posts or self.hired):
            return [], minutes
        hours: Free = {}
        for person in self.people:
            left = minutes if person.pushing else person.daily - person.worked
            if left > 0:
                hours[person.id] = left if left < minutes else minutes
        free = hours.copy()
        duties: list[Duty] = [(job, [], job.left, False) for job in self.hired] if self.hired else []
        if self.posts or self.pooled:
            before, after, minutes = self._either_side_of_upkeep(owed, hours, minutes)
            self._man_jobs(before, free, duties)
            if owed:
                self._spare_for_basics(owed, free, duties)
            self._man_jobs(after, free, duties)
        else:
            for ship, hands, basics, _ in owed:
                if basics and free:
                    self._all_hands(ship, hands, basics, True, free, duties)
        for ship, hands, basics, rest in owed:
            if rest and free:
                self._all_hands(ship, hands, rest, False, free, duties)
            if ship.nursing and ship.nursing.owed < basics + rest:  # it may end in the middle of a duty
                heads = sum(len(duty[1]) for duty in duties if duty[0] is ship)
                minutes = min(minutes, -(-ship.nursing.owed // heads)) if heads else minutes
        for _, hands, work, _ in duties:
            # Plain comparisons, since a forecast comes through here half a million times.
            if (lasts := -(-work // (len(hands) or 1))) < minutes:
                minutes = lasts
            for person in hands:
                if hours[person.id] < minutes:
                    minutes = hours[person.id]
        return duties, minutes

    def _either_side_of_upkeep(
        self, owed: list[Owed], hours: Free, minutes: int
    ) -> tuple[list[Post], list[Post], int]:
        """The jobs that come before basic upkeep, those that come after, and how long that will hold."""
        waits_for: dict[int, int] = {}
        for ship, *_ in owed if self._last_vital else ():
            if ship.id in self._last_vital and (leeway := self._leeway(ship, hours, minutes)) > 0:
                waits_for[ship.id], minutes = self._last_vital[ship.id], min(minutes, leeway)
        before: list[Post] = []
        after: list[Post] = []
        for place, post in enumerate(self.posts):
            (before if post.job.urgent or place <= waits_for.get(post.job.ship, -1) else after).append(post)
        return before, after, minutes

    def _leeway(self, ship: Ship, hours: Free, to_dawn: int) -> int:
        """How long the ship's upkeep can be put off, and the week still be made up by dawn."""
        if not (needed := upkeep.against_neglect(ship)):
            return to_dawn
        left: Counter[int | None] = Counter()
        for person in self.people:
            left[person.ship] += hours.get(person.id, 0)
        others = (other for other, *_ in self.rotas if other is not ship)
        elsewhere = sum(max(upkeep.against_neglect(other) - left[other.id], 0) for other in others)
        spare = left[ship.id] + max(left[None] - elsewhere, 0) - needed
        return spare // (len(self.people) or 1)

    @staticmethod
    def _man_jobs(posts: list[Post], free: Free, duties: list[Duty]) -> None:
        for post in posts:
            if post.lead.id in free:
                hands = post.hands(free)
                duties.append((post.job, hands, post.job.left, False))
                for person in hands:
                    del free[person.id]

    def _spare_for_basics(self, owed: list[Owed], free: Free, duties: list[Duty]) -> None:
        """While people are wanted elsewhere, basic upkeep takes as few as can finish it today."""
        spare = free.copy()
        lacking, slack = self._calls_on_pool(owed, free) if self.pooled else ({}, 0)
        for ship, hands, basics, _ in owed:
            if not (basics and free):
                continue
            # Beyond what its own people lack, a ship gets only the shared hours that no other needs.
            pool = lacking[ship.id] + slack if lacking else basics
            for person in hands:
                share = min(basics, spare.get(person.id, 0))
                if person.ship is None:
                    share = min(share, pool)
                    pool -= share
                if share:
                    spare[person.id] -= share
                    if free.pop(person.id, 0):
                        duties.append((ship, [person], share, True))
                    if not (basics := basics - share):
                        break
            slack = min(slack, pool)

    def _calls_on_pool(self, owed: list[Owed], free: Free) -> tuple[dict[int, int], int]:
        """The basic upkeep that each ship's own people cannot do, and the shared minutes beyond all that."""
        lacking, pool = {ship.id: basics for ship, _, basics, _ in owed if basics}, 0
        for person in self.people if lacking else ():
            if person.ship is None:
                pool += free.get(person.id, 0)
            elif person.ship in lacking:
                lacking[person.ship] = max(lacking[person.ship] - free.get(person.id, 0), 0)
        return lacking, max(pool - sum(lacking.values()), 0)

    @staticmethod
    def _all_hands(
        ship: Ship, rota: list[Person], work: int, basic: bool, free: Free, duties: list[Duty]
    ) -> None:
        if hands := [person for person in rota if free.pop(person.id, 0)]:
            duties.append((ship, hands, work, basic))

    def _do(self, duty: Duty, minutes: int, finished: list[Job]) -> None:
        subject, hands, work, basic = duty
        done = minutes * (len(hands) or 1)
        if done > work:
            done = work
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
            subject.basics_today += done * basic
            upkeep.record(self.game, subject, done)
        if self.on_duty:
            self.on_duty(duty, minutes)
