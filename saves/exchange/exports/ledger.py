"""The ledger, as CSV that is safe to open in a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable

from rules.model import calendar
from rules.model.events import Entry
from rules.snapshot import Viewer
from rules.snapshot.books import ledger_lines


def ledger(view: Viewer, log: Iterable[Entry]) -> str:
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(["date", "time", "ship", "reason", "amount", "balance", "line", "trace"])
    for line in ledger_lines(log, view.snapshot.credits):
        words = map(_cell, (line.date, calendar.time_of_day(line.clock), line.ship, line.reason))
        writer.writerow([*words, line.amount, line.balance, line.number, _cell(" / ".join(line.trace))])
    # Without a byte-order mark, Excel garbles anything beyond ASCII.
    return out.getvalue() if out.getvalue().isascii() else f"\ufeff{out.getvalue()}"


def _cell(text: str) -> str:
    """A spreadsheet would run a cell that starts like a formula, and some split cells at semicolons too."""
    return re.sub(r'(^|;)(?=[\s"]*[=+\-@＝＋－＠])', r"\1'", text)
