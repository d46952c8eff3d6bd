"""A job's row in the Schedule: title, crew, work left, odds, when it is ready, and if that is in time."""

from console.present import phrases
from console.tui.kit import paint
from console.tui.kit.paint import Line
from rules.mechanics.checks import percentage
from rules.model import calendar
from rules.model.job import Job
from rules.ship import upkeep
from rules.view import View
from rules.work import jobs

WIDE, NARROW = 110, 76
_SAFE = 0.8


def heading(view: View, width: int) -> Line:
    titles = ["job", "crew", "work", "odds", "", "by deadline" if view.campaign.deadline else ""]
    return [("  ", "dim"), *_in_columns([(title, "dim") for title in titles], width)]


def row(view: View, job: Job | None, width: int) -> Line:
    """None is upkeep."""
    return _in_columns(_job(view, job, width) if job else _upkeep(view), width)


def _in_columns(cells: Line, width: int) -> Line:
    title = min(max(width - 59, 18), 34)
    crew = 14 if width >= WIDE else 9
    sizes = (title, crew, 0, 5, 18, 6) if width < NARROW else (title, crew, 9, 5, 19, 13)
    line: Line = []
    for (text, role), size in zip(cells, sizes, strict=True):
        if size:
            line += [paint.cell(text, size - 1, role), (" ", "text")]
    return line


def _job(view: View, job: Job, width: int) -> Line:
    moving, chance = job.id in view.timeline.ready, view.in_time.get(job.id)
    in_time = ""
    if moving and chance is not None:
        in_time = percentage(chance) if width < NARROW else f"{percentage(chance)} in time"
    return [
        (job.title, "bright"),
        (_crew(view, job), "key"),
        (calendar.hours(job.left), "text"),
        (phrases.job_odds(view, job), "text"),
        (phrases.job_due(view, job), "text" if moving or job.id in view.timeline.later else "warn"),
        (in_time, "good" if chance and chance >= _SAFE else "warn"),
    ]


def _crew(view: View, job: Job) -> str:
    digits = [str(person.id) for person in jobs.crew(view.game, job)]
    if len(digits) > 4:
        return f"{digits[0]} +{len(digits) - 1}"
    return "hired" if job.hired else " ".join(digits) or "–"


def _upkeep(view: View) -> Line:
    ship, work, state = view.game.ship, "", ""
    if not ship.in_service:
        state = "not in service"
    elif owed := sum(upkeep.owed_today(ship, upkeep.ordered_multiple(view.game, ship))):
        work, state = calendar.hours(owed), "owed today"
    elif ship.order:
        state = "done for today"
    who = "anyone" if view.game.posted(ship) else "hired"
    return [
        (f"Upkeep {upkeep.order_name(ship.order)}", "text"),
        *((text, "dim") for text in (who, work, "", state, "")),
    ]
