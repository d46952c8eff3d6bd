"""The log, as plain text."""

from collections.abc import Iterable

from rules.model import calendar
from rules.model.events import Entry
from rules.snapshot import Viewer


def log_line(entry: Entry, *, with_ship: bool = False) -> str:
    ship = f"{entry.ship}: " if with_ship and entry.ship and not entry.text.startswith(entry.ship) else ""
    text = f"{'[GM] ' * entry.secret}{ship}{entry.text}{f'  [{entry.dice}]' if entry.dice else ''}"
    return f"{entry.date} {calendar.time_of_day(entry.clock)}  {text}"


def whole_log(view: Viewer, log: Iterable[Entry]) -> str:
    fleet = len(view.snapshot.berths) > 1
    return "".join(f"{log_line(entry, with_ship=fleet)}\n" for entry in reversed(list(log)))
