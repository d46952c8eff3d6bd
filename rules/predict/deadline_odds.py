"""Will we make it? Each job's chance of being done by the deadline, if nothing new breaks down."""

from collections import defaultdict
from functools import lru_cache
from math import prod

from msgspec import msgpack
from msgspec.structs import replace

from rules.game import Game
from rules.model.campaign import Campaign, Secrets
from rules.model.job import Job
from rules.model.ship import Ship
from rules.port import escape, voyages
from rules.predict.branching import Branching
from rules.predict.timeline import Timeline
from rules.ship import condition
from rules.time.due_dates import NEVER
from rules.work.labour import hours

_SLIM = 0.004
"""A sample cannot show that anything is certain, so it stays this far from saying so."""


def by_deadline(game: Game, timeline: Timeline) -> dict[int, float]:
    """By job, the chance that it is done by the deadline."""
    return _chances(game.campaign, timeline.ready)


def of_job(game: Game, job: Job, ready: int | None) -> float:
    """The chance that one job is done in time, given when it would be ready if every roll succeeded."""
    return _chances(game.campaign, {} if ready is None else {job.id: ready}, job)[job.id]


def _chances(campaign: Campaign, ready: dict[int, int], only: Job | None = None) -> dict[int, float]:
    assert campaign.deadline is not None
    chances = dict.fromkeys((job.id for job in campaign.jobs), 0.0)
    for group in _groups(campaign):
        wanted = frozenset(job.id for job in group if (job.crew or job.hired) and only in (None, job))
        if not wanted:
            continue
        done, sampled = _follow(msgpack.encode(_with_only(campaign, group)), wanted)
        for job, chance in done.items():
            chances[job] = _rounded(chance, is_sampled=job in sampled)
            within_reach = ready.get(job, NEVER) <= campaign.deadline.at
            if job in sampled and within_reach:
                chances[job] = max(chances[job], _SLIM)
    return chances


def _rounded(chance: float, *, is_sampled: bool) -> float:
    """A sum of chances without its rounding error, and short of certainty if it rests on a sample."""
    most = 1 - _SLIM if is_sampled else 1.0
    return min(round(chance, 9), most)


def of_arriving(game: Game, ship: Ship) -> float | None:
    """The chance that a voyage ends by the deadline, if the ship goes on as soon as it can make it."""
    campaign = game.campaign
    if not (campaign.deadline and ship.voyage) or ship.voyage.routine:
        return None
    if ship.voyage.awaits_check:  # it may yet be a misjump
        return None
    if ship.voyage.misjump:
        return 0.0
    if _gets_there(game, ship):
        arrives = _arrival(game, ship)
        return prod(each.chance_of_lasting(campaign.clock, arrives) for each in campaign.countdowns)
    if not (work := _bearing_on(campaign, ship)):
        return 0.0
    ids = frozenset(job.id for job in work)
    return _follow_voyage(msgpack.encode(_with_only(campaign, work)), ids, ship.id)


def of_getting_away(game: Game, ship: Ship) -> float | None:
    """The chance that a ship which cannot yet leave will be able to before a range runs out."""
    campaign = game.campaign
    ranges = [each for each in campaign.countdowns if each.earliest]
    if not ranges or ship.place == "jump" or condition.can_get_away(ship):
        return None
    chance = sum(
        chance * prod(each.chance_of_lasting(campaign.clock, clock) for each in ranges)
        for clock, chance in times_of_getting_away(game, ship).items()
    )
    return _rounded(chance, is_sampled=True)


def times_of_getting_away(game: Game, ship: Ship) -> dict[int, float]:
    """For each minute up to the deadline, the chance that the ship is first able to leave then."""
    if not (work := _bearing_on(game.campaign, ship)):
        return {}
    ids = frozenset(job.id for job in work)
    return _follow_getaway(msgpack.encode(_with_only(game.campaign, work)), ids, ship.id)


def _bearing_on(campaign: Campaign, ship: Ship) -> list[Job]:
    """The ship's jobs, and those that share people or parts with them."""
    tied: set[int] = set()
    for group in _groups(campaign):
        if any(job.ship == ship.id for job in group):
            tied.update(job.id for job in group)
    return [job for job in campaign.jobs if job.id in tied]


def _gets_there(game: Game, ship: Ship) -> bool:
    """Whether the ship arrives in time with no more repairs."""
    deadline = game.campaign.deadline
    return _arrival(game, ship) <= (deadline.at if deadline else NEVER - 1)


def _arrival(game: Game, ship: Ship) -> int:
    """When the ship would arrive with no more repairs."""
    voyage = ship.voyage
    now = game.campaign.clock
    if not voyage:
        return NEVER
    if voyage.arrives is None:
        time = voyages.time_for(voyage.left, voyages.multiplier(game, ship))
        return NEVER if condition.cannot(ship, "jump") else now + time
    times = voyages.multiplier(game, ship, voyage.drive) if voyage.drive else voyage.multiplier
    if times == voyage.multiplier:
        return voyage.arrives
    return now + voyages.time_for(voyage.way_left(now), times)


class _Arriving(Branching):
    """Follows the repairs only until the ship can get there in time, and adds up the chance of that."""

    def __init__(self, saved: bytes, work: frozenset[int], ship: int) -> None:
        super().__init__(saved, work)
        self._bound = ship
        self.arrived = 0.0

    def _is_decided(self) -> bool:
        return _gets_there(self, self.ship_with(self._bound))

    def _go_on(self) -> None:
        if self._work_until_a_roll():
            self._keep_playing()
        elif self._is_decided():
            self.arrived += self._chance * self._chance_of_time(_arrival(self, self.ship_with(self._bound)))


