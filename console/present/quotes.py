"""What can be done here, each with its terms or the reason why not. Menus and reports both list these."""

from msgspec import Struct

from rules import lookup
from rules.base.chance import percentage
from rules.base.text import counted
from rules.commands import Command
from rules.commands.faults import Fix
from rules.commands.market import PayOff
from rules.commands.parts import BuyParts, Fabricate, FitScrap, Remanufacture, Restock, Salvage, Strip
from rules.commands.ships import LayUp
from rules.commands.work import Mend
from rules.commands.yard import Overhaul, Rebuild, Restore
from rules.finance import mortgage, purse
from rules.hazards import faults
from rules.mechanics import checks
from rules.model import calendar
from rules.model.job import Job
from rules.model.ship import System
from rules.port import travel
from rules.view import View
from rules.work import jobs, pace, parts, repairs, skills, sourcing, yard
from rules.work.sourcing import Need


class Choice(Struct):
    key: str
    label: str
    time: str
    odds: str
    cost: str
    command: Command
    why_not: str = ""
    note: str = ""

    def __post_init__(self) -> None:
        if self.why_not:
            self.odds = "cannot"


def _best_odds(view: View, craft: str, target: int, job: Job | None = None) -> str:
    """For the job's own lead, or else the best person aboard."""
    game, ship = view.game, view.game.ship
    person = (job and jobs.lead(game, job)) or skills.best_at(game, game.aboard(ship), craft, ship)
    if not person:
        return view.snapshot.difficulty(target)
    return f"{percentage(game.chance(skills.check_for(game, person, craft, ship, target)))} {person.name}"


def _range(least: int, unit: str) -> str:
    """From all ones to all sixes."""
    return f"{least}–{6 * least} {unit}"


def _job_odds(view: View, job: Job) -> str:
    """With its pace, and all else that bears on this job alone."""
    game, ship = view.game, view.game.ship
    person = jobs.lead(game, job) or skills.best_at(game, game.aboard(ship), job.craft, ship, job.system)
    if not person:
        return view.snapshot.difficulty(jobs.target(game, job) or 1)
    return f"{percentage(jobs.chance(game, job, person))} {person.name}"


def _as_begun(view: View, system: System, how: repairs.How, job: Job | None) -> Job:
    """The job that choosing this method would leave open."""
    if job and job.kind == how:
        return job
    other = repairs.draft(view.game, view.game.ship, system, how)
    if job:
        repairs.take_over(view.game, other, job)
    return other


def mending(view: View, system: System) -> list[Choice]:
    game, ship, found = view.game, view.game.ship, []
    job = repairs.job_on(game, ship, system)
    for how in reversed(repairs.ways_to_mend(system)):
        row, dice = repairs.method(game, system, how), repairs.estimate(game, ship, system, how)
        target = game.target(jobs.step_here(ship, row.step, row.port_only))
        short, is_open = repairs.shortfall(game, ship, system, how), job and job.kind == how
        begun = _as_begun(view, system, how, job)
        after = (
            "+1 wear until it is repaired" if system.damage == "heavy" else "it works, and shows as rigged"
        )
        found.append(
            Choice(
                "j" if how == "rig" else "r",
                f"{'Jury-rig' if how == 'rig' else 'Repair'}{' (now)' if is_open else ''}",
                calendar.hours(begun.left),
                _job_odds(view, begun),
                counted(dice.parts, "part") + (f", {short} short" if short else ""),
                Mend(system.id, how),
                ("That can be done only in port." if row.port_only and not ship.in_port() else ""),
                f"{view.snapshot.difficulty(target)}; "
                f"{after if how == 'rig' else 'it leaves the system sound'}.",
            )
        )
    return found


