"""Keeping the ledger's balances right when a volume of the log is lost."""

from collections.abc import Iterable, Iterator
from math import inf

from msgspec.structs import replace

from rules.model.events import Entry
from saves.undo.log import GAP

LOST = "Sums in a lost part of the log"


def made_good(sums: list[Entry], purse: int) -> list[Entry]:
    """Newest first. Each gap becomes the sum that makes the balances on either side of it meet."""
    if any(entry.kind == GAP for entry in sums):
        return list(_bridged(sums[::-1], purse))[::-1]
    return sums


def lines_before_gap(sums: Iterable[Entry]) -> float:
    """Of sums that are newest first. Only so many lines keep the numbers that amendments know them by."""
    count = inf
    for entry in sums:
        if entry.kind == GAP:
            count = 0
        elif not entry.amends:
            count += 1
    return count


def _bridged(sums: list[Entry], purse: int) -> Iterator[Entry]:
    """Oldest first. An amendment whose line cannot be known becomes a line of its own."""
    sure, balance = lines_before_gap(reversed(sums)), 0
    for place, entry in enumerate(sums):
        if entry.kind == GAP:
            later = (each for each in sums[place:] if each.kind != GAP)
            after = next(((each.balance or 0) - (each.amount or 0) for each in later), purse)
            entry = replace(entry, amount=after - balance, reason=LOST, category="correction")
        elif entry.amends > sure:
            entry = replace(entry, amends=0, reason=f"Amendment: {entry.reason}")
        balance += entry.amount or 0
        yield entry
