"""What a draft would cost, found by rehearsing it with each job lengthened by its expected retries."""

from collections.abc import Iterable
from math import inf, prod

from msgspec.structs import replace

from rules.game import Game
from rules.model.calendar import DAY
from rules.model.campaign import Deadline
from rules.model.job import Job
from rules.model.person import Person
from rules.model.ship import Ship
from rules.port import escape
from rules.predict.dry_run import HORIZON, DryRun, Sandbox
from rules.predict.planner.retries import chance_within
from rules.predict.planner.ways import FAIR_CHANCE, Draft, Slot, Way
from rules.ship import condition, upkeep
from rules.ship.manpower import Manpower
from rules.stores import fuel
from rules.work import jobs, repairs
from rules.work.labour import Duty

LAPSE_WEIGHT = 500
"""The cost of each minute of a raised upkeep order that goes undone. It outweighs any system's wait."""
MISS_WEIGHT = 4 * DAY
"""Missing the deadline is as bad as this much more waiting."""
WORTH_A_CHANGE = 0.02
"""The least chance of being in time for which a plan leaves the usual pace."""
_GETAWAY_WEIGHT = 2
"""Being caught is this many times as bad as missing the deadline with every job."""
_WITHOUT_FUEL = 0.1
"""What is left of a job's chance if a leak is expected to win. Above 0, sooner is still better."""
_SAMPLES = (1 / 8, 3 / 8, 5 / 8, 7 / 8)
"""The points in what is left of a range that stand for it all."""


