"""The ledger as it now stands: the sums of the log, which never changes, amended and in order of date."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from operator import attrgetter

from msgspec import Struct

from rules.events.books import LogLost
from rules.model.accounts import Redating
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
    key: str = ""
    """What an amendment knows it by, which no gap in the log moves. A line that stands in has none."""
    ship_id: int | None = None
    stay: str = ""
    """The stay in port that it pays for."""
    earlier: tuple[tuple[int, int], ...] = ()
    """When each payment of that stay but the last was made, and its amount."""


def lines(log: Iterable[Entry], purse: int, redatings: Sequence[Redating] = ()) -> list[LedgerLine]:
    """The ledger, oldest first, from a log that is newest first. The last balance is the purse."""
    found, amendments = _as_entered(log, purse)
    found = _one_for_each_stay(found)
    alike: Counter[str] = Counter()
    for number, line in enumerate(found, 1):
        line.number = number
        if line.key:
            alike[line.key] += 1
            line.key += f"/{alike[line.key]}"
    if amendments:
        _apply(amendments, found)
    _put_in_order(found, redatings)
    _fill_in_balances(found, purse)
    return found


def _one_for_each_stay(found: list[LedgerLine]) -> list[LedgerLine]:
    """A stay's line keeps the number and key of its first payment, and takes the date of its last."""
    kept = []
    stays: dict[str, LedgerLine] = {}
    payments: dict[str, list[LedgerLine]] = {}
    for line in found:
        if line.stay not in stays:
            kept.append(line)
        if line.stay:
            stays.setdefault(line.stay, line)
            payments.setdefault(line.stay, []).append(line)
    for stay, line in stays.items():
        *earlier, last = payments[stay]
        if earlier:
            line.earlier = tuple((each.clock, each.amount) for each in earlier)
            line.trace += (f"since {line.date}",)
            line.amount = sum(each.amount for each in payments[stay])
            line.clock = last.clock
            line.date = last.date
    return kept


class Payment(Struct, gc=False):
    clock: int
    amount: int
    line: LedgerLine
    balance: int = 0


def as_paid(ledger: list[LedgerLine]) -> list[Payment]:
    """The ledger with each stay split into its payments again, so that each falls in its own month."""
    found = []
    for line in ledger:
        rest = line.amount
        for clock, amount in line.earlier:
            found.append(Payment(clock, amount, line))
            rest -= amount
        found.append(Payment(line.clock, rest, line))
    found.sort(key=attrgetter("clock"))
    _fill_in_balances(found, ledger[-1].balance if ledger else 0)
    return found


def _fill_in_balances(found: Sequence[LedgerLine | Payment], purse: int) -> None:
    for line in reversed(found):
        line.balance = purse
        purse -= line.amount


def _apply(amendments: list[Entry], found: list[LedgerLine]) -> None:
    by_key = {line.key: line for line in found}
    by_number = {line.number: line for line in found[: _before_any_gap(found)]}
    for entry in amendments:
        key = entry.facts.get("key")
        line = by_key.get(str(key)) if key else by_number.get(entry.amends)
        if line:
            _amend(line, entry)
        else:
            line = _line(entry)
            line.number = len(found) + 1
            line.reason = f"Amendment: {entry.reason}"
            found.append(line)


def _put_in_order(found: list[LedgerLine], redatings: Sequence[Redating]) -> None:
    for redating in redatings:
        for line in found:
            # A calendar that is set back would leave such a line in the future.
            if line.clock <= redating.clock and _is_later(line.date, redating.date):
                line.trace += (f"was {line.date} before the date was corrected",)
                line.date = redating.date
    # Only the minute of a correction has more than one date.
    corrected = {each.clock for each in redatings}
    found.sort(key=lambda line: (line.clock, _figures(line.date) if line.clock in corrected else []))


def _figures(date: str) -> list[int]:
    """The year, if it has one, and the day."""
    return [int(figure) for figure in reversed(re.findall("[0-9]+", date))]


def _is_later(date: str, other: str) -> bool:
    """Dates that are written in different styles do not compare."""
    first = _figures(date)
    second = _figures(other)
    return len(first) == len(second) and first > second


def _before_any_gap(found: list[LedgerLine]) -> int:
    """How many lines still have the numbers that amendments without a key know them by."""
    gaps = (line.number - 1 for line in found if not line.key)
    return min(gaps, default=len(found))


def _as_entered(log: Iterable[Entry], purse: int) -> tuple[list[LedgerLine], list[Entry]]:
    """The log's sums and its amendments, oldest first.

    A gap in the log becomes the sum that makes the balances on either side meet.
    """
    found = []
    amendments = []
    gap = None
    for entry in log:
        if entry.amount is not None:
            if gap:
                gap.amount -= entry.balance or 0
                gap = None
            purse = (entry.balance or 0) - entry.amount
            if entry.amends:
                amendments.append(entry)
            else:
                line = _line(entry)
                line.key = f"{entry.clock}/{entry.amount}/{entry.balance}"
                found.append(line)
        elif entry.tells_of(LogLost) and not gap:
            gap = LedgerLine(
                number=0,
                clock=entry.clock,
                date=entry.date,
                ship="",
                reason=_LOST,
                amount=purse,
                category="correction",
            )
            found.append(gap)
    return found[::-1], amendments[::-1]


def _line(entry: Entry) -> LedgerLine:
    line = LedgerLine(
        number=0,
        clock=entry.clock,
        date=entry.date,
        ship=entry.ship,
        reason=entry.reason,
        amount=entry.amount or 0,
        category=entry.category,
        ship_id=entry.ship_id,
        stay=str(entry.facts.get("stay", "")),
    )
    if entry.dated is not None:
        line.clock = entry.dated
        line.date = entry.dated_as
        line.trace = (f"entered {entry.date}",)
    return line


def _amend(line: LedgerLine, entry: Entry) -> None:
    line.trace += (f"amended {entry.date}, was {line.amount:+,} {line.reason} on {line.date}",)
    line.amount += entry.amount or 0
    line.reason = entry.reason
    if entry.amount or entry.dated is not None:
        line.earlier = ()
    if entry.dated is not None:
        line.clock = entry.dated
        line.date = entry.dated_as
