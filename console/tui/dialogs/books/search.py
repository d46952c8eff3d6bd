"""Reading far back in the log: the search, and the ledger. Both gather their lines in the background."""

from collections.abc import Callable, Iterator
from functools import partial
from time import monotonic

from console.tui.desk import Desk
from console.tui.dialogs.books.correcting import Correction
from console.tui.dialogs.books.sums_and_loans import Loans, RegularSums, UsualCosts
from console.tui.dialogs.general.verb_form import VerbForm
from console.tui.kit.dialog import STEPS, Dialog
from console.tui.kit.keys import Key
from console.tui.panes.log import entry_lines
from console.tui.text import paint
from console.tui.text.field import Field, Finder
from console.tui.text.paint import Line
from console.verbs.tools.accounts import ShowStatement
from rules.events.books import (
    AboutLoan,
    Amended,
    Corrected,
    Earned,
    NightMarked,
    NightTitled,
    Noted,
    Paid,
    RegularSumChanged,
    Ruled,
)
from rules.events.breakdowns import Averted, Breakdown, Strained, TroubleBegan
from rules.events.hits import InAFight
from rules.events.lot import AboutFault, FaultFixed
from rules.events.parts import AboutSalvage, PartMade, Stripped
from rules.events.time import WearRose
from rules.events.voyages import AboutAir
from rules.events.work import AboutJob, Damaged, ExtraSuffered, Failed, Repaired, Rigged, Shortage
from rules.model.events import Entry
from rules.quotes.accounts import LedgerLine

_MOST = 1000
_SCREENFUL = 100
_REDRAW_EVERY = 0.02
_FILTERS = {
    "everything": (),
    "trouble": (
        *(TroubleBegan.kind, Averted.kind, Breakdown.kind, AboutFault.kind, Strained.kind, WearRose.kind),
        *(InAFight.kind, Damaged.kind, ExtraSuffered.kind, AboutAir.kind),
    ),
    "repairs": (
        AboutJob.kind,
        Repaired.kind,
        Rigged.kind,
        Failed.kind,
        FaultFixed.kind,
        Shortage.kind,
        Stripped.kind,
        PartMade.kind,
        AboutSalvage.kind,
    ),
    "money": (Earned.kind, Paid.kind, Corrected.kind, Amended.kind, RegularSumChanged.kind, AboutLoan.kind),
    "notes": (Noted.kind, NightMarked.kind, NightTitled.kind, Ruled.kind),
}


class Gathering(Dialog):
    """A dialog that collects entries of the log in the background, the newest first."""

    width = 120
    margin = 3
    most: int | None = _MOST

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.found: list[Entry] = []
        self.top = 0
        self.finished = False

    def gather(self, stretches: Iterator[list[Entry]]) -> None:
        host = self.desk.host
        found: list[Entry] = []
        self.found = found
        self.top = 0
        self.finished = False

        def finish() -> None:
            if self.found is found:
                self.finished = True

        def work() -> None:
            shown = 0
            due = monotonic() + _REDRAW_EVERY
            for entries in stretches:
                if self.found is not found:  # closed, or gathering something else
                    return
                found.extend(entries if self.most is None else entries[: self.most - len(found)])
                if len(found) == self.most:
                    break
                if shown < min(len(found), _SCREENFUL) and monotonic() > due:
                    host.soon(lambda: None)  # redraws
                    shown = len(found)
                    due = monotonic() + _REDRAW_EVERY
            host.soon(finish)

        host.in_background(work)

    def closed(self) -> None:
        self.found = []

    def keys(self) -> list[Key]:
        return [
            Key("up", "scroll", partial(self.scroll, "up"), "Newer"),
            Key("down", "scroll", partial(self.scroll, "down"), "Older"),
            Key("pageup", "up a page", partial(self.scroll, "pageup"), hinted=False),
            Key("pagedown", "down a page", partial(self.scroll, "pagedown"), hinted=False),
        ]

    def scroll(self, key: str) -> None:
        self.top = max(0, min(self.top + STEPS[key], len(self.found) - 1))

    def tally(self) -> str:
        if not self.finished:
            return "reading…"
        more = "+" if len(self.found) == _MOST else ""
        return f"{len(self.found):,}{more} found"


