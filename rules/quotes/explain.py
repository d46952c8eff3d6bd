"""How each figure comes about, with its rule. Each returns paragraphs."""

from rules import lookup
from rules.base.chance import percentage
from rules.base.text import choose, counted
from rules.hazards import breakdowns
from rules.model import calendar
from rules.model.calendar import HOUR, hours
from rules.model.job import Job
from rules.model.ship import System
from rules.port import replacement
from rules.ship import condition, figures, manpower, upkeep
from rules.snapshot.wording import about_part, foolproof, spares_left, wear_modifiers
from rules.snapshot.work import unpaid_quote
from rules.view import View
from rules.work import jobs, parts, repairs, skills

_MEANINGS = {
    "out": "It has stopped, and cannot break down further until it works again.",
    "weak": "It works, but badly; the GM says how.",
    "rigged": (
        f"It works. A heavy rig adds {upkeep.JURY_RIG_WEAR} to its wear "
        "until it is properly repaired, in port."
    ),
    "watch": "It works, and needs an eye kept on it.",
    "sound": "Nothing is known to be wrong with it.",
}


def about(view: View, topic: str, of: str | None) -> list[str]:
    """The explanation that a typed topic asks for, of the system, job or figure named."""
    game = view.game
    topic = choose("topic", topic, ["wear", "system", "parts", "job", "upkeep", "figure"])
    if topic == "figure":
        ship = game.ship
        chosen = [figures.named(game, ship, of or "")] if of or not ship.figures else ship.figures
        return [figure_terms(view, figures.reading(game, ship, each)) for each in chosen]
    if topic == "job":
        return job_terms(view, lookup.job(game, of))
    if topic == "parts":
        return spares(view)
    if topic == "upkeep":
        return upkeep_order(view)
    worst = max(game.ship.systems, key=lambda system: upkeep.burden(game, system))
    system = lookup.system(game, of) if of else worst
    return wear(view, system) if topic == "wear" else system_state(view, system)


def wear(view: View, system: System) -> list[str]:
    game = view.game
    ship = view.the_ship
    period = "day" if game.settings.pace == "daily" else "week"
    if game.settings.pace == "story":
        period += " under way"
    worst = upkeep.effective_wear(game, ship)
    fragile = ""
    if ship.nursing and worst:
        fragile = " While a system is fragile, every such check brings trouble, with no d10."
    facts = view.snapshot.the_ship()
    own = facts.systems[system.id]
    apart = f" Each system counts its own, and {system.name} is at {own.strain.count}." if own.strain else ""
    return [
        f"{system.name}: wear {system.wear}{wear_modifiers(own)}. That makes its effective wear "
        f"{own.effective_wear}, on a scale of 0 to {upkeep.MAX_WEAR}.",
        f"The ship's effective wear is that of its worst system: {worst}. Once a {period}, "
        f"a d10 at or under that means trouble: a system starts to fail, and breaks down unless "
        f"the crew catches it with a roll.{fragile} The next check has a "
        f"{percentage(breakdowns.next_check_chance(game, ship))} chance of trouble.",
        *_under_strain(view),
        f"Trouble picks a system by its weight (how prone it is to fail) × its effective wear. "
        f"{system.name} has weight {system.weight}, and is {percentage(own.next_in_trouble)} likely "
        "to be the next in trouble.",
        *upkeep_order(view)[:2],
        f"{facts.strain.in_words}. Every tenth breakdown adds 1 wear for good.{apart}",
        f"The overhaul is due {calendar.date(ship.overhaul_due, game.settings)}. "
        "Each month overdue, a d100 at or under the months overdue adds 1 wear, once a year at most.",
    ]


def _under_strain(view: View) -> list[str]:
    chance = breakdowns.strain_chance(view.game, view.the_ship)
    settings = view.game.settings
    if chance is None:
        return []
    return [
        f"Each jump, combat and hard burn brings a check too, with a {percentage(chance)} chance of trouble: "
        f"wear counts ×{settings.story_wear:g} before upkeep comes off, and the chance is never under "
        f"{settings.story_floor} in 10. There is no check in port."
    ]


def figure_terms(view: View, figure: figures.Reading) -> str:
    system = view.the_ship.system(figure.system)
    if figure.causes:
        return f"{figure.text}: {', '.join(figure.causes)}."
    return f"{figure.text}, tied to {system.name}." if system else f"{figure.text}."


