"""The recap, in Markdown that fits one Discord message."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import takewhile

from rules.commands.books.notes import UNTITLED
from rules.events.books import NightMarked, NightTitled
from rules.model.calendar import DAY
from rules.model.events import Entry
from rules.snapshot import Snapshot, Viewer
from saves.exchange.exports.lines import Line, Rank, fitted
from saves.exchange.exports.markdown import escaped
from saves.exchange.exports.story import Story
from saves.exchange.exports.unresolved import unresolved

_LONGEST_TITLE = 150
_LOOK_BACK = 30 * DAY
"""How far before the mark to look for a countdown that was still running."""
_SUMMED_UP = {
    "mortgage": "Mortgage",
    "hire": "Hired hands",
    **dict.fromkeys(("regular", "berth", "living", "fuel", "wages", "maintenance"), "Running costs"),
}
_MOST_SUMS = 4


def recap(view: Viewer, log: Iterable[Entry]) -> str:
    """Since the log's last mark: the story, the money, and what is unresolved."""
    before, since = _around_last_mark(log)
    snapshot = view.snapshot
    today = snapshot.now.today
    period = " to ".join(dict.fromkeys([since[0].date if since else today, today]))
    story = list(Story(snapshot, since, before).lines()) or [
        Line(Rank.ALWAYS, "All quiet in the engine room.")
    ]
    if period == today:
        story = [line._replace(date="") for line in story]
    heading = Line(Rank.ALWAYS, "", f"**{escaped(_title(since))}, {period}**")
    return fitted([heading, *story], [*_money(since, snapshot), *_ships(snapshot), *unresolved(snapshot)])


def _around_last_mark(log: Iterable[Entry]) -> tuple[list[Entry], list[Entry]]:
    """The entries of the weeks before the last mark, and all from the mark on, each oldest first."""
    since = []
    rest = iter(log)
    for entry in rest:
        since.append(entry)
        if entry.tells_of(NightMarked):
            break
    before = list(takewhile(lambda entry: entry.clock >= since[-1].clock - _LOOK_BACK, rest))
    return before[::-1], since[::-1]


def _title(since: list[Entry]) -> str:
    latest = next((each for each in reversed(since) if each.tells_of(NightMarked, NightTitled)), None)
    title = str(latest.facts.get("title", "")) if latest else ""
    return "Engine room recap" if title in ("", UNTITLED) or len(title) > _LONGEST_TITLE else title


def _money(since: list[Entry], snapshot: Snapshot) -> Iterator[Line]:
    """The purse, and the largest sums that moved it. The ledger has the rest."""
    sums: Counter[tuple[str, bool]] = Counter()
    for entry in since:
        if entry.amount:
            sums[_what_for(entry), entry.amount > 0] += entry.amount
    change = sums.total()
    purse = snapshot.money(snapshot.credits) + (f" ({_signed(change)})" if change else "")
    yield Line(Rank.ALWAYS, "", f"\n**Purse: {purse}**")
    largest = sorted(sums.items(), key=lambda item: -abs(item[1]))
    if len(largest) > _MOST_SUMS + 1:
        rest = [total for _, total in largest[_MOST_SUMS:]]
        # Earnings are kept apart, or the night's costs would swallow them.
        earned = sum(total for total in rest if total > 0)
        spent = sum(rest) - earned
        others = [(("Other income", True), earned), (("Other costs", False), spent)]
        largest[_MOST_SUMS:] = [(what, total) for what, total in others if total]
    for (reason, _), total in largest:
        yield Line(Rank.MONEY, reason, f"- {_signed(total, snapshot.money)}: ")


def _what_for(entry: Entry) -> str:
    if entry.amends:  # the money changed hands when the line was entered
        return f"Ledger amended: {entry.reason}"
    is_cost = (entry.amount or 0) < 0
    return _SUMMED_UP.get(entry.category, entry.reason) if is_cost else entry.reason


def _ships(snapshot: Snapshot) -> Iterator[Line]:
    for place, ship in enumerate(snapshot.fleet):
        rank = Rank.ALWAYS if snapshot.ship and ship.id == snapshot.ship.id else Rank.LESSER
        gap = "" if place else "\n"
        yield Line(rank, f"{ship.where}, wear {ship.wear}", f"{gap}**{escaped(ship.name)}**: ")


def _signed(amount: int, spell: Callable[[int], str] = "{:,}".format) -> str:
    return ("−" if amount < 0 else "+") + spell(abs(amount))  # a hyphen would look like a second bullet
