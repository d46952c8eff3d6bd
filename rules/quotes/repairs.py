"""The ways to mend damage and faults, by the crew or by hired hands."""

from msgspec.structs import replace

from rules.base.text import counted
from rules.combat import strike, under_fire
from rules.commands import Command
from rules.commands.lot.faults import Fix
from rules.commands.ship.yard import MendEverything, Replace
from rules.commands.work import Mend
from rules.finance import purse
from rules.model import calendar
from rules.model.job import Job
from rules.model.ship import Fault, Source, System
from rules.model.tables.price_list import Drive
from rules.port import mending as hiring
from rules.port import replacement
from rules.quotes.choice import Choice, dice_span, job_odds
from rules.ship import figure_text, manpower, upkeep
from rules.view import View
from rules.work import jobs, repairs
from rules.work.repairs import How

_SOURCES = {
    "new": ("n", "Fit a new one"),
    "used": ("d", "Fit a used one"),
    "wreck": ("w", "Fit one from a wreck"),
}
"""The key and label for each source of a replacement."""


def mending(view: View, system: System) -> list[Choice]:
    """The ways to mend or replace a system. There are none while hired hands are at it."""
    game = view.game
    ship = view.the_ship
    job = repairs.job_on(game, ship, system)
    if job and job.hired:
        return []
    if replacement.can_replace(system):
        return _ways_to_replace(view, system)
    found = [_by_crew(view, system, how, job) for how in reversed(repairs.ways_to_mend(system))]
    if not under_fire.why_not(game, ship, system):
        found.append(_patching(view, system))
    if found and ship.in_port():
        found.append(_hiring(view, hiring.repair_line(game, ship, system)))
    return found


def _patching(view: View, system: System) -> Choice:
    game = view.game
    rules = strike.table(game).patch
    assert rules is not None
    job = under_fire.draft(game, view.the_ship, system)
    difficulty = view.snapshot.difficulty(jobs.target(game, job))
    return Choice(
        key="p",
        label="Patch under fire",
        time=calendar.hours(job.left),
        odds=job_odds(view, job),
        command=Mend(system.id, "patch"),
        note=f"{difficulty}, less the severity; it holds for {dice_span(rules.hours_dice, 'hours')}.",
    )


def _by_crew(view: View, system: System, how: How, open_job: Job | None) -> Choice:
    game = view.game
    ship = view.the_ship
    method = repairs.method(game, system, how)
    target = game.target(jobs.step_here(ship, method.step, method.port_only))
    label = "Jury-rig" if how == "rig" else "Repair"
    if open_job and open_job.kind == how:
        label += " (begun)"
    parts = counted(repairs.estimate(game, ship, system, how).parts, "part")
    if short := repairs.shortfall(game, ship, system, how):
        parts += f", {short} short"
    why_not = "That can be done only in port." if method.port_only and not ship.in_port() else ""
    if plating := repairs.plating_to_buy(game, system):
        label = "Buy plating, and repair"
        parts += f", {view.book.money(plating)}"
        why_not = purse.too_dear(game, plating)
    begun = hiring.as_begun(game, ship, system, how)
    return Choice(
        key="j" if how == "rig" else "r",
        label=label,
        time=calendar.hours(begun.left),
        odds=job_odds(view, begun),
        cost=parts,
        command=Mend(system.id, how),
        why_not=why_not,
        note=f"{view.snapshot.difficulty(target)}; {_outcome(system, how)}.",
    )


def _outcome(system: System, how: How) -> str:
    if how != "rig":
        return "it leaves the system sound"
    if system.damage == "heavy":
        return f"+{upkeep.JURY_RIG_WEAR} wear until it is repaired"
    return "it works, and shows as rigged"


def rig_warning(view: View, system: System) -> str:
    """What a rig's extra wear would cost: more upkeep, if the order follows wear, or else more trouble."""
    game = view.game
    ship = view.the_ship
    if system.damage != "heavy" or system.heavy_rig or "rig" not in repairs.ways_to_mend(system):
        return ""
    systems = [replace(each, heavy_rig=True) if each is system else each for each in ship.systems]
    rigged = replace(ship, systems=systems)
    was = manpower.ordered_multiple(game, ship)
    now = manpower.ordered_multiple(game, rigged)
    if now > was:
        hours = f"from {was * ship.rma:,} to {now * ship.rma:,} h a week"
        return f"Until the repair, a rig raises {upkeep.order_name(ship.order)} upkeep {hours}."
    if upkeep.effective_wear(game, rigged) > upkeep.effective_wear(game, ship):
        wear = upkeep.JURY_RIG_WEAR
        return f"Until the repair, a rig adds {wear} to the ship's wear, so trouble is likelier."
    return ""


