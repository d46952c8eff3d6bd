"""Paying port hands to mend one system, or everything."""

from msgspec import Struct
from msgspec.structs import replace

from rules.base.refusal import Refusal
from rules.events.yard import YardBilled
from rules.finance import purse
from rules.game import Game
from rules.hazards import faults
from rules.model.job import Job
from rules.model.job_details import RepairDetails
from rules.model.ship import Estimate, Fault, Part, Ship, Source, System
from rules.port import replacement
from rules.work import jobs, parts, repairs
from rules.work.labour import hired
from rules.work.repairs import How


class BillLine(Struct, frozen=True):
    subject: System | Fault
    title: str
    cost: int
    minutes: int
    obstacle: str


def as_begun(game: Game, ship: Ship, system: System, how: How) -> Job:
    """The job that choosing this method would leave open."""
    job = repairs.job_on(game, ship, system)
    if job and job.kind == how:
        return job
    other = repairs.draft(game, ship, system, how)
    if job:
        repairs.take_over(game, other, job)
    return other


def _rig_beneath(system: System, how: str) -> Estimate | None:
    """Hired hands who repair light damage also repair a heavy rig that lies under it."""
    both = how == "repair" and system.damage == "light" and system.heavy_rig
    return system.estimates.get(repairs.HEAVY_REPAIR) if both else None


def repair_line(game: Game, ship: Ship, system: System, how: How = "repair") -> BillLine:
    """What hired hands ask to mend a system. They bring their own parts, whatever is in the cache."""
    job = as_begun(game, ship, system, how)
    part_price = parts.part_price(game, ship)
    count = job.parts
    minutes = hired.time_for(game, job)
    cost = hired.fee_for(game, ship, job, count * part_price)
    if rig := _rig_beneath(system, how):
        row = game.book.repairs[repairs.HEAVY_REPAIR]
        cost += hired.fee(
            game, rig.left, jobs.step_here(ship, row.step, row.port_only), rig.parts * part_price
        )
        count += rig.parts
        minutes += rig.left
    cost += repairs.plating_cost(game, system)
    obstacle = hired.no_hands(ship) or (parts.none_for_sale(game, ship) if count else "")
    return BillLine(
        subject=system, title=job.title, cost=cost + count * part_price, minutes=minutes, obstacle=obstacle
    )


def hire_repair(game: Game, ship: Ship, system: System, how: How) -> None:
    job = repairs.job_on(game, ship, system)
    if job and job.hired:
        raise Refusal(f"Hired hands have {job.title}.")
    line = repair_line(game, ship, system, how)
    game.forbid(line.obstacle)
    job = _hand_over(game, ship, system, how, line.cost)
    supplies = job.parts * parts.part_price(game, ship)
    fee = hired.fee_for(game, ship, job, supplies)
    assert job.terms is not None
    job.terms.fee = fee
    job.terms.advance = line.cost - supplies - fee


def _hand_over(game: Game, ship: Ship, system: System, how: How, cost: int) -> Job:
    job = as_begun(game, ship, system, how)
    old = repairs.job_on(game, ship, system)
    if job is not old:
        jobs.open_job(game, job, before=old)
        if old:
            repairs.shelve(game, ship, old)
    parts.give_back(ship, job)
    job.held = [Part("Yard spare", system.part_kind, "bought") for _ in range(job.parts)]
    job.unpaid = 0  # the plating is on their bill
    hired.engage(game, ship, job, cost, job.title)
    return job


def finish_repair(game: Game, ship: Ship, job: Job) -> None:
    """After a light repair, hired hands go on to the heavy rig beneath, which was on the same bill."""
    system = ship.system(job.system)
    was_light = job.details == RepairDetails(method="light-repair")
    if job.hired and was_light and system and repairs.HEAVY_REPAIR in system.estimates:
        rig = _hand_over(game, ship, system, "repair", 0)
        if job.terms:
            fee = max(job.terms.advance - rig.parts * parts.part_price(game, ship), 0)
            rig.terms = replace(job.terms, fee=fee, minutes=rig.left, advance=0)


def _replacement_line(game: Game, ship: Ship, system: System, used: bool) -> BillLine:
    source = _source(system, used)
    job = replacement.draft(game, ship, system, source)
    cost = replacement.price(game, ship, system, source) + replacement.hire_fee(game, ship, system, source)
    obstacle = hired.no_hands(ship) or replacement.obstacle(game, ship, system, source)
    return BillLine(
        subject=system, title=job.title, cost=cost, minutes=hired.time_for(game, job), obstacle=obstacle
    )


def _source(system: System, used: bool) -> Source:
    return replacement.in_hand(system) or ("used" if used else "new")


def fault_line(game: Game, ship: Ship, fault: Fault) -> BillLine:
    job = faults.job_for(game, ship, fault) or faults.draft(ship, fault)
    cost = hired.fee_for(game, ship, job, fault.quote)
    if job.missing:
        cost += fault.quote
    return BillLine(
        subject=fault,
        title=job.title,
        cost=cost,
        minutes=hired.time_for(game, job),
        obstacle=hired.no_hands(ship),
    )


def bill(game: Game, ship: Ship, *, used: bool = False) -> list[BillLine]:
    """All that hired hands could mend, and do not have yet."""
    lines = []
    for system in ship.systems:
        if (job := repairs.job_on(game, ship, system)) and job.hired:
            continue
        if replacement.can_replace(system):
            lines.append(_replacement_line(game, ship, system, used))
        elif repairs.ways_to_mend(system):
            lines.append(repair_line(game, ship, system))
    for fault in replacement.faults_to_fix(ship):
        job = faults.job_for(game, ship, fault)
        if not (job and job.hired):
            lines.append(fault_line(game, ship, fault))
    return lines


def obstacle(game: Game, lines: list[BillLine]) -> str:
    first = next((line.obstacle for line in lines if line.obstacle), "")
    return first or purse.too_dear(game, sum(line.cost for line in lines))


def mend_everything(game: Game, ship: Ship, *, used: bool) -> None:
    lines = bill(game, ship, used=used)
    if not lines:
        raise Refusal(f"{ship.name} has nothing more for hired hands to mend.")
    if not game.forced:  # each job records its own overruling
        game.forbid(obstacle(game, lines))
    game.tell(YardBilled(count=len(lines), cost=sum(line.cost for line in lines)), ship)
    for line in lines:
        if isinstance(line.subject, Fault):
            faults.arrange_fix(game, ship, line.subject, hire=True)
        elif replacement.can_replace(line.subject):
            replacement.begin(game, ship, line.subject, _source(line.subject, used), hire=True)
        else:
            hire_repair(game, ship, line.subject, "repair")
