"""Downtime: what the crew does under standing orders."""

from rules.game import Game
from rules.model.campaign import Skip
from rules.model.job import Job
from rules.model.person import Person
from rules.model.ship import STANDARD, Ship, System
from rules.work import jobs, parts, repairs, skills, sourcing

HOPELESS = 0.1
RESTOCK_BELOW = 0.75


def follow_orders(game: Game, skip: Skip) -> bool:
    """Returns whether any job has a new crew."""
    crews = [job.crew for job in game.campaign.jobs]
    for ship in game.campaign.ships:
        _restock(game, ship, skip)
        hands = game.aboard(ship)
        if not hands:
            continue
        open_jobs = {
            job.system: job for job in game.campaign.jobs if job.ship == ship.id and job.kind in jobs.MENDING
        }
        for system in ship.systems:
            if system.damage != "none" or system.heavy_rig or system.light_rig:
                _choose_method(game, ship, system, open_jobs.get(system.id), hands)
        for job in game.campaign.jobs:
            if job.ship != ship.id or job.hired:
                continue
            if ship.parts and 0 < job.missing <= len(parts.scrap_for(ship, job)) and jobs.is_vital(game, job):
                parts.fit_scrap(game, ship, job)
            if not job.missing:
                _choose_crew(game, ship, job, hands)
    return crews != [job.crew for job in game.campaign.jobs]


def _restock(game: Game, ship: Ship, skip: Skip) -> None:
    if not ship.in_port(STANDARD):
        return
    price, budget = parts.restock_price(game, ship), game.campaign.orders.budget
    affordable = price <= game.campaign.credits and (budget is None or skip.spent + price <= budget)
    leaving_low = ship.calling and parts.stock_chance(ship) < RESTOCK_BELOW
    if affordable and (leaving_low or parts.short_jobs(game, ship)):
        skip.spent += price
        parts.restock(game, ship)


def _is_hopeful(game: Game, job: Job, hands: list[Person]) -> bool:
    return any(jobs.chance(game, job, person) >= HOPELESS for person in hands)


def _choose_method(game: Game, ship: Ship, system: System, job: Job | None, hands: list[Person]) -> None:
    """Keep a job that can be done. Otherwise repair if that can be done, and failing that, rig."""

    if job and job.hired:
        return
    if job and not (job.missing or jobs.blocked(ship, job)) and _is_hopeful(game, job, hands):
        return
    for how in repairs.ways_to_mend(system):
        if job and job.kind == how:
            continue
        row = repairs.method(game, system, how)
        if row.port_only and ship.place != "port":
            continue
        if repairs.shortfall(game, ship, system, how):
            continue
        target = game.target(jobs.step_here(ship, row.step, row.port_only))
        if skills.best_chance(game, hands, system.trade, ship, target, system=system.id) >= HOPELESS:
            repairs.begin(game, ship, system, how)
            return


def _choose_crew(game: Game, ship: Ship, job: Job, hands: list[Person]) -> None:
    """Keep a crew that has a fair chance. Otherwise it is all hands, or nobody."""
    lead = jobs.lead(game, job)
    if lead and jobs.chance(game, job, lead) >= HOPELESS:
        return
    crew = [person.id for person in hands] if _is_hopeful(game, job, hands) else []
    if crew != job.crew:
        job.crew, job.pinned = crew, []
        sourcing.tell_crew(game, ship, job)


def why_stuck(game: Game, job: Job) -> str:
    ship = game.ship_with(job.ship)
    if not (reason := jobs.held_up(game, job)) or jobs.blocked(ship, job):
        return reason
    return "the odds are under 10%" if game.aboard(ship) else "nobody is aboard"
