"""Founding a campaign on a ship that is typed or stock, or with none yet."""

from itertools import chain, repeat
from pathlib import Path
from typing import Literal

from console import founding
from console.tui import coach
from console.tui.desk import CONSOLE, Desk
from console.tui.dialogs.ship.used_ships import Lot
from console.tui.dialogs.work import hangar
from console.tui.kit.crew_reading import holds_sheets, reading_rows
from console.tui.kit.estimate import WAITING, SlowFigures
from console.tui.kit.form import Form
from console.tui.text import paint
from console.tui.text.field import Field
from console.tui.text.paint import Line
from rules import engine
from rules.base.refusal import Refusal
from rules.base.text import parse_whole, pick
from rules.commands import Command
from rules.commands.books.money import Earn
from rules.commands.crew import AddCrew, EditCrew
from rules.commands.ship.figures import SetShipFigure
from rules.commands.ship.ships import AddShip
from rules.mechanics.stat_lines import CrewSheet
from rules.model import calendar
from rules.model.campaign import Campaign
from rules.model.settings import Pace, Ruleset
from rules.model.ship import FOOLPROOF, STEADY
from rules.model.tables.rulebook import rulebook
from rules.quotes import new_campaign, orders, sheet_edits, sheets
from rules.quotes.new_campaign import PACES
from rules.view import View

_ORDERS = ("steady", "1", "2", "3", "4", "5", "foolproof", "0")
_FIGURES = 10 * len(PACES) + 4
_CREW_FIELDS = 4
_INTROS = {
    "typed": "Say what you know. The numbers from its stat block come next.",
    "stock": "Nothing here needs filling in, and all of it can be changed later.",
    "lot": "Who is buying, and with how much? The lot comes next.",
}


