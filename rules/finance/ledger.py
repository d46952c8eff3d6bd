"""The ledger as it now stands: the sums of the log, which never changes, amended and in order of date."""

from collections.abc import Iterable
from operator import attrgetter

from msgspec import Struct

from rules.model.events import Category, Entry

_LOST = "Sums in a lost part of the log"


class LedgerLine(Struct, gc=False):
    number: int
    """Its place in the order of entry, which no later entry moves."""
    clock: int
    date: str
    ship: str
    reason: str
    amount: int
    category: Category
    trace: tuple[str, ...] = ()
    balance: int = 0


def lines(log: Iterable[Entry], purse: int) -> list[LedgerLine]:
    """Oldest first, from a log that is newest first. The last balance is the purse."""
    found, amendments = _as_entered(log, purse)
    for number, line in enumerate(found, 1):
        line.number = number
    amendable = before_any_gap(found) if amendments else 0
    for entry in amendments:
        if 0 < entry.amends <= amendable:
            _amend(found[entry.amends - 1], entry)
        else:
            found.append(line := _line(entry))
            line.number, line.reason = len(found), f"Amendment: {entry.reason}"
    found.sort(key=attrgetter("clock"))
    for line in reversed(found):
        line.balance, purse = purse, purse - line.amount
    return found


def before_any_gap(found: list[LedgerLine]) -> int:
    """How many lines still have the numbers that amendments know them by."""
    gaps = (line.number - 1 for line in found if line.category == "correction" and line.reason == _LOST)
    return min(gaps, default=len(found))


def _as_entered(log: Iterable[Entry], purse: int) -> tuple[list[LedgerLine], list[Entry]]:
    """Both oldest first. A gap in the log becomes the sum that makes the balances on either side meet."""
    found, amendments, gap = [], [], None
    for entry in log:
        if entry.amount is not None:
            if gap:
                gap.amount, gap = gap.amount - (entry.balance or 0), None
            purse = (entry.balance or 0) - entry.amount
            if entry.amends:
                amendments.append(entry)
            else:
                found.append(_line(entry))
        elif entry.kind == "gap" and not gap:
            found.append(gap := LedgerLine(0, entry.clock, entry.date, "", _LOST, purse, "correction"))
    return found[::-1], amendments[::-1]


def _line(entry: Entry) -> LedgerLine:
    line = LedgerLine(0, entry.clock, entry.date, entry.ship, entry.reason, entry.amount or 0, entry.category)
    if entry.dated is not None:
        line.clock, line.date, line.trace = entry.dated, entry.dated_as, (f"entered {entry.date}",)
    return line


def _amend(line: LedgerLine, entry: Entry) -> None:
    line.trace += (f"amended {entry.date}, was {line.amount:+,} {line.reason} on {line.date}",)
    line.amount += entry.amount or 0
    line.reason = entry.reason
    if entry.dated is not None:
        line.clock, line.date = entry.dated, entry.dated_as