def ways_out(view: View, need: Need, donor_turn: int = 0) -> list[Choice]:
    game, ship, count = view.game, need.ship, need.count
    job, kind = (str(need.job.id), None) if need.job else (None, need.kind)
    donors = sourcing.donors(game, need)
    donor = donors[donor_turn % len(donors)] if donors else None
    taken = min(count, sourcing.spare_in(game, ship, donor)) if donor else count
    wreck = sourcing.richest_wreck(game, ship)
    free = min(count, wreck.undamaged) if wreck else 0
    hard, price = game.target(checks.VERY_DIFFICULT), parts.part_price(game, ship) * count
    risky = donor and sourcing.is_damaged_section(donor)

    def making(key: str, label: str, command: Command, step: int, note: str) -> Choice:
        odds = _best_odds(view, f"make-{need.kind}", game.target(step))
        return Choice(
            key,
            label,
            _range(sourcing.MAKE_DICE * count, "h"),
            odds,
            "",
            command,
            sourcing.no_shop(game, need),
            note,
        )

    found = [
        Choice(
            "s",
            f"Strip {donor.name if donor else 'a system'}",
            "0–5 h each" if risky else _range(sourcing.STRIP_UNIT * taken, "min"),
            _best_odds(view, need.craft, hard, need.job) if risky else "sure",
            f"{donor.name} out" if donor else "",
            Strip(donor.id if donor else "", job=job, kind=kind),
            "" if donor else f"No other system has {need.kind} parts to give.",
            f"It is damaged, so each of {counted(taken, 'part')} has one hard try. It stops either way."
            if risky
            else f"Gives {counted(taken, 'part')}, and leaves it heavily damaged.",
        ),
        Choice(
            "w",
            f"Salvage {wreck.name if wreck else 'a wreck'}",
            "at once" if free else "0–5 h each",
            f"{free} sure" if free else _best_odds(view, need.craft, hard, need.job),
            "",
            Salvage(job=job, kind=kind, count=free or None),
            "" if wreck and wreck.undamaged + wreck.damaged else "There is no wreck here with parts in it.",
            f"{wreck.undamaged} in undamaged sections are free; {wreck.damaged} more get one try each."
            if wreck
            else "",
        ),
        making(
            "f",
            "Fabricate",
            Fabricate(job=job, kind=kind),
            checks.DIFFICULT,
            "One roll a part. A miss wastes the time.",
        ),
        making(
            "r",
            "Remanufacture",
            Remanufacture(job=job, kind=kind),
            checks.MODERATE,
            "Easier, but the system gains wear.",
        ),
        Choice(
            "b",
            f"Buy {counted(count, 'part')}",
            "at once",
            "sure",
            game.book.money(price),
            BuyParts(job=job, kind=kind),
            parts.none_for_sale(game, ship) or purse.too_dear(game, price),
        ),
        restocking(view),
    ]
    if need.job and need.job.kind == "fault":  # the cache holds nothing for a fault
        found = fixing(view, need.job) if ship.in_port() else found[:-2]
    if need.job and (scrap := parts.scrap_for(ship, need.job)[:count]):
        label, wear = f"Fit {counted(len(scrap), 'substandard part')}", game.settings.substandard_wear
        note = "It is aboard already, but the system gains wear until an overhaul."
        found.append(Choice("u", label, "at once", "sure", f"+{wear} wear", FitScrap(job), note=note))
    return found


def ways_out_for(view: View, job: int) -> list[Choice]:
    return ways_out(view, sourcing.need_of(view.game, lookup.job(view.game, job)))


def restocking(view: View) -> Choice:
    game, ship = view.game, view.game.ship
    cost, full = parts.restock_price(game, ship), not (ship.cache_used or parts.short_jobs(game, ship))
    why_not = parts.none_for_sale(game, ship) or "The cache is full." * full or purse.too_dear(game, cost)
    price = game.book.money(cost)
    return Choice(
        "k", "Restock the cache", "at once", "sure", price, Restock(), why_not, "It ends any shortage."
    )


def fixing(view: View, job: Job) -> list[Choice]:
    game, ship = view.game, view.game.ship
    fault = next(each for each in ship.faults if each.id == job.subject)
    quote, why_not = fault.quote * bool(job.missing), ("" if ship.in_port() else "That needs a port.")
    usual = pace.changed(game, job, "usual").left  # hired hands neither take care nor rush

    def way(key: str, label: str, work: int, odds: str, cost: int, command: Fix) -> Choice:
        obstacle = why_not or purse.too_dear(game, cost)
        return Choice(
            key, label, calendar.hours(work), odds, game.book.money(cost), command, obstacle, fault.effect
        )

    by_crew = way("c", "Parts; the crew fits them", job.left, _job_odds(view, job), quote, Fix(fault.id))
    by_hands = way(
        "h", "Hire port hands", usual, "sure", quote + faults.hire_cost(game, usual), Fix(fault.id, hire=True)
    )
    return ([by_crew] if job.missing else []) + ([] if job.hired else [by_hands])


