"""Imports, by paste or by file. What was understood is shown before anything changes."""

import os
import re
from functools import partial
from math import ceil
from pathlib import Path

from msgspec.structs import replace

from console.tui import coach
from console.tui.desk import Desk
from console.tui.dialogs.books.sheet_forms import PersonForm, ShipForm, misgiving_rows
from console.tui.dialogs.general.verb_form import VerbForm
from console.tui.kit.busy import Busy
from console.tui.kit.crew_reading import holds_sheets
from console.tui.kit.dialog import Dialog
from console.tui.kit.form import Prompt
from console.tui.kit.keys import Key
from console.tui.kit.menu import Menu, Option, ShortMenu
from console.tui.kit.page import Page
from console.tui.text import paint
from console.tui.text.field import Field
from console.tui.text.paint import Line
from console.verbs.words import path_of
from rules.base.money import parse_credits
from rules.base.refusal import Refusal
from rules.base.text import counted
from rules.commands.lot.offers import NewOffer, OfferSheet
from rules.commands.setup import Import
from rules.mechanics.stat_lines import CrewSheet, ShipSheet
from rules.model.settings import Ruleset
from rules.quotes import person_sheet, ship_sheet
from rules.quotes.sheet_doubts import doubts
from rules.quotes.sheets import edition_of, is_an_update, to_scale
from rules.view import View
from saves.exchange import imports
from saves.exchange.imports import Found
from saves.exchange.imports.entries import asks_for_price
from saves.exchange.user_text import text_of
from saves.storage import archive

_AT_ONCE = 20_000
_FEW = 12
_NOTE_ROWS = 4
_SUFFIX = re.compile(r"\.[a-z]{2,4}$", re.IGNORECASE)
_HOW = (
    "Name a file, or paste a stat block, character or Foundry export. Pasting works on the main screen too."
)


def pasted(desk: Desk, text: str) -> None:
    FromFile(desk).read(text)


def _unquoted(name: str) -> str:
    return name.strip().strip("'\" ")


def _names_a_file(text: str) -> bool:
    """Whether pasted text is a file's name, and not a stat block on one long line."""
    if holds_sheets(text):
        return False
    name = _unquoted(text)
    # Path's own test fails on a name that is too long.
    return " " not in name or bool(_SUFFIX.search(name)) or os.path.exists(path_of(name))  # noqa: PTH110


class FromFile(Prompt):
    def __init__(self, desk: Desk, title: str = "Import", about: str = _HOW) -> None:
        super().__init__(desk, title, Field("File"), self._open, about)

    def _open(self, name: str) -> None:
        path = path_of(_unquoted(name))
        if archive.is_archive(path):
            self.unpack(path)
        else:
            self.read(text_of(path))

    def unpack(self, path: Path) -> None:
        raise Refusal("That archive is a whole campaign. Start a new campaign, and name it as your own ship.")

    @property
    def ruleset_in_play(self) -> Ruleset:
        return self.desk.view.campaign.ruleset

    def read(self, text: str) -> None:
        if self.desk.watching:
            raise Refusal("This screen only watches.")
        read = partial(imports.read_text, text, blank=self.ruleset_in_play)
        if len(text) <= _AT_ONCE:
            self.show(read())
        else:
            self.desk.open(Busy(self.desk, "Reading", lambda _: read(), self.show))

    def show(self, found: Found) -> None:
        self.desk.close_all()
        self.desk.open(Preview(self.desk, found))

    def paste(self, text: str) -> None:
        if _names_a_file(text):
            super().paste(text)
        else:
            self.read(text)


class OfferForm(VerbForm):
    """`offer add`, for a sheet that has already been read."""

    def __init__(self, desk: Desk, sheet: ShipSheet) -> None:
        about = " ".join(
            ["It goes on the lot as it was read. What you leave blank is rolled.", *doubts(sheet)]
        )
        unasked = dict.fromkeys(["preset", "file", "only", "unarmed"])
        price = f"{sheet.price:,}" if sheet.price else ""
        super().__init__(desk, "offer add", "Offer for sale", about, name=sheet.name, price=price, **unasked)
        self._sheet = sheet

    def request(self) -> OfferSheet:
        typed = super().request()
        assert isinstance(typed, NewOffer)
        return typed.for_sheet(self._sheet)