class NewShip(Form):
    """The form that founds a campaign. Nothing in it needs filling in."""

    width = 78
    margin = 0

    def __init__(
        self, desk: Desk, ruleset: Ruleset, source: Literal["typed", "stock", "lot"], folder: Path | None
    ) -> None:
        self.ruleset = ruleset
        self.source = source
        self.folder = folder
        book = rulebook(ruleset)
        self.kinds = {row.name: id for id, row in book.presets.items()}
        self.name = Field("Name")
        label = "Most like" if source == "typed" else "Ship"
        self.kind = Field(label, next(iter(self.kinds)), list(self.kinds), "← → for others", fixed=True)
        self.model = Field("Model", about="its make or class")
        self.price = Field("Price new", about="the cost of parts follows it")
        self.wear = Field("Wear", "3", [str(n) for n in range(11)], "0 is new, 10 is junk")
        self.pace = Field("Trouble", book.settings.pace, list(PACES), fixed=True)
        self.order = Field("Upkeep", "steady", _ORDERS, "steady, foolproof, or 2 for twice routine")
        self.purse = Field("Purse", about="such as 5,000 or MCr4")
        self.crew = [Field("Crew") for _ in range(_CREW_FIELDS)]
        self._pasted: dict[Field, CrewSheet] = {}
        self.crew[0].about = f"such as {book.edition.crew_example}"
        own = [self.model, self.price] if source == "typed" else []
        ship = [self.name, self.kind, *own, self.wear, self.pace, self.order]
        fields = [*self.crew, self.purse, self.pace] if source == "lot" else [*ship, *self.crew, self.purse]
        super().__init__(desk, "A new campaign", fields)
        self._likely: SlowFigures[str] = SlowFigures(self)

    def intro(self, width: int) -> list[Line]:
        return [*paint.paragraph(_INTROS[self.source], width), []]

    def rows(self, width: int, height: int) -> list[Line]:
        self.pace.about = PACES[pick("pace", self.pace.text, Pace)]
        return super().rows(width, height)

    @property
    def _on_a_person(self) -> bool:
        return self.field in self.crew and bool(self.field.text)

    @property
    def verb(self) -> str:  # type: ignore[override]
        return "next" if self._on_a_person else "begin"

    def _next_person(self) -> None:
        self._rehearse()
        self.index += 1
        if self.fields[self.index - 1] is self.crew[-1]:
            self.crew.append(Field("Crew"))
            self.fields.insert(self.index, self.crew[-1])

    def paste(self, text: str) -> None:
        """Each person in a paste gets a field of their own, from the first empty one on."""
        if not (self.field in self.crew and holds_sheets(text)):
            super().paste(text)
            return
        from saves.exchange.imports import read_text  # the readers load only when there is a paste

        found = read_text(text)
        if not (people := [each for each in found.crew if rulebook(self.ruleset).suits(each.ruleset)]):
            raise Refusal(f"That holds no {self.ruleset} crew.")
        empty = [field for field in self.crew if not field.text]
        added = [Field("Crew") for _ in range(len(people) + 1 - len(empty))]
        after = self.fields.index(self.crew[-1]) + 1
        self.fields[after:after] = added
        self.crew += added
        empty += added
        for field, each in zip(empty, people, strict=False):
            field.insert(sheet_edits.written_person(each))
            self._pasted[field] = each
        self.index = self.fields.index(empty[len(people)])
        unread = [line for each in people for line in each.unread]
        notes = [*found.notes, f"Not understood: {'; '.join(unread)}"] if unread else found.notes
        if notes:
            self.desk.say(" ".join(notes))

    def interrupt(self, field: Field) -> None:
        if not (field.typed or self.desk.session) and any(each.typed for each in self.fields):
            raise Refusal("Escape goes back, and drops what you have typed.")
        super().interrupt(field)

    def _crew_and_purse(self) -> list[Command]:
        crew: list[Command] = [AddCrew(line) for field in self.crew for line in _lines(field)]
        for field, sheet in self._pasted.items():
            points = [
                None if each is None else str(each) for each in (sheet.character_points, sheet.force_points)
            ]
            if any(points) and field.text == sheet_edits.written_person(sheet):
                crew.append(EditCrew(sheet.name, cp=points[0], fp=points[1]))
        if self.purse.text.strip(" 0"):
            crew.append(Earn(self.purse.text, "Opening balance"))
        return crew

    def _commands(self) -> list[Command]:
        """With a ship. For a crew that is going to the lot, a stock one stands in for what they will buy."""
        name, model, price = (field.text.strip() or None for field in (self.name, self.model, self.price))
        wear = parse_whole(self.wear.text)
        return [
            AddShip(self.kinds[self.kind.text], name, wear, price, upkeep=self.order.text, model=model),
            *self._crew_and_purse(),
        ]

    def _rehearse(self, pace: str | None = None, *, forgiving: bool = False) -> Campaign:
        campaign = founding.blank(self.ruleset, pace or self.pace.text, 0)
        for command in self._commands():
            try:
                campaign = engine.execute(campaign, command).campaign
            except Refusal:
                if not (forgiving and isinstance(command, AddCrew | Earn)):  # it may be only half typed
                    raise
        return campaign

    def outro(self, width: int) -> list[Line]:
        """How the crew line was read, and the outlook. It is padded so that the form keeps still."""
        lines = _lines(self.field) if self.field in self.crew else []
        rows = [row for line in lines for row in reading_rows(self.ruleset, line, width)] or [[]]
        # A longer reading has the outlook's room, while its field is the one in hand.
        if len(rows) == 1:
            rows += self._outlook(width)
        return paint.padded(rows, 6)

    def _outlook(self, width: int) -> list[Line]:
        try:
            views = [View(self._rehearse(pace, forgiving=True)) for pace in PACES]
        except Refusal:
            return []
        ship = views[0].the_ship
        paces = "".join(f"{pace:>8}  " for pace in PACES)
        heading = "Breakdowns in a year, roughly"
        if self.source == "lot":
            heading = f"Breakdowns a year, in a ship of wear {self.wear.text}"
        rows = [[paint.cell(heading, width - _FIGURES, "dim"), (paces, "dim")]]
        compared = [STEADY, ship.order if ship.order >= 0 else 1, FOOLPROOF]
        bearing = (self.kind, self.price, self.wear, self.order, self.purse, *self.crew)
        question = [field.text for field in bearing if field.text]
        self._likely.of(question, compared, lambda order: _breakdowns(order, views))
        waiting = f"{WAITING:>8}  " * len(views)
        for order, counts in zip(compared, chain(self._likely.so_far, repeat(waiting)), strict=False):
            hours = orders.terms(views[0], order).hours
            label = f"Upkeep {orders.order_name(order)}, {hours:,} h a week"
            role = "bright" if order == ship.order else "text"
            rows.append([paint.cell(label, width - _FIGURES, role), (counts, role)])
        if orders.needs_hangar_crew(views[0]):
            rows.append(
                [("A lone pilot cannot keep up a starfighter. A hangar crew will be offered.", "warn")]
            )
        elif note := new_campaign.foolproof_for_nothing(views[0]):
            rows.append([(note, "warn")])
        elif ship.order == STEADY:
            rows.append([_steady_note(views[0])])
        return rows

    def submit(self) -> None:
        desk = self.desk
        if self._on_a_person:
            self._next_person()
            return
        campaign = founding.blank(self.ruleset, self.pace.text)
        name = self.ruleset if self.source == "lot" else self.name.text or self.kind.text
        commands = self._crew_and_purse() if self.source == "lot" else self._commands()
        desk.control.play(founding.found(self.folder, name, campaign, commands, CONSOLE).folder)
        if not (ship := desk.view.ship):
            desk.open(Lot(desk))
            return
        needs_hands = orders.needs_hangar_crew(desk.view)
        if self.source == "typed":
            desk.open(OwnFigures(desk))
        elif not needs_hands:
            desk.say(coach.next_steps(desk))
        if needs_hands:
            desk.open(hangar.offer(desk, ship))


