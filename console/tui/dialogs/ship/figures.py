"""The ship's figures, as they are now and as they should be."""

from functools import partial

from rich.cells import cell_len

from console.tui.dialogs.general.verb_form import VerbForm
from console.tui.kit.dialog import Scrolling
from console.tui.kit.keys import Key
from console.tui.text import paint
from console.tui.text.paint import Line


class FigureList(Scrolling):
    title = "Figures"

    def all_rows(self, width: int) -> list[Line]:
        figures = self.desk.snapshot.the_ship().figures
        if not figures:
            return paint.paragraph("This ship has no figures yet.", width)
        names = min(max(cell_len(each.name) for each in figures), width // 2) + 2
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
