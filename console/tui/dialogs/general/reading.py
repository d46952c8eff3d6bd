"""Pages to read: explanations, reminders and reports."""

from functools import partial
from itertools import islice

from console.present import explain
from console.tui.desk import Desk
from console.tui.dialogs.general.verb_form import VerbForm
from console.tui.kit.dialog import Scrolling
from console.tui.kit.keys import Key
from console.tui.text import paint
from console.tui.text.paint import Line
from rules.base.refusal import Refusal
from rules.base.text import clean


class Page(Scrolling):
    _MOST = 2000

    def __init__(
        self, desk: Desk, title: str, paragraphs: list[str], *, gaps: bool = True, width: int = 76
    ) -> None:
        super().__init__(desk)
        self.title, self.width, self._gaps = title, width, gaps
        cut = [f"(The last {self._MOST:,} lines.)"] if len(paragraphs) > self._MOST else []
        self._paragraphs = cut + [clean(text) for text in paragraphs[-self._MOST :]]
        self._wrapped: dict[int, list[Line]] = {}

    def all_rows(self, width: int) -> list[Line]:
        if width not in self._wrapped:
            rows: list[Line] = []
            for text in self._paragraphs:
                rows += ([[]] if self._gaps and bool(rows) else []) + paint.paragraph(
                    text, width, "text" if rows else "bright"
                )
            self._wrapped = {width: rows}
        return self._wrapped[width]


class FigureList(Scrolling):
    title, width = "Figures", 76

    def all_rows(self, width: int) -> list[Line]:
        figures = self.desk.snapshot.the_ship().figures
        if not figures:
            return paint.paragraph("This ship has no figures yet.", width)
        names = min(max(paint.width_of([(each.name, "")]) for each in figures), width // 2) + 2
        values = max(len(each.value) for each in figures) + 2
        return [
            [
                paint.cell(each.name, names, "bright" if each.changed else "text"),
                paint.cell(each.value, values, "warn" if each.changed else "bright"),
                paint.cell(", ".join(each.causes), max(width - names - values, 1), "dim"),
            ]
            for each in figures
        ]

    def keys(self) -> list[Key]:
        verbs = (
            ("a", "add", "Add a figure to keep track of, such as speed or shields"),
            ("s", "set", "Change a figure's usual value"),
            ("x", "remove", "Stop keeping track of a figure"),
        )
        return [
            *(
                Key(key, verb, partial(VerbForm, self.desk, f"figure {verb}"), help)
                for key, verb, help in verbs
            ),
            *super().keys(),
        ]


def explanation(desk: Desk) -> Page:
    view, cursor = desk.view, desk.cursor
    system, job = cursor.selected_system(view), cursor.selected_job(view)
    if cursor.pane == "log":
        entries = islice(desk.campaign_open.log(), cursor.scroll["log"], None)
        if not (entry := next(entries, None)):
            raise Refusal("The log is empty.")
        return Page(desk, f"Log, {entry.date}", [entry.text, f"Dice: {entry.dice or 'none'}."])
    if cursor.pane == "parts" and view.ship:
        return Page(desk, "Parts", explain.spares(view))
    if cursor.pane == "schedule" and view.ship:
        return (
            Page(desk, job.title, explain.job_terms(view, job))
            if job
            else Page(desk, "Upkeep", explain.upkeep_order(view))
        )
    if not system:
        raise Refusal("There is nothing here to explain yet.")
    return (
        Page(desk, "Wear", explain.wear(view, system))
        if cursor.pane == "wear"
        else Page(desk, system.name, explain.system_state(view, system))
    )


def reminders(desk: Desk) -> Page:
    found = [f"{name}: {text}" for name, text in desk.snapshot.the_ship().reminders]
    if not found:
        raise Refusal("There are no extra results or known faults.")
    return Page(desk, "Reminders", found)
