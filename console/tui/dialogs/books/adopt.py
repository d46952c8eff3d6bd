"""The first screen: adopt a ship, or open the demo."""

from pathlib import Path

from console import founding
from console.tui.desk import CONSOLE, Desk
from console.tui.dialogs.ship.lot import Lot
from console.tui.kit.crew_reading import reading_rows
from console.tui.kit.dialog import Hint
from console.tui.kit.estimate import WAITING, SlowFigure
from console.tui.kit.form import Form
from console.tui.kit.menu import Option, ShortMenu
from console.tui.text import paint
from console.tui.text.field import Field
from console.tui.text.paint import Line
from rules import engine
from rules.base.refusal import Refusal
from rules.base.text import parse_whole
from rules.commands import Command
from rules.commands.crew import AddCrew, HireHangarCrew
from rules.commands.money import Earn
from rules.commands.ships import AddShip
from rules.game import Game
from rules.model import calendar
from rules.model.campaign import Campaign
from rules.model.rulebook import all_editions, edition, editions, rulebook
from rules.model.settings import Ruleset
from rules.model.ship import FOOLPROOF, STEADY
from rules.predict import quick_estimate
from rules.ship import ships, upkeep

_ORDERS = ("steady", "1", "2", "3", "4", "5", "foolproof", "0")
_PACES = {
    "daily": "trouble any day, even in port",
    "weekly": "the same check, once a week",
    "story": "trouble in flight, jumps and fights",
}
_FIGURES = 10 * len(_PACES) + 4
_CREW_FIELDS = 4
_OR_THE_LOT = "or → to begin at the used-ship lot"
_AT_THE_LOT = "The campaign will begin at the used-ship lot."


