"""A job's row in the Schedule: title, crew, work left, odds, when it is ready, and if that is in time."""

from console.present import board
from console.tui.text import paint
from console.tui.text.paint import Line
from rules.model import calendar
from rules.snapshot import Snapshot
from rules.snapshot.work import JobFacts

WIDE, NARROW = 110, 76


def heading(snapshot: Snapshot, width: int) -> Line:
    titles = ["job", "crew", "work", "odds", "", "by deadline" if snapshot.deadline else ""]
    return [("  ", "dim"), *_in_columns([(title, "dim") for title in titles], width)]


def row(snapshot: Snapshot, job: JobFacts | None, width: int) -> Line:
    """None is upkeep."""
    return _in_columns(_job(snapshot, job, width) if job else _upkeep(snapshot), width)


def _title_width(width: int) -> int:
    return min(max(width - 59, 18), 34)


def _title(job: JobFacts, width: int) -> str:
    """A long title gives way to its pace."""
    mark = {"usual": "", "careful": " (care)", "rushed": " (rush)"}[job.pace]
    return paint.shorten(job.title, _title_width(width) - 1 - len(mark)) + mark if mark else job.title


def _in_columns(cells: Line, width: int) -> Line:
    title = _title_width(width)
    crew = 14 if width >= WIDE else 9
    sizes = (title, crew, 0, 5, 18, 6) if width < NARROW else (title, crew, 9, 5, 19, 13)
    line: Line = []
    for (text, role), size in zip(cells, sizes, strict=True):
        if size:
            line += [paint.cell(text, size - 1, role), (" ", "text")]
    return line


def _job(snapshot: Snapshot, job: JobFacts, width: int) -> Line:
    return [
        (_title(job, width), "bright"),
        (_crew(snapshot, job), "key"),
        (calendar.hours(job.minutes_left), "text"),
        (job.odds, "text"),
        board.due(snapshot, job),
        board.in_time(snapshot, job, terse=width < NARROW),
    ]


def _crew(snapshot: Snapshot, job: JobFacts) -> str:
    digits = [str(snapshot.people[id].digit) for id in job.crew]
    if len(digits) > 4:
        return f"{digits[0]} +{len(digits) - 1}"
    return "hired" if job.hired else " ".join(digits) or "–"


def _upkeep(snapshot: Snapshot) -> Line:
    ship, work, state = snapshot.the_ship(), "", ""
    if not ship.in_service:
        state = "not in service"
    elif owed := ship.upkeep.minutes_owed_today:
        work, state = calendar.hours(owed), "owed today"
    elif ship.upkeep.order:
        state = "done for today"
    who = "anyone" if ship.upkeep.by_crew else "hired"
    return [
        (f"Upkeep {ship.upkeep.order_name}", "text"),
        *((text, "dim") for text in (who, work, "", state, "")),
    ]