class OwnFigures(Form):
    """The stock ship's figures, to be typed over."""

    verb = "done"
    back = "keep these"
    stays_open = True

    def __init__(self, desk: Desk) -> None:
        self._view = desk.view
        self._stock = [each.value for each in desk.snapshot.the_ship().figures]
        labels = sheets.figure_labels(desk.view)
        fields = [Field(label, value) for label, value in zip(labels, self._stock, strict=True)]
        super().__init__(desk, "Change what differs", fields)

    def submit(self) -> None:
        changes = []
        for place, field in enumerate(self.fields):
            if field.text.strip() not in ("", self._stock[place]):
                self.index = place
                sheets.check_figure(self._view, place, field.text)  # refuse before any is changed
                changes.append(SetShipFigure(field.label, field.text))
        self.desk.do_in_turn(changes, then=self._welcome)

    def _welcome(self) -> None:
        self.desk.close_all()
        self.desk.say(coach.next_steps(self.desk))


def _lines(field: Field) -> list[str]:
    return [line for line in field.text.split(";") if line.strip()]


def _steady_note(view: View) -> tuple[str, str]:
    if orders.crew_hours(view) is None:
        return "With no crew, hired hands keep only to routine.", "dim"
    if orders.wants_more_hands(view):
        return "Steady does what the crew has hours for. More hands would do better.", "warn"
    return "Steady is the least upkeep that keeps everyday trouble to 10%.", "dim"


def _breakdowns(order: int, views: list[View]) -> str:
    likely = [orders.outlook(view, order, calendar.year(view.campaign.settings)) for view in views]
    if order in (1, STEADY) or not likely[0].short_handed:
        return "".join(f"{each.breakdowns:8.0f}  " for each in likely)
    return "    needs more crew" if order == FOOLPROOF else "    too few hands"