class Search(Gathering):
    title = "Search the log"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.sought = Finder("type what to look for", self.opened)
        self.filter = Field("", "everything", list(_FILTERS), fixed=True)

    @property
    def field(self) -> Field:
        return self.sought.field

    def opened(self) -> None:
        self.gather(self.desk.campaign_open.search(self.sought.text, _FILTERS[self.filter.text]))

    def keys(self) -> list[Key]:
        kinds = f"Show in turn: {', '.join(_FILTERS)}"
        return [Key("tab", "filter", self._next_filter, kinds), *super().keys()]

    def clicked(self, x: int, row: int) -> None:
        if row == 0:
            self.sought.clicked(x)

    def _next_filter(self) -> None:
        self.filter.take("right")
        self.opened()

    def other_key(self, key: str) -> None:
        self.sought.take(key)

    def paste(self, text: str) -> None:
        self.sought.paste(text)

    def rows(self, width: int, height: int) -> list[Line]:
        right = [(f" {self.filter.text}", "key"), (f" · {self.tally()}", "dim")]
        rows = [paint.spread(self.sought.line(width // 2), right, width), []]
        self.place = f"from {self.top + 1:,} of {len(self.found):,}" if self.top else ""
        for entry in self.found[self.top : self.top + height]:
            rows += entry_lines(self.desk.view, entry, width, in_full=True)
        return paint.padded(rows, height)


class Ledger(Gathering):
    """A later entry may amend or date back any line, so lines are numbered only once all are read."""

    width = 90
    stays_open = True
    most = None
    _read: object = None
    _whole: list[LedgerLine] | None = None

    def keys(self) -> list[Key]:
        desk = self.desk
        scrolling = super().keys()
        if desk.watching:
            return scrolling

        def form(verb: str) -> Callable[[], VerbForm]:
            return partial(VerbForm, desk, verb, what="money", system=None)

        return [
            Key("e", "earn", form("earn"), "Write down money that came in"),
            Key("p", "pay", form("pay"), "Write down money that went out"),
            Key("s", "statement", self._statement, "Sum up where the money went"),
            Key("r", "regular", partial(RegularSums, desk), "Sums that come round, such as wages"),
            Key("u", "usual", self._usual_costs, "The ship's usual running costs"),
            Key("o", "loans", partial(Loans, desk), "Money borrowed"),
            Key("a", "amend", form("amend"), "Change a line that is wrong"),
            Key("c", "correct", partial(Correction, self.desk), "Put the purse right"),
            *(key._replace(hinted=False) for key in scrolling),
        ]

    def _statement(self) -> None:
        self.desk.close_all()  # a report gets a page only when no dialog is open
        self.desk.control.do(ShowStatement(), title="statement")

    def _usual_costs(self) -> UsualCosts:
        self.desk.snapshot.the_ship()  # refuses if there is none
        return UsualCosts(self.desk)

    def _lines(self, height: int) -> list[LedgerLine]:
        """The ledger's lines that are known so far, the newest first."""
        snapshot = self.desk.snapshot
        if not self.finished:
            newest = [each for each in self.found[: self.top + height] if each.amount and not each.amends]
            return snapshot.ledger(newest)[::-1]
        if self._whole is None:
            self._whole = snapshot.ledger(self.found)[::-1]
        return self._whole

    def rows(self, width: int, height: int) -> list[Line]:
        view = self.desk.view
        if self._read is not view:
            self._read = view
            self._whole = None
            self.gather(self.desk.campaign_open.sums())
        self.title = f"Ledger · purse {view.snapshot.money(view.campaign.credits)}"
        lines = self._lines(height)
        fleet = len(view.campaign.ships) > 1
        self.top = max(min(self.top, len(lines) - 1), 0)
        long = self.finished and (self.top or len(lines) >= height)
        self.place = f"from {self.top + 1:,} of {len(lines):,}" if long else ""
        row = partial(_ledger_row, width)
        rows = [row("line", "date", "for", "amount", "balance", "dim")]
        for line in lines[self.top : self.top + height]:
            reason = f"{line.reason} ({line.ship})" if fleet and line.ship else line.reason
            number = str(line.number) if self.finished else "…"
            rows.append(row(number, line.date, reason, f"{line.amount:+,}", f"{line.balance:,}", "text"))
            rows += [paint.fit([(f"{'':16}{trace}", "dim")], width) for trace in line.trace]
        if self.finished and not lines:
            rows.append([("No money has changed hands yet.", "dim")])
        depth = min(height, max(len(lines) + 1, len(rows), 6))
        return paint.padded(rows[:depth], depth)


def _ledger_row(
    width: int, number: str, date: str, reason: str, amount: str, balance: str, role: str
) -> Line:
    amount_role = "good" if amount.startswith("+") else role
    sums = [
        paint.cell(f" {amount}", max(len(amount) + 1, 12), amount_role, right=True),
        paint.cell(f" {balance}", max(len(balance) + 1, 12), role, right=True),
    ]
    left = [paint.cell(number, 6, "dim"), paint.cell(date, 10, "dim"), (reason, role)]
    return paint.spread(left, sums, width)