def upkeep_order(view: View) -> list[str]:
    game = view.game
    ship = view.the_ship
    times = upkeep.multiple(ship)
    needed = upkeep.foolproof_multiple(game, ship)
    basics, rest = upkeep.owed_today(ship, manpower.ordered_multiple(game, ship))
    used = upkeep.weekly_parts(game, 2)
    uses = f" Each multiple above routine uses {counted(used, 'spare part')} a week." if used else ""
    if not times:
        effect = "neglect, so any trouble ends in a breakdown"
    elif prevented := upkeep.prevention(times):
        effect = f"×{times}, which takes {prevented} off effective wear"
    else:
        effect = "just enough"
    assumed = ""
    if upkeep.is_first_week(game, ship):
        assumed = " That counts days before she entered play, when her order is taken to have been kept."
    found = [
        f"This week has had {hours(upkeep.week_done(ship))} of upkeep, against a routine {ship.rma} h: "
        f"{effect}.{assumed}",
        f"Twice the routine hours take {upkeep.prevention(2)} off effective wear, "
        f"three times take {upkeep.prevention(3)}, and so on. "
        f"{foolproof(view.snapshot, view.snapshot.the_ship())}: "
        f"that is ×{needed}, the order called foolproof. "
        f"The crew has {manpower.spare_week(game, ship) // HOUR:,} h a week to give.{uses}",
        f"The order is {upkeep.order_name(ship.order)}. "
        f"{hours(basics + rest)} of upkeep left today: "
        f"{hours(basics)} to avoid neglect, done at upkeep's place in the schedule, "
        f"and {hours(rest)} more, done last by whoever is free.",
        "A stopped system that the ship needs comes first, while the week can still be made up by dawn.",
    ]
    if ship.nursing:
        found.append(f"A fragile system needs extra upkeep: {hours(ship.nursing.owed)} to go.")
    notice, _ = view.upkeep_notice
    if notice:
        found.append(notice)
    return found


def system_state(view: View, system: System) -> list[str]:
    scars = (
        f"trouble {counted(system.scares, 'time')}, {counted(system.strain, 'breakdown')}, "
        f"{counted(system.rigs, 'rig')}"
    )
    record = f"It is {system.trade} work, and takes {system.part_kind} parts. Its record: {scars}."
    return [*what_ails(view, system), record]


def what_ails(view: View, system: System) -> list[str]:
    """What a system's state means, and what is being done about it."""
    ship = view.the_ship
    snapshot = view.snapshot
    state = condition.condition(ship, system)
    found = [f"{system.name}: {state.word}. {_MEANINGS[state.grade]}"]
    if system.damage == "severe":
        found.append(replacement.advice(system))
    if ship.nursing and ship.nursing.system == system.id:
        owed = hours(ship.nursing.owed)
        found.append(f"It needs extra upkeep: {owed} to go. Until then, any trouble falls on it.")
    for figure in snapshot.the_ship().figures:
        if figure.system == system.id:
            found.append(figure_terms(view, figure) if figure.causes else f"{figure.text}.")
    found += system.reminders
    for fault in ship.faults:
        if fault.system == system.id:
            found.append(f"{fault.name}, severity {fault.severity}. {fault.symptom} {fault.effect}")
    if job := repairs.job_on(view.game, ship, system):
        found.append(f"{job.title}: {snapshot.outlook.due[job.id]}.")
    return found


def spares(view: View) -> list[str]:
    game = view.game
    ship = view.the_ship
    return [
        spares_left(view.snapshot.the_ship()) + ".",
        f"A job takes sound named parts first, and then looks in the spares by rolling "
        f"{game.book.words.throw(ship.cache_dice)}. If the total is under the number used since "
        f"the last restock ({ship.cache_used}), the job is short of parts by the difference.",
        f"A restock is {game.settings.restock_percent:g}% of the new price, "
        f"{game.book.money(parts.restock_price(game, ship))}, "
        f"however many were used. One part is {game.book.money(parts.part_price(game, ship))}. "
        f"{parts.none_for_sale(game, ship)}",
        *(f"Aboard: {part.name}, {about_part(part)}." for part in ship.parts),
    ]


def job_terms(view: View, job: Job) -> list[str]:
    game = view.game
    ship = view.ship_with(job.ship)
    throw = game.book.words.throw(job.time_dice)
    dice = f" ({throw} × {hours(job.time_unit)}, rolled again after a miss)" if job.time_dice else ""
    due = view.snapshot.outlook.due[job.id]
    found = [f"{job.title}: {hours(job.left)} left of {hours(job.work)}{dice}; {due}."]
    if job.unpaid:
        found.append("It waits for the GM to buy the plating, by choosing the repair with `mend`.")
    if quote := unpaid_quote(game, job):
        found.append(
            f"Its parts are bought once, in port, for {quote}. Away from port, one named part will do."
        )
    elif job.parts:
        held = ", ".join([*(part.name for part in job.held), f"{job.from_cache} from the spares"])
        found.append(f"It needs {counted(job.parts, 'part')}, and holds {held}.")
    if target := jobs.target(game, job):
        found.append(
            f"The lead rolls {view.snapshot.difficulty(target)} once the time is spent. "
            "More hands shorten it, and never ease the roll."
        )
    else:
        found.append("It needs no roll.")
    for place, person in enumerate(jobs.crew(game, job)):
        skill = skills.skill_for(game, person, job.craft, ship, job.system)
        if place == 0:
            role = "leads"
            odds = f", {view.snapshot.all_jobs[job.id].odds}"
        else:
            role = "helps" if skill.trained else "helps if there is a place"
            odds = ""
        directs = f", and directs up to {skill.places} unskilled" if skill.places else ""
        found.append(
            f"{person.name} {role}: {skill.name} {view.snapshot.rating(skill.rating)}{odds}{directs}."
        )
    if job.id in view.in_time:
        found.append(
            f"Done by the deadline, counting the retries that fit: {percentage(view.in_time[job.id])}."
        )
    return found
