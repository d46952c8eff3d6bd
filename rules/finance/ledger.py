"""The ledger as it now stands: the sums of the log, which never changes, amended and in order of date."""

from collections.abc import Iterable
from operator import attrgetter

from msgspec import Struct

from rules.model.events import Category, Entry


class LedgerLine(Struct, gc=False):
    number: int
    """Its place in the order of entry, which no later entry moves."""
    clock: int
    date: str
    ship: str
    reason: str
    amount: int
    category: Category
    trace: tuple[str, ...]
    balance: int = 0


def lines(log: Iterable[Entry], purse: int) -> list[LedgerLine]:
    """Oldest first, from a log that is newest first. The last balance is the purse."""
    found: list[LedgerLine] = []
    for entry in reversed([entry for entry in log if entry.amount is not None]):
        if 0 < entry.amends <= len(found):
            _amend(found[entry.amends - 1], entry)
            continue
        line = LedgerLine(
            len(found) + 1,
            entry.clock,
            entry.date,
            entry.ship,
            entry.reason,
            entry.amount or 0,
            entry.category,
            (),
        )
        if entry.dated is not None:
            line.clock, line.date, line.trace = entry.dated, entry.dated_as, (f"entered {entry.date}",)
        found.append(line)
    found.sort(key=attrgetter("clock"))
    for line in reversed(found):
        line.balance, purse = purse, purse - line.amount
    return found


def _amend(line: LedgerLine, entry: Entry) -> None:
    line.trace += (f"amended {entry.date}, was {line.amount:+,} {line.reason} on {line.date}",)
    line.amount += entry.amount or 0
    line.reason = entry.reason
    if entry.dated is not None:
        line.clock, line.date = entry.dated, entry.dated_as