class Preview(Menu):
    title = "Import: what was read"
    width = 100

    def __init__(self, desk: Desk, found: Found) -> None:
        super().__init__(desk)
        self.notes = found.notes
        self.sheets: list[ShipSheet | CrewSheet] = [*found.ships, *found.crew]
        ours = [place for place, sheet in enumerate(self.sheets) if self.view.book.suits(sheet.ruleset)]
        self.wanted = set(ours if len(self.sheets) <= _FEW else ())
        self._paid_off: set[int] = set()
        self._trusted: list[ShipSheet] = []
        self._page = 0
        self._pages = 1

    @property
    def view(self) -> View:
        """The campaign that the sheets would go into."""
        return self.desk.view

    def _sheet(self, place: int) -> ShipSheet | CrewSheet:
        sheet = self.sheets[place]
        paid_off = isinstance(sheet, ShipSheet) and place in self._paid_off
        return replace(sheet, mortgage=None) if paid_off else sheet

    @property
    def _is_mortgaged(self) -> bool:
        sheet = self.sheets[self.index]
        return isinstance(sheet, ShipSheet) and sheet.mortgage is not None

    def rows(self, width: int, height: int) -> list[Line]:
        """The list, and under it the details of the entry at the cursor, a page at a time."""
        details = self._details(self._sheet(self.index), width)
        gap = 1 if details else 0
        listed = super().rows(width, max(height - len(details) - gap, height // 3))
        room = max(height - len(listed) - 1, 1)
        self._pages = max(ceil(len(details) / room), 1)
        top = self._page % self._pages * room
        return [*listed, [], *details[top : top + room]] if details else listed

    def _details(self, sheet: ShipSheet | CrewSheet, width: int) -> list[Line]:
        """What needs looking at comes before what was left behind."""
        remarks = []
        if isinstance(sheet, ShipSheet):
            lines = ship_sheet.details(to_scale(self.view, sheet))
            last = [lines.pop()] if sheet.left_behind else []
        else:
            lines = person_sheet.lines(self.view, sheet)
            remarks = person_sheet.remarks(self.view, sheet, self._ticked_ships().values())
            last = []
        return [
            *(row for line in lines for row in paint.paragraph(line, width)),
            *(row for line in remarks for row in paint.paragraph(line, width, "warn")),
            *misgiving_rows(sheet, width),
            *(row for line in last for row in paint.paragraph(line, width, "dim")),
        ]

    def _ticked_ships(self) -> dict[int, ShipSheet]:
        ticked = {place: self._sheet(place) for place in sorted(self.wanted)}
        return {place: sheet for place, sheet in ticked.items() if isinstance(sheet, ShipSheet)}

    def intro(self, width: int) -> list[Line]:
        rows = [row for note in self.notes[: _NOTE_ROWS + 1] for row in paint.paragraph(note, width, "warn")]
        if len(rows) <= _NOTE_ROWS:
            return rows
        return [
            *rows[: _NOTE_ROWS - 1],
            [(f"… n shows the {counted(len(self.notes), 'note')} in full.", "dim")],
        ]

    def list_options(self) -> list[Option]:
        return [
            Option(
                "", f"[{'x' if place in self.wanted else ' '}] {sheet.name}", self._accept, self._about(sheet)
            )
            for place, sheet in enumerate(self.sheets)
        ]

    def _about(self, sheet: ShipSheet | CrewSheet) -> tuple[str, str]:
        edition = edition_of(self.view, sheet)
        if isinstance(sheet, CrewSheet):
            kind = "update" if is_an_update(self.view, sheet) else edition
            return kind, person_sheet.summary(sheet, named=False)
        price, *lacks = ship_sheet.terms(sheet)
        return edition, ", ".join([price, f"like a {sheet.preset}", *lacks])

    def keys(self) -> list[Key]:
        own = [
            Key("enter", f"import {len(self.wanted)}", self.choose, "Bring in all that is ticked"),
            Key("space", "tick or untick", self._tick),
            Key("e", "edit", lambda: self._form(self.index), "Put its name, price, figures or systems right"),
            Key("a", "add a person", self._add_person, hinted=False),
        ]
        if self._is_mortgaged:
            label = "mortgaged" if self.index in self._paid_off else "paid off"
            own.append(Key("m", label, self._pay_off, "Take the ship with its mortgage, or without"))
        if isinstance(sheet := self.sheets[self.index], ShipSheet):
            own.append(Key("o", "offer for sale", partial(OfferForm, self.desk, sheet), "Put it on the lot"))
        if self.notes:
            # A catalogue may have thousands, and none is cut.
            page = partial(
                Page, self.desk, "Import: notes", self.notes, width=self.width, most=len(self.notes)
            )
            own.append(Key("n", "notes", page, "Read every note"))
        own.append(Key("tab", "more", self._turn_page, "Show more of the details", hinted=self._pages > 1))
        return [*own, *super().keys()]

    def _tick(self) -> None:
        self.wanted ^= {self.index}
        self.relist()

    def _form(self, place: int) -> Dialog:
        sheet = self.sheets[place]
        if isinstance(sheet, ShipSheet):
            return ShipForm(self.desk, sheet, partial(self._keep, place))
        if not self.view.book.suits(sheet.ruleset):
            raise Refusal(f"{sheet.name} is from {sheet.ruleset}, and cannot join this campaign.")
        return PersonForm(self.desk, self.view, sheet, partial(self._keep, place))

    def _keep(self, place: int, sheet: ShipSheet | CrewSheet) -> None:
        was = self.sheets[place]
        if isinstance(was, ShipSheet) and isinstance(sheet, ShipSheet) and sheet.price:
            self.notes = [note for note in self.notes if not asks_for_price(note, was)]
        self.sheets[place] = sheet
        self.relist()

    def _add_person(self) -> Dialog:
        return PersonForm(
            self.desk, self.view, CrewSheet("", self.view.campaign.ruleset, {}, {}), self._added
        )

    def _added(self, sheet: CrewSheet) -> None:
        self.index = len(self.sheets)
        self.wanted.add(self.index)
        self.sheets.append(sheet)
        self.relist()

    def _pay_off(self) -> None:
        self._paid_off ^= {self.index}

    def _turn_page(self) -> None:
        self._page += 1

    def move(self, by: int) -> None:
        self._page = 0
        super().move(by)

    def clicked(self, x: int, row: int) -> None:
        """A click must not import."""

    def _accept(self) -> Dialog | None:
        chosen = [(place, self._sheet(place)) for place in sorted(self.wanted)]
        if not chosen:
            raise Refusal(
                f"Nothing is ticked. Space ticks an entry; "
                f"this campaign takes {self.view.campaign.ruleset} ones."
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
        for place, sheet in self._ticked_ships().items():
            if doubts(sheet) and sheet not in self._trusted:
                return self._ask(place, sheet)
        ships = tuple(sheet for _, sheet in chosen if isinstance(sheet, ShipSheet))
        crew = tuple(sheet for _, sheet in chosen if isinstance(sheet, CrewSheet))
        self.bring_in(Import(ships, crew))
        return None

    def _ask(self, place: int, sheet: ShipSheet) -> Dialog:
        def put_right() -> Dialog:
            self.desk.close()
            self.index = place
            return self._form(place)

        def trust() -> None:
            self.desk.close()
            self._trusted.append(sheet)
            self.choose()

        options = [Option("e", "Put it right", put_right), Option("y", "Take it as it is", trust)]
        return ShortMenu(self.desk, f"Is {sheet.name} right?", options, " ".join(doubts(sheet)))

    def bring_in(self, chosen: Import) -> None:
        desk = self.desk
        first_ship = bool(chosen.ships) and not self.view.ship
        desk.control.do(chosen, then=(lambda: desk.say(coach.next_steps(desk))) if first_ship else None)

    def _priced(self, place: int, sheet: ShipSheet, text: str) -> None:
        self._keep(place, replace(self.sheets[place], price=parse_credits(text) or None))
        self.desk.close()
        self.choose()