class Judge:
    """Prices drafts, remembers their prices, and counts the effort that it has spent on them."""

    def __init__(self, game: Game, *, air_comes_back: bool = False) -> None:
        """Without `air_comes_back`, upkeep stays put off, or a search would gain by mending the air last."""
        self.game = game
        self.start = game.campaign.clock
        self.deadline = game.campaign.deadline
        self.effort = 0
        """The work done so far, in steps that take about a microsecond each."""
        self.getaway = _getaway_jobs(game) if self.deadline and self.deadline.earliest else []
        """Against a range: for each thing that holds a ship back, the jobs that would mend it."""
        self._racing_a_leak = {id for either in self.getaway for id in either if _races_a_leak(game, id)}
        self._muster_effort = 14 + len(game.campaign.people) + len(game.campaign.jobs)
        if self.deadline and self.deadline.ship and not air_comes_back:
            game = Sandbox(game).game()
            game.campaign.deadline = replace(self.deadline, ship=None)
        self._switched: dict[tuple[Way, ...], tuple[Sandbox, list[Way]]] = {(): (Sandbox(game), [])}
        manpower = Manpower(game)
        ships = [] if self.deadline else game.campaign.ships
        self._raised = {ship.id for ship in ships if manpower.ordered_multiple(ship) > 1}
        """The ships whose upkeep a plan must leave room for."""
        self._costs: dict[Draft, float] = {}
        self._floors: dict[Draft, float] = {}
        self.ready: dict[Draft, dict[int, int]] = {}
        """For each draft that has a cost: by job, when it can be expected to be done."""
        self.in_time: dict[Draft, dict[int, float]] = {}
        """The same, for its chance of meeting the deadline. A job with no chance may be missing."""
        self._at_risk: set[Draft] = set()
        """Of the drafts that have a cost, those in which some job may well be late."""

    def cost(self, draft: Draft, limit: float = inf) -> float:
        """Weighted expected minutes until repair, plus a price for missing the deadline or upkeep.

        It is infinite for a draft that switches a job into a shortage or strands the ship, and may be for
        one over `limit`.
        """
        if draft not in self._costs:
            if self._floors.get(draft, -1) >= limit:
                return inf
            cost = self._rehearse(draft, limit)
            if cost == inf:
                self._floors[draft] = limit
                return inf
            self._costs[draft] = cost
        return self._costs[draft]

    def cheapest(self, drafts: list[Draft]) -> Draft:
        """The draft that costs least, and the earliest of equals."""
        best = drafts[0]
        for draft in drafts[1:]:
            to_beat = self.cost(best)
            if self.cost(draft, to_beat) < to_beat:
                best = draft
        return best

    def gets_away(self, in_time: dict[int, float]) -> float:
        """Roughly the chance of getting away, given each job's chance of being in time."""
        return prod(max(in_time.get(job, 0) for job in either) for either in self.getaway)

    def may_be_late(self, draft: Draft) -> bool:
        return self.cost(draft) == inf or draft in self._at_risk

    def review(self, draft: Draft) -> tuple[Draft, dict[int, str]]:
        """The same plan, naming only those who would lift a spanner; and why each job is left out that is."""
        worked: dict[int, set[int]] = {slot.job.id: set() for slot in draft}

        def note(duty: Duty, minutes: int) -> None:
            job = duty.subject
            if isinstance(job, Job) and job.id in worked:
                worked[job.id].update(person.id for person in duty.hands)

        trial = self._stage(draft)
        assert trial is not None
        dry_run = DryRun(trial, note)
        dry_run.run()
        idle = [slot.way for slot in draft if not worked[slot.job.id]]
        left_out = {way.job.id: why for way in idle if (why := _why_not(way, dry_run))}
        live = [slot for slot in draft if slot.job.id not in left_out]
        rest = [Slot(slot.way, slot.way.pinned) for slot in draft if slot.job.id in left_out]
        lean = [Slot(slot.way, slot.way.pinned | {slot.lead.id, *worked[slot.job.id]}) for slot in live]
        # Who is on a job decides whom upkeep calls on first, so even dropping an idler can cost time.
        tidier = [(*lean, *rest), (*live, *rest)]
        return next((each for each in tidier if self.cost(each) <= self.cost(draft)), draft), left_out

    def short_of_parts(self, ways: Iterable[Way]) -> list[Way]:
        """The switches of method that would leave their job short, if made in this order."""
        return self._switch(ways)[1]

    def _switch(self, ways: Iterable[Way]) -> tuple[Sandbox, list[Way]]:
        # Ships share no parts, so drafts that differ only in the order of ships come to the same.
        switches = tuple(sorted((way for way in ways if way.switch), key=lambda way: way.job.ship))
        if switches not in self._switched:
            trial = self._switched[()][0].game()
            opened = {}
            for way in switches:
                ship = trial.ship_with(way.job.ship)
                system = ship.system(way.job.system)
                assert system and way.switch
                opened[way] = repairs.begin(trial, ship, system, way.switch)
            self.effort += 100 + len(switches) * (20 + len(trial.campaign.jobs))
            short = [way for way, job in opened.items() if job.missing]
            self._switched[switches] = (Sandbox(trial), short)
        return self._switched[switches]

    def _stage(self, draft: Draft) -> Game | None:
        """The draft put into effect as accepting it would, unless it switches a job into a shortage."""
        sandbox, short = self._switch(slot.way for slot in draft)
        if short:
            return None
        trial = sandbox.game()
        unplanned = {job.id: job for job in trial.campaign.jobs}
        schedule = []
        for slot in draft:
            job = unplanned.pop(slot.job.id)
            job.urgent = bool(self.deadline)
            job.crew = [*slot.crew]
            job.left = slot.job.left  # at the pace of this draft
            if not slot.crew.isdisjoint(slot.way.chances):
                job.left = slot.expected_work
            schedule.append(job)
        trial.campaign.jobs = [*schedule, *unplanned.values()]
        self.effort += 100 + sum(self._muster_effort + 2 * len(slot.crew) for slot in draft)
        return trial

    def _strands_the_ship(self, slot: Slot) -> bool:
        """Whether vital work is left to a hopeless lead, which would free the best hand for upkeep."""
        way = slot.way
        if slot.job.ship not in self._raised or way.obstacle or slot.crew.isdisjoint(way.chances):
            return False
        is_passed_over = way.chances[slot.lead.id] < FAIR_CHANCE <= way.chances[way.people[0].id]
        return is_passed_over and jobs.is_vital(self.game, slot.job)

    def _rehearse(self, draft: Draft, limit: float) -> float:
        if any(map(self._strands_the_ship, draft)):
            return inf
        trial = self._stage(draft)
        if not trial:
            return inf
        campaign = trial.campaign
        cost = 0.0
        watch = _DeadlineWatch(draft, self.deadline, trial, self._racing_a_leak) if self.deadline else None
        dry_run = DryRun(trial, watch.note if watch else None)
        raised = [ship for ship in campaign.ships if ship.id in self._raised]
        while dry_run.goes_on:
            dry_run.run_day(lambda: not (raised or dry_run.busy))  # a lapse shows only at the day's end
            cost += LAPSE_WEIGHT * _upkeep_undone(trial, raised)
            if dry_run.busy:
                if cost + self._waiting(draft, dry_run, campaign.clock) >= limit:
                    cost = inf
                    break
                dry_run.turn_day()
        self.effort += dry_run.musters * self._muster_effort
        if cost < inf:
            self.ready[draft] = dry_run.ready
        if watch and cost < inf:
            self.in_time[draft] = watch.chances
            unusual = sum(slot.way.weight for slot in draft if slot.job.pace != "usual")
            cost += MISS_WEIGHT * (watch.missed() + WORTH_A_CHANGE * unusual)
            all_weights = sum(slot.way.weight for slot in draft)
            cost += MISS_WEIGHT * _GETAWAY_WEIGHT * all_weights * (1 - self.gets_away(watch.chances))
            if any(watch.chances.get(id, 0) < 1 - WORTH_A_CHANGE for id in watch.slots):
                self._at_risk.add(draft)
        return cost + self._waiting(draft, dry_run, self.start + HORIZON + DAY)

    def _waiting(self, draft: Draft, dry_run: DryRun, otherwise: int) -> float:
        """Weighted minutes until each job is done, with `otherwise` as the time for those still open."""
        ends = {job.id: otherwise for job in dry_run.campaign.jobs} | dry_run.ready
        return sum(slot.way.weight * (ends.get(slot.job.id, self.start) - self.start) for slot in draft)


