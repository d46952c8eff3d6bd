"""Downtime: what the crew does under standing orders, and the digest of it."""

from collections import Counter

from rules import jobs, parts, repairs, skills, travel, upkeep
from rules.calendar import DAY
from rules.game import Game
from rules.state import STANDARD, Job, Person, Ship, Skip, System

HOPELESS = 0.1
RESTOCK_BELOW = 0.75


def follow_orders(game: Game, skip: Skip) -> None:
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
            if job.ship == ship.id and not (job.hired or job.missing):
                _choose_crew(game, ship, job, hands)


def call_at_port(game: Game, ship: Ship) -> None:
    """At dawn: put in every so many days, and leave when the call is over."""
    orders = game.campaign.orders
    if not (orders.port_every and ship.in_service):
        return
    day = game.campaign.clock // DAY % orders.port_every
    if day == 0 and ship.place != "port":
        travel.go(game, ship, "port", orders.port)
        ship.calling = True
    elif ship.calling and day >= orders.port_days:
        travel.go(game, ship, "space")


def _restock(game: Game, ship: Ship, skip: Skip) -> None:
    if not ship.in_port(STANDARD):
        return
    price, budget = parts.restock_price(game, ship), game.campaign.orders.budget
    affordable = price <= game.campaign.credits and (budget is None or skip.spent + price <= budget)
    leaving_low = ship.calling and parts.stock_chance(ship) < RESTOCK_BELOW
    if affordable and (leaving_low or parts.short_jobs(game, ship)):
        skip.spent += price
        parts.restock(game, ship)


def _best_chance(game: Game, ship: Ship, hands: list[Person], craft: str, target: int) -> float:
    if not target:
        return 1.0
    return game.chance(max([skills.skill_for(game, person, craft, ship).rating for person in hands]), target)


def _choose_method(game: Game, ship: Ship, system: System, job: Job | None, hands: list[Person]) -> None:
    """Keep a job that can be done. Otherwise repair if that can be done, and failing that, rig."""

    def worth_trying(target: int) -> bool:
        return _best_chance(game, ship, hands, system.trade, target) >= HOPELESS

    if job and not (job.missing or jobs.blocked(ship, job)) and worth_trying(jobs.target(game, job)):
        return
    for how in repairs.ways_to_mend(system):
        if job and job.kind == how:
            continue
        row = repairs.method(game, system, how)
        if row.port_only and ship.place != "port":
            continue
        if repairs.shortfall(game, ship, system, how):
            continue
        if worth_trying(game.target(jobs.step_here(ship, row.step, row.port_only))):
            repairs.begin(game, ship, system, how)
            return


def _choose_crew(game: Game, ship: Ship, job: Job, hands: list[Person]) -> None:
    """Keep a crew that has a fair chance. Otherwise it is all hands, or nobody."""
    lead = jobs.lead(game, job)
    if lead and jobs.chance(game, job, lead) >= HOPELESS:
        return
    hopeful = _best_chance(game, ship, hands, job.craft, jobs.target(game, job)) >= HOPELESS
    crew = [person.id for person in hands] if hopeful else []
    if crew != job.crew:
        job.crew, job.pinned = crew, []
        game.changed = True


def why_stuck(game: Game, job: Job) -> str:
    ship = game.ship_with(job.ship)
    if not (reason := jobs.held_up(game, job)) or jobs.blocked(ship, job):
        return reason
    return "the odds are under 10%" if game.aboard(ship) else "nobody is aboard"


def digest(game: Game, skip: Skip, wear_before: dict[int, int]) -> None:
    """Sum up, from the public events alone."""
    events = [event for event in game.events if not event.secret]
    spent = -sum(int(event.facts["amount"]) for event in events if event.line == "pay")
    game.tell("digest", time=game.campaign.clock - skip.began, spent=spent, balance=game.campaign.credits)
    for ship in game.campaign.ships:
        own = [event for event in events if event.ship is ship]
        kinds, wear = Counter(event.kind for event in own), upkeep.wear(ship)
        game.tell(
            "digest.ship"
            if kinds["potential_breakdown"] or kinds["repaired"] or kinds["rigged"]
            else "digest.quiet",
            ship,
            scares=kinds["potential_breakdown"],
            breakdowns=kinds["breakdown"],
            repaired=kinds["repaired"] + kinds["fixed"],
            rigged=kinds["rigged"],
        )
        if wear != wear_before[ship.id]:
            game.tell("digest.wear", ship, before=wear_before[ship.id], wear=wear)
        if upkeep.is_neglected(ship) and ship.in_service:
            game.tell("digest.neglected", ship)
        elif ship.in_service and upkeep.multiple(ship) < (order := upkeep.ordered_multiple(game, ship)):
            game.tell("digest.short", ship, times=upkeep.multiple(ship), order=order)
        if ship.overhaul_due <= game.campaign.clock and not ship.stay:
            game.tell("digest.overhaul", ship)
        for event in own:
            if event.line == "fault.effect":
                game.tell("digest.fault", ship, None, "", **event.facts)
    for job in game.campaign.jobs:
        if reason := why_stuck(game, job):
            game.tell("digest.stuck", game.ship_with(job.ship), job=job.title, why=reason)
