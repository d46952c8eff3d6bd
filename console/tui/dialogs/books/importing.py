"""Imports, by paste or by file. What was understood is shown before anything changes."""

from functools import partial

from msgspec.structs import replace

from console.tui.desk import Desk
from console.tui.kit.busy import Busy
from console.tui.kit.dialog import Dialog, Hint
from console.tui.kit.form import Prompt
from console.tui.kit.menu import Menu, Option
from console.tui.text import paint
from console.tui.text.field import Field
from console.tui.text.paint import Line
from console.verbs.words import path_of
from rules.base.money import parse_credits
from rules.base.refusal import Refusal
from rules.commands.setup import Import
from rules.mechanics.stat_lines import CrewSheet, ShipSheet, crew_line
from rules.model.rulebook import rulebook
from saves.exchange import imports
from saves.exchange.imports import Found
from saves.storage.files import text_of

_AT_ONCE = 20_000
_FEW = 12


def pasted(desk: Desk, text: str) -> None:
    if desk.watching:
        raise Refusal("This screen only watches.")

    def show(found: Found) -> None:
        desk.close_all()
        desk.open(Preview(desk, found))

    if len(text) <= _AT_ONCE:
        show(imports.read_text(text))
    else:
        desk.open(Busy(desk, "Reading", lambda _: imports.read_text(text), show))


class FromFile(Prompt):
    def __init__(self, desk: Desk) -> None:
        about = (
            "Name a file, or paste a stat block, character or Foundry export. "
            "Pasting works on the main screen too."
        )
        super().__init__(
            desk,
            "Import",
            Field("File"),
            lambda name: pasted(desk, text_of(path_of(name.strip("'\" ")))),
            about,
        )

    def paste(self, text: str) -> None:
        if len(text.strip().splitlines()) > 1 or text.lstrip().startswith("{"):
            pasted(self.desk, text)
        else:
            super().paste(text)


class Preview(Menu):
    title = "Import: what was read"
    width = 100

    def __init__(self, desk: Desk, found: Found) -> None:
        super().__init__(desk)
        self.notes = found.notes
        self.sheets: list[ShipSheet | CrewSheet] = [*found.ships, *found.crew]
        ours = [place for place, sheet in enumerate(self.sheets) if desk.view.game.book.suits(sheet.ruleset)]
        self.wanted = set(ours if len(self.sheets) <= _FEW else ())

    def intro(self, width: int) -> list[Line]:
        return [row for note in self.notes[:3] for row in paint.paragraph(note, width, "warn")]

    def list_options(self) -> list[Option]:
        return [
            Option(
                "", f"[{'x' if place in self.wanted else ' '}] {sheet.name}", self._accept, self._about(sheet)
            )
            for place, sheet in enumerate(self.sheets)
        ]

    @staticmethod
    def _about(sheet: ShipSheet | CrewSheet) -> tuple[str, str]:
        if isinstance(sheet, CrewSheet):
            return sheet.ruleset, crew_line(sheet.ruleset, "", sheet.attributes, sheet.skills).strip()
        words = rulebook(sheet.ruleset).words
        price = words.money(sheet.price) if sheet.price else "no new price"
        return sheet.ruleset, ", ".join(
            [price, f"like a {sheet.preset}", *(f"no {words.system(id)}" for id in sheet.without)]
        )

    def hints(self) -> list[Hint]:
        return [("enter", f"import {len(self.wanted)}"), ("space", "tick or untick"), ("esc", "back")]

    def take(self, key: str) -> None:
        if key == "space":
            self.wanted ^= {self.index}
            self.relist()
        else:
            super().take(key)

    def clicked(self, x: int, row: int) -> None:
        """A click must not import."""

    def _accept(self) -> Dialog | None:
        chosen = [(place, self.sheets[place]) for place in sorted(self.wanted)]
        if not chosen:
            raise Refusal(
                f"Nothing is ticked. Space ticks an entry; "
                f"this campaign takes {self.desk.view.campaign.ruleset} ones."
            )
        for place, sheet in chosen:
            if isinstance(sheet, ShipSheet) and sheet.price is None:
                return Prompt(
                    self.desk,
                    sheet.name,
                    Field("New price"),
                    partial(self._priced, place, sheet),
                    "The source gives none, and costs depend on it.",
                )
        ships = tuple(sheet for _, sheet in chosen if isinstance(sheet, ShipSheet))
        self.desk.control.do(
            Import(ships, tuple(sheet for _, sheet in chosen if isinstance(sheet, CrewSheet)))
        )
        return None

    def _priced(self, place: int, sheet: ShipSheet, text: str) -> None:
        self.sheets[place] = replace(sheet, price=parse_credits(text) or None)
        self.desk.close()
        self.relist()
        self.choose()
