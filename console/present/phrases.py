"""Phrases that the console and the command line share."""

from typing import Any

from rules.base.money import credits
from rules.base.text import width
from rules.hazards import breakdowns
from rules.mechanics import checks
from rules.model import calendar
from rules.model.calendar import DAY
from rules.model.events import Entry
from rules.model.job import Job
from rules.predict import quick_estimate
from rules.time.pending_rolls import Question
from rules.view import View
from rules.work import jobs


def now(view: View) -> str:
    campaign = view.campaign
    return f"{calendar.date(campaign.clock, campaign.settings)} {calendar.time_of_day(campaign.clock)}"


def when(view: View, clock: int) -> str:
    return calendar.moment(clock, view.campaign.clock, view.campaign.settings)


def roughly_when(view: View, clock: int) -> str:
    """The time if it is today, and otherwise just the date."""
    today = calendar.day_of(clock) == calendar.day_of(view.campaign.clock)
    return calendar.time_of_day(clock) if today else calendar.date(clock, view.campaign.settings)


def difficulty(view: View, target: int) -> str:
    ladder = view.campaign.settings.ladder
    return (
        f"{view.game.book.steps[ladder.index(target)]} {target}" if target in ladder else f"target {target}"
    )


def rating(view: View, value: int) -> str:
    return checks.code(view.campaign.ruleset, value)


def chance_of(view: View, question: Question) -> float:
    return view.game.chance(question.skill.rating, question.target) if question.skill else 0.0


def job_odds(view: View, job: Job) -> str:
    lead = jobs.lead(view.game, job)
    if not jobs.target(view.game, job):
        return "" if jobs.held_up(view.game, job) else "sure"
    return checks.percentage(jobs.chance(view.game, job, lead)) if lead else ""


def job_due(view: View, job: Job) -> str:
    """When its time will be spent, or why it will not be."""
    if view.question and view.question.job is job:
        return "roll now"
    if (ready := view.timeline.ready.get(job.id)) is not None:
        return f"ready {when(view, ready)}"
    if (later := view.timeline.later.get(job.id)) is not None:
        return f"about {calendar.date(later, view.campaign.settings)}"
    if quote := unpaid_quote(view, job):
        return f"parts {quote}"
    return jobs.held_up(view.game, job) or "no hours for it"


def unpaid_quote(view: View, job: Job) -> str:
    """The price of a fault's parts, until they are in hand."""
    faults = view.game.ship_with(job.ship).faults if job.kind == "fault" and job.missing else []
    return next((credits(fault.quote) for fault in faults if fault.id == job.subject), "")


def skip_progress(view: View) -> str:
    if not (skip := view.campaign.skip):
        return ""
    done, whole = view.campaign.clock - skip.began, skip.until - skip.began
    if whole >= 2 * DAY:
        return f"day {done // DAY + 1} of {-(-whole // DAY)}"
    return f"{calendar.hours(done)} of {calendar.hours(whole)}"


def skip_warnings(view: View, span: str | None) -> list[str]:
    """What a GM should hear before time moves."""
    minutes = calendar.parse_span(span, view.campaign.settings) if span else 0
    warnings = [view.upkeep_notice[0]] if view.upkeep_notice[1] else []
    for ship in view.campaign.ships:
        if ruin := quick_estimate.ruin_warning(view.game, ship, minutes):
            warnings.append(f"{ruin} {quick_estimate.remedy(view.game, ship)[1]}")
    return warnings


def digest(entries: list[Entry]) -> list[Entry]:
    """What stands for the whole of a stretch of downtime, if these entries are one."""
    summary = [entry for entry in entries if entry.kind == "digest"]
    return summary and summary + [entry for entry in entries if entry.kind == "deadline"]


def what_next(view: View) -> list[str]:
    """What is holding up the clock, and the command that answers it."""
    if rolls := view.campaign.world_rolls:
        return [
            f"Waiting: {rolls[0].count}d{rolls[0].sides} for “{rolls[0].label}”. Answer with `roll [TOTAL]`."
        ]
    if question := view.question:
        can_ease = question.failing and not breakdowns.cannot_reduce_load(view.game, question.ship)
        ease = ", or `reduce` the load" if can_ease else ""
        if not question.skill:
            return [f"Waiting: {question}, and no roll can stop it. Go on with `resume`{ease}."]
        terms = f"{rating(view, question.skill.rating)} against {difficulty(view, question.target)}"
        odds = checks.percentage(chance_of(view, question))
        return [f"Waiting: {question} ({terms}, {odds}). Answer with `roll [TOTAL]`{ease}."]
    return [f"The skip is at {skip_progress(view)}. `resume` goes on."] if view.campaign.skip else []


def waiting_data(view: View) -> dict[str, Any] | None:
    if rolls := view.campaign.world_rolls:
        return {"what": rolls[0].label, "dice": f"{rolls[0].count}d{rolls[0].sides}"}
    if not (question := view.question):
        return None
    return {
        "what": question.what,
        "who": question.who if question.skill else None,
        "skill": rating(view, question.skill.rating) if question.skill else None,
        "target": question.target,
        "chance": chance_of(view, question),
    }


def table(rows: list[list[str]]) -> str:
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join(text + " " * (room - width(text)) for text, room in zip(row, widths, strict=True)).rstrip()
        for row in rows
    )


def mentions(entry: Entry, sought: str) -> bool:
    return (
        not sought
        or sought.casefold()
        in f"{entry.date} {entry.ship} {entry.system} {entry.text} {entry.dice}".casefold()
    )
