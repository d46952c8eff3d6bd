"""Downtime: what the crew does under standing orders."""

from rules.game import Game
from rules.model.campaign import Skip
from rules.model.job import Job
from rules.model.person import Person
from rules.model.ship import STANDARD, Ship, System
from rules.port import mending
from rules.ship import condition
from rules.work import jobs, parts, repairs

HOPELESS = 0.1
"""The crew does not try a roll whose chance is less than this."""
RESTOCK_BELOW = 0.75
"""Spares are bought once the chance of finding a part in the cache is less than this."""


def follow_orders(game: Game, skip: Skip, ships: list[Ship]) -> bool:
    """Restock, and set to work aboard these ships. Returns whether a waiting roll has gained a crew."""
    restock(game, skip)
    can_roll = False
    for ship in ships:
        ailing = condition.ailing(ship)
        if not (ailing or game.campaign.jobs):
            continue
        hands = game.aboard(ship)
        if hands and _set_to_work(game, ship, ailing, hands):
            can_roll = True
    return can_roll


def _set_to_work(game: Game, ship: Ship, ailing: list[System], hands: list[Person]) -> bool:
    """Begin repairs, crew the jobs and make do with scrap. Returns whether a roll has gained a crew."""
    own = game.jobs_of(ship)
    to_crew = [job for job in own if _needs_looking_at(ship, job)]
    hopeful = {job.id for job in to_crew if _is_hopeful(game, job, hands)}
    mending_jobs = {job.system: job for job in own if job.kind in jobs.MENDING}
    has_begun = False
    for system in ailing:
        job = mending_jobs.get(system.id)
        if job and _is_in_hand(ship, job, hopeful):
            continue
        if _try_another_way(game, ship, system, job, hands):
            has_begun = True
    if has_begun:
        return False  # that is news, and so the orders are gone through again
    can_roll = False
    for job in to_crew:
        crew = hands if job.id in hopeful else []
        has_changed = _choose_crew(game, ship, job, crew)
        if has_changed and not job.left:
            can_roll = True
    if ship.parts:
        _fit_scrap_to_vital_jobs(game, ship, own)
    return can_roll


def _needs_looking_at(ship: Ship, job: Job) -> bool:
    """A job that has its crew, and only waits for a port, is looked at again when it gets there."""
    if job.hired or job.missing or job.unpaid:
        return False
    return not (job.crew and jobs.blocked(ship, job))


def _is_in_hand(ship: Ship, job: Job, hopeful: set[int]) -> bool:
    """Whether port hands have the job, or the crew can get on with it and has a fair chance."""
    return job.hired or (job.id in hopeful and not jobs.blocked(ship, job))


def _fit_scrap_to_vital_jobs(game: Game, ship: Ship, own: list[Job]) -> None:
    for job in own:
        scrap_is_enough = 0 < job.missing <= len(parts.scrap_for(ship, job))
        if scrap_is_enough and jobs.is_vital(game, job):
            parts.fit_scrap(game, ship, job)


def may_spend(game: Game) -> int:
    """The most that downtime which began now could spend on restocking, with no more income."""
    campaign = game.campaign
    budget = campaign.orders.budget
    left = campaign.credits
    if budget is not None:
        left = min(left, budget - campaign.orders.spent)
    return max(left, 0)


def restock(game: Game, skip: Skip) -> None:
    """Buy spares for every ship in port that needs them: the purse is shared, so any may afford them."""
    for ship in game.campaign.ships:
        if ship.in_port(STANDARD):
            _restock(game, ship, skip)


def _restock(game: Game, ship: Ship, skip: Skip) -> None:
    is_low = ship.in_service and parts.stock_chance(ship) < RESTOCK_BELOW
    if not (is_low or parts.short_jobs(game, ship)):
        return
    price = parts.restock_price(game, ship)
    budget = game.campaign.orders.budget
    if price <= game.campaign.credits and (budget is None or skip.spent + price <= budget):
        skip.spent += price
        parts.restock(game, ship)


def _is_hopeful(game: Game, job: Job, hands: list[Person]) -> bool:
    return any(jobs.chance(game, job, person) >= HOPELESS for person in hands)


def _try_another_way(game: Game, ship: Ship, system: System, job: Job | None, hands: list[Person]) -> bool:
    """Repair if that can be done, and failing that, rig. Returns whether either was begun."""
    for how in repairs.ways_to_mend(system):
        if job and job.kind == how:
            continue
        if repairs.method(game, system, how).port_only and ship.place != "port":
            continue
        if repairs.shortfall(game, ship, system, how):
            continue
        if _is_hopeful(game, mending.as_begun(game, ship, system, how), hands):
            repairs.begin(game, ship, system, how)
            return True
    return False


def _choose_crew(game: Game, ship: Ship, job: Job, hands: list[Person]) -> bool:
    """Keep a crew that has a fair chance, or else put these on it. Returns whether it has changed."""
    crew = [person.id for person in hands]
    if crew == job.crew:
        return False
    lead = jobs.lead(game, job)
    if lead and jobs.chance(game, job, lead) >= HOPELESS:
        return False
    job.crew = crew
    job.pinned = []
    jobs.tell_crew(game, ship, job)
    return True


def why_stuck(game: Game, job: Job) -> str:
    ship = game.ship_with(job.ship)
    if job.unpaid:
        return f"until you buy its plating for {game.book.money(job.unpaid)}"
    reason = jobs.held_up(game, job)
    if not reason or jobs.blocked(ship, job):
        return reason
    return f"the odds are under {HOPELESS:.0%}" if game.aboard(ship) else "nobody is aboard"