class _DeadlineWatch:
    """Notes when each job's first roll comes, which is before the retries that lengthen it."""

    def __init__(self, draft: Draft, deadline: Deadline, game: Game, racing_a_leak: set[int]) -> None:
        campaign = game.campaign
        self._game = game
        self._racing_a_leak = racing_a_leak
        self.start = campaign.clock
        self.deadline = deadline
        self.campaign = campaign
        self.slots = {slot.job.id: slot for slot in draft}
        self.retries = {job.id: job.left - self.slots[job.id].job.left for job in campaign.jobs[: len(draft)]}
        self.chances: dict[int, float] = {}

    def note(self, duty: Duty, minutes: int) -> None:
        job = duty.subject
        hands = duty.hands
        if not isinstance(job, Job) or job.hired or job.id in self.chances:
            return
        past = self.retries[job.id] - job.left
        if past >= 0:
            first_roll = self.campaign.clock - past // len(hands)
            self.chances[job.id] = self._chance(self.slots[job.id], hands, first_roll)
            if self._loses_to_a_leak(job):
                self.chances[job.id] *= _WITHOUT_FUEL

    def _loses_to_a_leak(self, job: Job) -> bool:
        game = self._game
        return job.id in self._racing_a_leak and not escape.has_fuel(game, game.ship_with(job.ship))

    def _chance(self, slot: Slot, hands: list[Person], first_roll: int) -> float:
        """The chance of reaching the first roll, and of passing in the time that may then be left."""
        deadline = self.deadline
        if first_roll > deadline.at:
            return 0.0
        least = max(min(deadline.soonest(self.start), deadline.at) - first_roll, 0)
        spread = deadline.at - first_roll - least
        slacks = [least + round(spread * share) for share in _SAMPLES] if spread else [least]
        passes = [chance_within(slot.way, hands[0].id, len(hands), slack) for slack in slacks]
        return deadline.chance_of_lasting(self.start, first_roll) * sum(passes) / len(passes)

    def missed(self) -> float:
        """The weight of the jobs that can be expected to miss the deadline."""
        return sum(slot.way.weight * (1 - self.chances.get(id, 0)) for id, slot in self.slots.items())


def _getaway_jobs(game: Game) -> list[list[int]]:
    found = []
    for ship in game.campaign.ships:
        own_work = [job for job in game.jobs_of(ship) if not job.hired]
        for role in sorted(condition.roles_holding_back(ship)):
            systems = {system.id for system in ship.with_role(role)}
            if either := [job.id for job in own_work if job.system in systems]:
                found.append(either)
    return found


def _races_a_leak(game: Game, job_id: int) -> bool:
    """Whether the job's ship has the fuel to jump now, but is losing it."""
    job = game.job_with(job_id)
    assert job is not None
    ship = game.ship_with(job.ship)
    return bool(fuel.leak(ship)) and escape.has_fuel(game, ship)


def _upkeep_undone(game: Game, ships: list[Ship]) -> int:
    """The minutes by which these ships are short of today's orders."""
    manpower = Manpower(game)
    return sum(
        max(upkeep.daily_share(ship, manpower.ordered_multiple(ship)) - ship.today, 0)
        for ship in ships
        if ship.in_service
    )


def _why_not(way: Way, dry_run: DryRun) -> str:
    if way.obstacle or way.job.id in dry_run.ready:
        return way.obstacle
    if not (job := dry_run.game.job_with(way.job.id)):
        return "other work will close it"
    return jobs.blocked(dry_run.game.ship_with(job.ship), job)