class Adopt(Form):
    """The first screen. Nothing in it needs filling in."""

    width = 78
    margin = 0

    def __init__(self, desk: Desk, folder: Path | None = None) -> None:
        self.folder = folder
        self.kinds: dict[str, tuple[Ruleset, str | None]] = {}
        for ruleset in (each.family[0] for each in all_editions()):
            self.kinds |= {
                f"{row.name} ({ruleset})": (ruleset, id) for id, row in rulebook(ruleset).presets.items()
            }
        first, *others = self.kinds.items()
        at_the_lot = [(f"no ship yet: begin at the lot ({each})", (each, None)) for each in editions()]
        self.kinds = dict([first, *at_the_lot, *others])
        self.demo = Field("Demo", "a ship already in trouble", ["a ship already in trouble"], fixed=True)
        self.name = Field("Name")
        self.kind = Field("Ship", next(iter(self.kinds)), list(self.kinds), _OR_THE_LOT, fixed=True)
        self.wear = Field("Wear", "3", [str(n) for n in range(11)], "0 is new, 10 is junk")
        self.pace = Field("Pace", "daily", list(_PACES), _PACES["daily"], fixed=True)
        self.order = Field("Upkeep", "steady", _ORDERS, "steady, foolproof, or times routine")
        self.purse = Field("Purse", about="such as 5,000 or MCr4")
        self.crew = [Field("Crew") for _ in range(_CREW_FIELDS)]
        fields = [self.name, self.kind, self.wear, self.pace, self.order, *self.crew, self.purse, self.demo]
        super().__init__(desk, "ENGINE ROOM", fields)
        self.crew[0].about = edition("d6").crew_example
        self._likely: SlowFigure[dict[int, str]] = SlowFigure(self)

    @property
    def ruleset(self) -> Ruleset:
        return self.kinds[self.kind.text][0]

    def intro(self, width: int) -> list[Line]:
        return [
            *paint.paragraph("Adopt a ship, or press ↑ and enter for the demo.", width),
            [],
        ]

    def hints(self) -> list[Hint]:
        field = self.fields[self.index]
        enter = "open the demo" if field is self.demo else "begin"
        if field in self.crew and field.text:
            enter = "next"
        return [
            ("enter", enter),
            ("tab", "next"),
            *([("←→", "choices")] if field.turns and len(field.choices) > 1 else []),
            ("esc", "back" if self.desk.session else "quit"),
        ]

    def interrupt(self, field: Field) -> None:
        if not (field.typed or self.desk.session) and any(each.typed for each in self.fields):
            raise Refusal("Escape quits, and drops what you have typed.")
        super().interrupt(field)

    def take(self, key: str) -> None:
        ruleset, field = self.ruleset, self.fields[self.index]
        if key == "enter" and field in self.crew and field.text:
            self._rehearse()
            if field is self.crew[-1]:
                self.crew.append(Field("Crew"))
                self.fields.insert(-2, self.crew[-1])
            key = "tab"
        super().take(key)
        if self.ruleset != ruleset:
            self.pace.set(rulebook(self.ruleset).settings.pace)
            self.crew[0].about = edition(self.ruleset).crew_example
        self.pace.about = _PACES[self.pace.text]
        self.kind.about = _OR_THE_LOT if self.kind.text == self.kind.choices[0] else ""

    def _commands(self) -> list[Command]:
        crew: list[Command] = [AddCrew(line) for field in self.crew for line in _lines(field)]
        crew += [Earn(self.purse.text, "Opening balance")] if self.purse.text.strip(" 0") else []
        if not (preset := self.kinds[self.kind.text][1]):
            return crew
        return [
            AddShip(
                preset, self.name.text.strip() or None, parse_whole(self.wear.text), upkeep=self.order.text
            ),
            *crew,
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
        """Never shorter than its usual rows, so that the form does not jump as it is filled in."""
        lines = _lines(self.field) if self.field in self.crew else []
        rows = [row for line in lines for row in reading_rows(self.ruleset, line, width)] or [[]]
        if len(rows) == 1:  # a longer reading has the outlook's room, while its field is the one in hand
            rows += self._outlook(width) if self.kinds[self.kind.text][1] else [[(_AT_THE_LOT, "dim")]]
        return [*rows, *[[]] * (6 - len(rows))]

    def _outlook(self, width: int) -> list[Line]:
        try:
            games = [Game(self._rehearse(pace, forgiving=True)) for pace in _PACES]
        except Refusal:
            return []
        ship = games[0].ship
        paces = "".join(f"{pace:>8}  " for pace in _PACES)
        rows = [[paint.cell("Breakdowns in a year, roughly", width - _FIGURES, "dim"), (paces, "dim")]]
        orders = [STEADY, ship.order if ship.order >= 0 else 1, FOOLPROOF]
        likely = self._likely.of(
            [
                field.text
                for field in (self.kind, self.wear, self.order, self.purse, *self.crew)
                if field.text
            ],
            lambda: {order: _breakdowns(order, games) for order in orders},
        )
        for order in orders:
            hours = upkeep.ordered_multiple(games[0], ship, order) * ship.rma
            label = f"Upkeep {upkeep.order_name(order)}, {hours:,} h a week"
            role = "bright" if order == ship.order else "text"
            figures = likely[order] if likely else f"{WAITING:>8}  " * len(games)
            rows.append([paint.cell(label, width - _FIGURES, role), (figures, role)])
        if ships.needs_hangar_crew(games[0], ship):
            rows.append(
                [("A lone pilot cannot keep up a starfighter. A hangar crew will be offered.", "warn")]
            )
        elif ship.order == STEADY:
            rows.append([_steady_note(games[0])])
        return rows

    def submit(self) -> None:
        desk = self.desk
        if self.fields[self.index] is self.demo:
            desk.control.open_demo()
            return
        campaign, name = founding.blank(self.ruleset, self.pace.text), self.name.text or self.kind.text
        desk.control.play(founding.found(self.folder, name, campaign, self._commands(), CONSOLE).folder)
        if not (ship := desk.view.ship):
            desk.open(Lot(desk))
        elif ships.needs_hangar_crew(desk.view.game, ship):
            options = [
                Option("y", "Hire a hangar crew", HireHangarCrew()),
                Option("n", "Manage without", desk.close),
            ]
            desk.open(
                ShortMenu(
                    desk,
                    "Too much for one pilot",
                    options,
                    f"{ship.name} needs {ship.rma} hours of upkeep a week.",
                )
            )


def _lines(field: Field) -> list[str]:
    return [line for line in field.text.split(";") if line.strip()]


def _steady_note(game: Game) -> tuple[str, str]:
    if not game.posted(game.ship):
        return "With no crew, hired hands keep only to routine.", "dim"
    if upkeep.asked_multiple(game, game.ship) > upkeep.sustainable_multiple(game, game.ship):
        return "Steady does what the crew has hours for. More hands would do better.", "warn"
    return "Steady is the least upkeep that holds effective wear at 1.", "dim"


def _breakdowns(order: int, games: list[Game]) -> str:
    likely = [quick_estimate.outlook(game, game.ship, order, calendar.year(game.settings)) for game in games]
    if order in (1, STEADY) or not likely[0].short_handed:
        return "".join(f"{each.breakdowns:8.0f}  " for each in likely)
    return "    needs more crew" if order == FOOLPROOF else "    too few hands"
