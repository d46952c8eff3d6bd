"""The planner: an order, crews and methods that bring the systems that matter back soonest.

It builds a few likely plans, then improves the best by small changes. Each is judged by rehearsing it on the
clock's own shifts, with every job lengthened by the retries that its lead can expect. Effort is counted in
steps and not in seconds, so the same campaign always gets the same plan.
"""

from collections.abc import Iterator
from copy import copy

from msgspec import Struct
from msgspec.structs import replace

from rules import jobs, prospects, repairs, skills, sourcing, upkeep
from rules.calendar import DAY, next_dawn
from rules.commands.work import Posting
from rules.downtime import HOPELESS
from rules.game import Game
from rules.refusal import Refusal
from rules.shift import Duty
from rules.state import Job, Person
from rules.timeline import HORIZON, Rehearsal, sandbox

LONG_SHOT = 0.02
LAPSE_WEIGHT = 50
MISS_WEIGHT = 4 * DAY
_DAMAGE_WEIGHT = {"heavy": 1.0, "light": 0.4, "none": 0.1}


class Way(Struct, eq=False):
    """One method of doing a job, with everyone who could work on it, the best first."""

    job: Job
    weight: float
    people: list[Person]
    chances: dict[int, float]
    pinned: frozenset[int]

    def lead(self, crew: frozenset[int]) -> Person:
        return next(person for person in self.people if person.id in crew)

    def expected_work(self, lead: Person) -> int:
        if self.job.kind == "salvage":
            return self.job.left
        return self.job.left + round(jobs.mean_retry(self.job) * (1 / max(self.chances[lead.id], 1e-3) - 1))


class Slot(Struct, frozen=True):
    way: Way
    crew: frozenset[int]


Draft = tuple[Slot, ...]


def plan(game: Game, *, fresh: bool = False) -> tuple[Posting, ...]:
    if not game.campaign.jobs:
        raise Refusal("There is no work to plan.")
    if not any(not person.away for person in game.campaign.people):
        raise Refusal("There is nobody to do the work. Add someone with `crew add`.")
    planner = Planner(game, fresh=fresh)
    best = planner.without_idlers(planner.search())
    planned = [Posting(slot.way.job.id, slot.way.job.kind, tuple(sorted(slot.crew))) for slot in best]
    rest = [
        Posting(job.id, job.kind, () if fresh else tuple(job.pinned), planner.left_out.get(job.id, ""))
        for job in game.campaign.jobs
        if job.id not in planner.ways
    ]
    return (*planned, *rest)


def weight_of(game: Game, job: Job) -> float:
    """How much each minute of waiting for this job matters."""
    ship = game.ship_with(job.ship)
    system, importance = ship.system(job.system), sourcing.importance(game, job.system)
    if job.kind in jobs.MENDING and system:
        return importance * _DAMAGE_WEIGHT.get(system.damage, 1.0)
    for fault in ship.faults if job.kind == "fault" else ():
        if fault.id == job.subject:
            return importance * (1.0 if fault.stops_system else fault.severity / 20)
    return 0.2


