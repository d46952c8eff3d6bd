"""Reading far back in the log: the search, and the ledger. Both gather their lines in the background."""

from collections.abc import Callable
from time import monotonic, sleep

from console.present import phrases
from console.tui.desk import Desk
from console.tui.dialogs.general.verb_form import VerbForm
from console.tui.kit.dialog import STEPS, Dialog, Hint
from console.tui.panes.log import entry_lines
from console.tui.text import paint
from console.tui.text.field import Field
from console.tui.text.paint import Line
from rules.model.events import Entry

_MOST = 1000
_FILTERS = {
    "everything": (),
    "trouble": ("potential_breakdown", "averted", "breakdown", "damage", "extra", "fault", "strain", "wear"),
    "repairs": ("job", "repaired", "rigged", "failed", "fixed", "shortage", "stripped", "made", "salvaged"),
    "money": ("earn", "pay", "correction"),
    "notes": ("note", "mark", "ruling"),
}


class Gathering(Dialog):
    """Newest first."""

    width = 120
    margin = 3

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.found: list[Entry] = []
        self.top = 0
        self.finished = False

    def gather(self, wanted: Callable[[Entry], bool]) -> None:
        log, host = self.desk.campaign_open.log(), self.desk.host
        found: list[Entry] = []
        self.found, self.top, self.finished = found, 0, False

        def work() -> None:
            shown, due = 0, monotonic() + 0.02
            for entry in log:
                if self.found is not found:
                    return
                if wanted(entry):
                    found.append(entry)
                if len(found) == _MOST:
                    break
                if monotonic() > due:
                    if shown < min(len(found), 100):
                        host.soon(lambda: None)
                    sleep(0.002)  # lets the screen's thread in
                    shown, due = len(found), monotonic() + 0.02
            host.soon(lambda: setattr(self, "finished", self.found is found or self.finished))

        host.in_background(work)

    def closed(self) -> None:
        self.found = []

    def scroll(self, key: str) -> None:
        self.top = max(0, min(self.top + STEPS[key], len(self.found) - 1))

    def tally(self) -> str:
        return f"{len(self.found):,}{'+' * (len(self.found) == _MOST)} found" if self.finished else "reading…"


class Search(Gathering):
    title = "Search the log"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.sought, self.filter = Field("Find"), Field("", "everything", list(_FILTERS), fixed=True)

    @property
    def field(self) -> Field:
        return self.sought

    def opened(self) -> None:
        sought, kinds = self.sought.text, _FILTERS[self.filter.text]
        self.gather(lambda entry: (not kinds or entry.kind in kinds) and phrases.mentions(entry, sought))

    def hints(self) -> list[Hint]:
        return [("type", "to search"), ("tab", "filter"), ("↑↓", "scroll"), ("esc", "back")]

    def take(self, key: str) -> None:
        before = self.sought.text, self.filter.text
        if key in STEPS:
            self.scroll(key)
        elif key == "tab":
            self.filter.take("right")
        else:
            self.sought.take(key)
        if before != (self.sought.text, self.filter.text):
            self.opened()

    def paste(self, text: str) -> None:
        self.sought.insert(text)
        self.opened()

    def rows(self, width: int, height: int) -> list[Line]:
        right = [(f" {self.filter.text}", "key"), (f" · {self.tally()}", "dim")]
        rows = [paint.spread([("Find ", "dim"), *self.sought.line(width // 2)], right, width), []]
        for entry in self.found[self.top : self.top + height]:
            rows += entry_lines(self.desk.view, entry, width, in_full=True)
        return rows + [[]] * (height - len(rows))


class Ledger(Gathering):
    width = 90
    stays_open = True
    _read: object = None

    def hints(self) -> list[Hint]:
        writing = [] if self.desk.watching else [("e", "earn"), ("p", "pay"), ("c", "correct")]
        return [*writing, ("↑↓", "scroll"), ("esc", "back")]

    def take(self, key: str) -> None:
        if key in STEPS:
            self.scroll(key)
        elif key in ("e", "p", "c") and not self.desk.watching:
            verb = {"e": "earn", "p": "pay", "c": "adjust"}[key]
            self.desk.open(VerbForm(self.desk, verb, what="money", system=None))

    def rows(self, width: int, height: int) -> list[Line]:
        view = self.desk.view
        if self._read is not view:
            self._read = view
            self.gather(lambda entry: entry.amount is not None)
        self.title, fleet = (
            f"Ledger · purse {view.snapshot.money(view.campaign.credits)}",
            len(view.campaign.ships) > 1,
        )

        def row(date: str, reason: str, amount: str, balance: str, role: str, amount_role: str) -> Line:
            sums = [
                paint.cell(f" {amount}", max(len(amount) + 1, 12), amount_role, right=True),
                paint.cell(f" {balance}", max(len(balance) + 1, 12), role, right=True),
            ]
            return paint.spread([paint.cell(date, 10, "dim"), (reason, role)], sums, width)

        depth = min(height, max(len(self.found) + 1, 6))
        rows = [row("date", "for", "amount", "balance", "dim", "dim")]
        for entry in self.found[self.top : self.top + depth - 1]:
            reason = f"{entry.reason} ({entry.ship})" if fleet and entry.ship else entry.reason
            rows.append(
                row(
                    entry.date,
                    reason,
                    f"{entry.amount:+,}",
                    f"{entry.balance:,}",
                    "text",
                    "good" if (entry.amount or 0) > 0 else "text",
                )
            )
        if len(self.found) == _MOST and self.top + depth > _MOST:
            rows.append([("Older entries are in the ledger's export.", "dim")])
        if self.finished and not self.found:
            rows.append([("No money has changed hands yet.", "dim")])
        return rows + [[]] * (depth - len(rows))