def yard_work(view: View, goal: int, system: System | None = None) -> list[Choice]:
    """`goal` is the wear that rebuilds are quoted to, for the one system or else the whole ship."""
    game, ship = view.game, view.game.ship
    busy = f"The {ship.stay.kind} is done on {view.snapshot.now.when(ship.stay.until)}." if ship.stay else ""

    def quoted(
        key: str,
        label: str,
        quote: yard.Quote,
        command: Command,
        note: str,
        odds: str = "sure",
        why: str = "",
    ) -> Choice:
        time = counted(quote.weeks, "week") if quote.weeks else "2–12 weeks"
        why_not = busy or why or quote.obstacle or purse.too_dear(game, quote.cost)
        return Choice(key, label, time, odds, game.book.money(quote.cost), command, why_not, note)

    due = (
        f"Due {calendar.date(ship.overhaul_due, game.settings)}. It ends nursing, "
        f"and clears light rigs and reworked parts."
    )
    wears = yard.rebuild_wears([system] if system else ship.systems, goal)
    only, low = (
        (system.id,) if system else (),
        "" if wears else f"No rebuild would bring that below wear {goal + 1}.",
    )
    scope = (
        f"{system.name if system else counted(len(wears), 'system')} down to wear "
        f"{max(wears.values(), default=goal)}."
    )
    odds, prospect = _rebuild_prospect(view, wears)
    worth, severe = yard.likely_worth(ship), any(each.damage == "severe" for each in ship.systems)
    found = [
        quoted("o", "Yard overhaul", yard.overhaul_quote(game, ship, by_crew=False), Overhaul(), due),
        quoted(
            "c",
            "Crew overhaul",
            yard.overhaul_quote(game, ship, by_crew=True),
            Overhaul(crew=True),
            due,
        ),
        quoted(
            "r",
            f"Yard rebuild to {goal}",
            yard.rebuild_quote(game, ship, wears, by_crew=False),
            Rebuild(goal, only),
            scope,
            why=low,
        ),
        quoted(
            "e",
            f"Crew rebuild to {goal}",
            yard.rebuild_quote(game, ship, wears, by_crew=True),
            Rebuild(goal, only, crew=True),
            f"{scope} {prospect}",
            odds,
            low,
        ),
        quoted(
            "s",
            "Restore the ship",
            yard.restore_quote(game, ship, worth),
            Restore(str(worth)),
            f"{yard.RESTORE_PERCENT}% of what it was worth, taken here as {game.book.money(worth)}.",
            why="" if severe else "There is no severe damage.",
        ),
        restocking(view),
        Choice(
            "l",
            "Return to service" if ship.laid_up else "Lay up",
            "at once",
            "",
            "",
            LayUp(ship.laid_up),
            "" if ship.laid_up else travel.cannot_lay_up(ship),
            "Laid up, it needs no upkeep and makes no wear checks.",
        ),
    ]
    if loan := ship.mortgage:
        left = f"{counted(loan.payments_left, 'payment')} of {game.book.money(loan.monthly)} to go."
        cost = mortgage.payoff(loan)
        why_not = purse.too_dear(game, cost)
        found.append(
            Choice("m", "Pay off the mortgage", "at once", "", game.book.money(cost), PayOff(), why_not, left)
        )
    return found


def _rebuild_prospect(view: View, wears: dict[str, int]) -> tuple[str, str]:
    """The odds of the crew's one roll, and what will probably come of it."""
    game, ship = view.game, view.game.ship
    person, targets = yard.rebuilder(game, ship), yard.rebuild_targets(ship, wears).values()
    if not (person and targets):
        return "", ""
    every, some = (
        game.chance(skills.check_for(game, person, "rebuild", ship, target))
        for target in (max(targets), min(targets))
    )
    partly = f", {percentage(some - every)} that only some do" if some > every else ""
    return (
        f"{percentage(every)} {person.name}",
        f"One roll serves all: {percentage(every)} that all come right{partly}, "
        f"and {percentage(1 - some)} that the time and money are lost.",
    )


def usual_goal(view: View) -> int:
    return max(view.snapshot.the_ship().wear - 2, 1)