class Planner:
    def __init__(self, game: Game, *, fresh: bool = False) -> None:
        self.game, self.campaign, self.fresh = game, game.campaign, fresh
        self.ways: dict[int, list[Way]] = {}
        self.left_out: dict[int, str] = {}
        self.hired = [job for job in self.campaign.jobs if job.hired]
        self._spares = {ship.id: copy(ship) for ship in self.campaign.ships}
        for job in self.campaign.jobs:
            if not job.hired:
                self._consider(job)
        self.size = len(self.ways) + len(self.campaign.people)
        self.effort = 0
        self._costs: dict[Draft, float] = {}

    # What can be done

    def _consider(self, job: Job) -> None:
        reasons = []
        for variant in self._variants(job):
            way = self._way(variant)
            reasons.append(self._obstacle(way))
            if not reasons[-1]:
                self.ways.setdefault(job.id, []).append(way)
        if job.id not in self.ways:
            self.left_out[job.id] = reasons[0]

    def _variants(self, job: Job) -> Iterator[Job]:
        yield job
        ship = self._spares[job.ship]
        system = ship.system(job.system)
        if job.kind not in jobs.MENDING or not system or (job.chosen and not self.fresh):
            return
        for how in repairs.ways_to_mend(system):
            if how != job.kind and not repairs.shortfall(self.game, ship, system, how):
                other = repairs.draft(self.game, ship, system, how)
                if not jobs.blocked(ship, other := replace(other, id=job.id, from_cache=other.parts)):
                    # Reckon its parts as taken, so that no other change of method counts on them.
                    more = max(other.parts - (job.parts - job.missing), 0)
                    ship.parts, ship.cache_used = ship.parts[more:], ship.cache_used + more
                    yield replace(other, pinned=job.pinned)

    def _way(self, job: Job) -> Way:
        game, ship = self.game, self.game.ship_with(job.ship)
        pinned = frozenset(() if self.fresh else job.pinned)
        people = [
            person
            for person in self.campaign.people
            if not person.away and (person.ship in (ship.id, None) or person.id in pinned)
        ]
        people.sort(key=lambda person: skills.rank(game, person, job.craft, ship), reverse=True)
        chances = {person.id: jobs.chance(game, job, person) for person in people}
        return Way(job, weight_of(game, job), people, chances, pinned)

    def _obstacle(self, way: Way) -> str:
        job = way.job
        on_their_way = job.missing and sourcing.still_short(self.game, job) <= 0
        ship = self.game.ship_with(job.ship)
        if reason := jobs.blocked(ship, replace(job, parts=job.parts - job.missing) if on_their_way else job):
            return reason
        if not way.people:
            return "nobody is aboard"
        least = LONG_SHOT if self.campaign.deadline or job.kind == "salvage" else HOPELESS
        if way.chances[way.people[0].id] < least and not way.pinned & way.chances.keys():
            return f"the best chance is under {least:.0%}"
        return ""

    # Judging a plan

    def cost(self, draft: Draft) -> float:
        """Weighted expected minutes until repair, plus a price for missing the deadline or upkeep."""
        if draft not in self._costs:
            self._costs[draft] = self._rehearse(draft)
        return self._costs[draft]

    def _rehearse(self, draft: Draft, worked: dict[int, set[int]] | None = None) -> float:
        start, deadline = self.campaign.clock, self.campaign.deadline
        leads = [slot.way.lead(slot.crew) for slot in draft]
        schedule = [
            replace(slot.way.job, left=slot.way.expected_work(lead), crew=[*slot.crew], urgent=bool(deadline))
            for slot, lead in zip(draft, leads, strict=True)
        ]
        trial = sandbox(self.game, schedule)
        hands: dict[int, int] = {}

        def note(duty: Duty, minutes: int) -> None:
            if isinstance(job := duty[0], Job):
                hands[job.id] = len(duty[1])
                if worked is not None:
                    worked[job.id].update(person.id for person in duty[1])

        rehearsal = Rehearsal(trial, note if deadline or worked else None)
        ordered = (
            []
            if deadline
            else [ship for ship in trial.campaign.ships if ship.order not in (0, 1) and ship.in_service]
        )
        cost = 0.0
        while rehearsal.busy and trial.campaign.clock < start + HORIZON:
            rehearsal.run_day(to_the_end=bool(ordered))
            for ship in ordered:
                owed = upkeep.daily_share(ship, upkeep.ordered_multiple(trial, ship)) - ship.today
                cost += LAPSE_WEIGHT * max(owed, 0)
            if rehearsal.busy:
                upkeep.turn_day(trial)
        self.effort += (rehearsal.musters + rehearsal.shift.musters + 2 * len(draft)) * self.size
        for slot, job, lead in zip(draft, schedule, leads, strict=True):
            ready = rehearsal.ready.get(job.id, start + HORIZON + 3 * job.left)
            cost += slot.way.weight * (ready - start)
            if deadline:
                cost += (
                    slot.way.weight
                    * MISS_WEIGHT
                    * (1 - self._in_time(slot.way, lead, ready, hands.get(job.id, 1)))
                )
        return cost

    def _in_time(self, way: Way, lead: Person, ready: int, hands: int) -> float:
        assert self.campaign.deadline is not None
        first_roll = ready - (way.expected_work(lead) - way.job.left) // hands
        if (slack := self.campaign.deadline.at - first_roll) < 0:
            return 0.0
        return prospects.chance_within(way.chances[lead.id], prospects.retry_times(way.job, hands), slack)

    # Finding a good one

    def search(self) -> Draft:
        if not self.ways:
            return ()
        budget = 9_000 + 70 * self.size**2
        starts = sorted(dict.fromkeys(self._first_drafts()), key=self.cost)
        return min((self._improve(draft, budget) for draft in starts), key=self.cost)

    def _improve(self, draft: Draft, budget: int) -> Draft:
        improved = True
        while improved:
            improved = False
            for change in (self._other_leads, self._other_methods, self._other_places, self._other_hands):
                for index in range(len(draft)):
                    for other in change(draft, index):
                        if self.effort > budget:
                            return draft
                        if self.cost(other) < self.cost(draft):
                            draft, improved = other, True
                            break
        return draft

    def _first_drafts(self) -> Iterator[Draft]:
        quickest = [min(ways, key=self._time_with_all_hands) for ways in self.ways.values()]
        by_merit = self._in_order_of_merit(quickest)
        yield self._share_out(by_merit)
        yield self.all_hands(by_merit)
        yield self.all_hands([ways[0] for ways in self.ways.values()])
        if reserve := self._upkeep_reserve():
            yield tuple(
                Slot(each.way, each.crew - (reserve - each.way.pinned) or each.crew)
                for each in self._share_out(by_merit)
            )

    @staticmethod
    def all_hands(ways: list[Way]) -> Draft:
        return tuple(Slot(way, frozenset(way.chances) | way.pinned) for way in ways)

    def _team(self, way: Way, lead: Person) -> list[Person]:
        """The lead and all who could help at once, of those who would not take the lead from them."""
        if way.job.kind in jobs.SOLO:
            return [lead]
        ship, team, places = self.game.ship_with(way.job.ship), [], 0
        unskilled: list[Person] = []
        for person in way.people[way.people.index(lead) :]:
            skill = skills.skill_for(self.game, person, way.job.craft, ship)
            places += skill.places
            if skill.trained or person is lead:
                team.append(person)
            else:
                unskilled.insert(0, person)
        return team + unskilled[:places]

    def _time_with_all_hands(self, way: Way) -> float:
        return way.expected_work(way.people[0]) / len(self._team(way, way.people[0]))

    def _in_order_of_merit(self, ways: list[Way]) -> list[Way]:
        """Most weight for the time first; a job that gets parts goes just ahead of the one that waits."""
        by_id = {way.job.id: way for way in ways}

        def merit(way: Way) -> tuple[float, int, bool]:
            served = by_id.get(way.job.for_job, way)
            time = sum(
                self._time_with_all_hands(each)
                for each in ways
                if served.job.id in (each.job.id, each.job.for_job)
            )
            return time / served.weight, served.job.id, served is way

        return sorted(ways, key=merit)

    def _share_out(self, ways: list[Way]) -> Draft:
        """Give each job in turn to the lead whose team would finish it first."""
        busy = {person.id: 0.0 for person in self.campaign.people}
        slots = []
        for way in ways:
            options = []
            for lead in self._possible_leads(way):
                team = self._team(way, lead)
                end = _water_level(
                    [max(busy[each.id], busy[lead.id]) for each in team], way.expected_work(lead)
                )
                options.append((self._with_rest(lead, end), way.people.index(lead), end, team))
            _, place, end, team = min(options)
            for person in team:
                busy[person.id] = max(busy[person.id], end)
            slots.append(Slot(way, frozenset(each.id for each in way.people[place:]) | way.pinned))
        return tuple(slots)

    @staticmethod
    def _possible_leads(way: Way) -> Iterator[Person]:
        for person in way.people[:8]:
            yield person
            if person.id in way.pinned:
                return

    def _with_rest(self, person: Person, minutes: float) -> float:
        """How long it takes someone to put in so many minutes of work."""
        to_dawn = next_dawn(self.campaign.clock) - self.campaign.clock
        today = min(max(person.daily - person.worked, 0), to_dawn)
        if person.pushing or minutes <= today:
            return minutes
        days, rest = divmod(minutes - today, person.daily)
        return to_dawn + days * DAY + rest

    def _upkeep_reserve(self) -> frozenset[int]:
        """The weakest hands, enough of them to keep a raised order going."""
        reserve = set()
        for ship in () if self.campaign.deadline else self.campaign.ships:
            times = upkeep.ordered_multiple(self.game, ship)
            owed = upkeep.daily_share(ship, times) if times > 1 else 0
            for person in sorted(
                self.game.aboard(ship), key=lambda each: skills.rank(self.game, each, "drive", ship)
            )[:-1]:
                if owed > 0 and person.id not in reserve:
                    reserve.add(person.id)
                    owed -= person.daily
        return frozenset(reserve)

    def _other_leads(self, draft: Draft, index: int) -> Iterator[Draft]:
        way, crew = draft[index].way, draft[index].crew
        for place, lead in enumerate(self._possible_leads(way)):
            if abs(place - way.people.index(way.lead(crew))) == 1 or (not place and lead.id not in crew):
                yield _with(
                    draft, index, Slot(way, frozenset(each.id for each in way.people[place:]) | way.pinned)
                )

    def _other_methods(self, draft: Draft, index: int) -> Iterator[Draft]:
        slot = draft[index]
        for way in self.ways[slot.way.job.id]:
            if way is not slot.way:
                yield _with(draft, index, Slot(way, slot.crew))

    def _other_places(self, draft: Draft, index: int) -> Iterator[Draft]:
        rest = draft[:index] + draft[index + 1 :]
        for place in (index - 1, index - 2, index + 2) if len(draft) <= 6 else (index - 1,):
            if 0 <= place < len(draft):
                yield (*rest[:place], draft[index], *rest[place:])

    def _other_hands(self, draft: Draft, index: int) -> Iterator[Draft]:
        way, crew = draft[index].way, draft[index].crew
        for person in way.people:
            if person.id not in way.pinned and (crew ^ {person.id}) & way.chances.keys():
                yield _with(draft, index, Slot(way, crew ^ {person.id}))

    def without_idlers(self, draft: Draft) -> Draft:
        """The same plan, naming only those who would lift a spanner."""
        worked = {slot.way.job.id: {slot.way.lead(slot.crew).id, *slot.way.pinned} for slot in draft}
        self._rehearse(draft, worked)
        lean = tuple(Slot(slot.way, frozenset(worked[slot.way.job.id])) for slot in draft)
        return lean if self.cost(lean) <= self.cost(draft) else draft


def _with(draft: Draft, index: int, slot: Slot) -> Draft:
    return (*draft[:index], slot, *draft[index + 1 :])


def _water_level(starts: list[float], work: float) -> float:
    """When work is done that each joins at their own start."""
    starts = sorted(starts)
    for count in range(1, len(starts) + 1):
        end = (work + sum(starts[:count])) / count
        if count == len(starts) or end <= starts[count]:
            break
    return end