class _Leaving(Branching):
    """Follows the repairs only until the ship can get away, and notes when that is."""

    def __init__(self, saved: bytes, work: frozenset[int], ship: int) -> None:
        super().__init__(saved, work)
        self._held = ship
        self.times: defaultdict[int, float] = defaultdict(float)

    def _is_decided(self) -> bool:
        return condition.can_get_away(self.ship_with(self._held))

    def _go_on(self) -> None:
        if self._work_until_a_roll():
            self._keep_playing()
        elif self._is_decided() and escape.has_fuel(self, self.ship_with(self._held)):
            self.times[self.campaign.clock] += self._chance


@lru_cache(maxsize=32)
def _follow_getaway(saved: bytes, work: frozenset[int], ship: int) -> dict[int, float]:
    branching = _Leaving(saved, work, ship)
    branching.follow()
    return dict(branching.times)


@lru_cache(maxsize=32)
def _follow_voyage(saved: bytes, work: frozenset[int], ship: int) -> float:
    branching = _Arriving(saved, work, ship)
    branching.follow()
    return _rounded(branching.arrived, is_sampled=bool(branching.sampled))


@lru_cache(maxsize=256)
def _follow(saved: bytes, wanted: frozenset[int]) -> tuple[dict[int, float], set[int]]:
    """Most commands leave most of the work as it was, so answers are kept."""
    branching = Branching(saved, wanted)
    branching.follow()
    return branching.done, branching.sampled


def may_be_lifted(campaign: Campaign) -> bool:
    """Whether a repair could end the first countdown, and so buy time for every other job."""
    return bool(campaign.deadline and campaign.deadline.ship is not None)


def _groups(campaign: Campaign) -> list[list[Job]]:
    """Jobs that share no people and no parts are followed apart, which takes far fewer branches."""
    if may_be_lifted(campaign):
        return [campaign.jobs]
    if any(job.crew and not job.urgent for job in campaign.jobs):
        return [campaign.jobs]  # it waits on upkeep, which anyone who is free may do
    getting_parts = {job.ship for job in campaign.jobs if job.makes}
    groups: list[set[tuple[str, int]]] = []
    for job in campaign.jobs:
        ties = {("job", job.id), *(("person", id) for id in job.crew)}
        if job.ship in getting_parts:
            ties.add(("parts", job.ship))
        tied = [group for group in groups if group & ties]
        groups = [*(group for group in groups if not group & ties), ties.union(*tied)]
    return [[job for job in campaign.jobs if ("job", job.id) in group] for group in groups]


def _with_only(campaign: Campaign, group: list[Job]) -> Campaign:
    """The campaign without what cannot bear on these jobs."""
    ships = {job.ship for job in group}
    crew = {id for job in group for id in job.crew}
    stands_alone = not may_be_lifted(campaign) and all(job.urgent for job in group if job.crew)
    if not stands_alone:
        ships = {ship.id for ship in campaign.ships}
    part = Campaign(
        ruleset=campaign.ruleset,
        settings=campaign.settings,
        secrets=Secrets(),
        house=campaign.house,
        clock=campaign.clock,
        ships=[
            _past_its_jump_rolls(_with_trouble_for(ship, group))
            for ship in campaign.ships
            if ship.id in ships
        ],
        people=[
            replace(person, stints=[], auto_roll=False)
            for person in campaign.people
            if person.id in crew or person.ship is None or person.ship in ships
        ],
        jobs=group,
        deadline=campaign.deadline,
        later_deadlines=campaign.later_deadlines,
        last_job=campaign.last_job,
        modifiers=campaign.modifiers,
        open_roll=campaign.open_roll,
    )
    return _without_upkeep(part) if stands_alone and not _upkeep_matters(part, crew) else part


def _upkeep_matters(campaign: Campaign, crew: set[int]) -> bool:
    """Whether upkeep affects jobs that go ahead of it: by using up someone's hours, or through trouble."""
    assert campaign.deadline is not None
    now = campaign.clock
    span = campaign.deadline.at - campaign.clock
    return any(ship.trouble for ship in campaign.ships) or any(
        hours.time_to_put_in(person, now, span) > span for person in campaign.people if person.id in crew
    )


def _without_upkeep(campaign: Campaign) -> Campaign:
    """The campaign with no upkeep and no count of hours, so that far more branches are alike."""
    ships = [replace(ship, order=0) for ship in campaign.ships]
    return replace(campaign, ships=ships, people=[replace(each, pushing=True) for each in campaign.people])


def _past_its_jump_rolls(ship: Ship) -> Ship:
    """What a jump may do to the ship is no more foreseen than a breakdown is."""
    if not ship.voyage:
        return ship
    voyage = replace(ship.voyage, awaits_check=False, awaits_plot=False, ends_hard=False)
    return replace(ship, voyage=voyage)


def _with_trouble_for(ship: Ship, group: list[Job]) -> Ship:
    """The ship, with its trouble only if the jobs need that system or the parts that it would take."""
    trouble = ship.trouble
    if trouble and any(job.missing or trouble.system in (job.system, job.shop) for job in group):
        return ship
    return replace(ship, trouble=None)