def fixing(view: View, job: Job) -> list[Choice]:
    """The ways to get on with the job that fixes a fault."""
    game = view.game
    ship = view.the_ship
    fault = jobs.fault_of(ship, job)
    assert fault is not None
    found = []
    if job.missing:
        found.append(
            Choice(
                key="c",
                label="Buy parts for the crew to fit",
                time=calendar.hours(job.left),
                odds=job_odds(view, job),
                cost=view.book.money(fault.quote),
                command=Fix(fault.id),
                why_not=purse.too_dear(game, fault.quote) if ship.in_port() else "That needs a port.",
                note=fault.effect,
            )
        )
    if not job.hired:
        found.append(_hiring(view, hiring.fault_line(game, ship, fault)))
    return found


def _ways_to_replace(view: View, system: System) -> list[Choice]:
    game = view.game
    ship = view.the_ship
    aboard = replacement.in_hand(system)
    found = [
        _replacing(view, system, source)
        for source in ([aboard] if aboard else replacement.SOURCES)
        if not replacement.draft(game, ship, system, source).id
    ]
    if ship.in_port():
        found += [_hiring(view, line) for line in hiring.bill(game, ship) if line.subject is system]
    return found


def _replacing(view: View, system: System, source: Source, drive: Drive | None = None) -> Choice:
    """With the like of the old one, or with a drive from the price list."""
    game = view.game
    ship = view.the_ship
    job = replacement.draft(game, ship, system, source)
    cost = replacement.price(game, ship, system, source, drive)
    key, label = _SOURCES[source]
    multiplier = None
    if drive:
        multiplier = figure_text.spell(drive.multiplier, "multiplier")
        key = ""
        label = f"Fit a {source} {multiplier}"
    return Choice(
        key=key,
        label=label,
        time=calendar.hours(job.left),
        odds=job_odds(view, job),
        cost=view.book.money(cost) if cost else "",
        command=Replace(system.id, source, multiplier=multiplier),
        why_not=replacement.obstacle(game, ship, system, source) or purse.too_dear(game, cost),
        note="" if system.room else f"It comes with wear {replacement.SUPPLIES[source].wear}.",
    )


def listed_drives(view: View, system: System) -> list[Choice]:
    """Each drive on the price list, new and used, for a destroyed one with no replacement aboard."""
    if not replacement.can_replace(system) or replacement.in_hand(system):
        return []
    return [
        _replacing(view, system, source, drive)
        for drive in replacement.drives_for(view.game, view.the_ship, system)
        for source in replacement.SOLD
    ]


def _hiring(view: View, line: hiring.BillLine, key: str = "h", label: str = "Hire port hands") -> Choice:
    subject = line.subject
    command: Command
    if isinstance(subject, Fault):
        command = Fix(subject.id, hire=True)
        note = subject.effect
    elif replacement.can_replace(subject):
        command = Replace(subject.id, hire=True)
        note = (
            "They fit the one aboard."
            if replacement.in_hand(subject)
            else "They supply a new one, and fit it."
        )
    else:
        state = (
            "A jury-rig that needs a proper repair"
            if subject.damage == "none"
            else f"{subject.damage.capitalize()} damage"
        )
        command = Mend(subject.id, hire=True)
        note = f"{state}. They bring their own parts."
    return Choice(
        key=key,
        label=label,
        time=calendar.hours(line.minutes),
        cost=view.book.money(line.cost),
        command=command,
        why_not=hiring.obstacle(view.game, [line]),
        note=note,
    )


def yard_bill(view: View) -> list[Choice]:
    """One quote for everything, and then each line of it."""
    game = view.game
    if not (lines := hiring.bill(game, game.ship)):
        return []

    def whole(key: str, label: str, lines: list[hiring.BillLine], command: Command) -> Choice:
        return Choice(
            key=key,
            label=label,
            time=calendar.hours(max(line.minutes for line in lines)),
            cost=view.book.money(sum(line.cost for line in lines)),
            command=command,
            why_not=hiring.obstacle(game, lines),
            note=f"Hired hands do {counted(len(lines), 'job')} side by side, with no rolls.",
        )

    found = [whole("a", "Mend everything", lines, MendEverything())]
    if (cheaper := hiring.bill(game, game.ship, used=True)) != lines:
        found.append(whole("d", "The same, buying used", cheaper, MendEverything(used=True)))
    for number, line in enumerate(lines, 1):
        label = line.title
        if isinstance(line.subject, System) and line.subject.damage == "none":
            label += " (rigged)"
        found.append(_hiring(view, line, key=str(number) if number < 10 else "", label=label))
    return found
