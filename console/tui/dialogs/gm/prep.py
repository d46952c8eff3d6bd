"""The prep page: three hooks, all that is coming, and what has lately fired."""

from functools import partial
from itertools import islice, takewhile

from msgspec.structs import replace

from console.present.prep import sentences
from console.tui.desk import Desk
from console.tui.dialogs.gm.arm_form import ArmForm, WordsForm
from console.tui.dialogs.gm.faults import Faults
from console.tui.dialogs.time.countdown_form import Countdowns
from console.tui.kit.form import Prompt
from console.tui.kit.keys import Key
from console.tui.kit.menu import Menu, Option
from console.tui.text import paint
from console.tui.text.field import Field
from console.verbs import arming
from rules.base.text import capital
from rules.commands import Command
from rules.commands.countdowns import LiftDeadline, RevealDeadline, SetDeadline
from rules.commands.prep.arming import EditArmed, FireArmed, RemoveArmed
from rules.events.prep import EventFired
from rules.model import calendar
from rules.quotes import prep
from rules.snapshot.standing import CountdownFacts
from rules.view import View

Row = tuple[Option, list[Key]]
"""A row of the page, and the keys that act on it. The first is Enter."""
_NAME_WIDTH = 38
_MOST_FIRED = 3
_LATELY = 60 * calendar.DAY
_MOST_READ = 1000
"""Of the log's entries, so that the page opens quickly."""


def get_ready(view: View) -> None:
    """Load the hooks and all that reads them, which is most of the time that the page first takes."""
    arming.hooks_on_offer(view)


class Prep(Menu):
    title = "Prep, for the GM alone"
    width = 78
    margin = 0
    most_note_rows = 10
    stays_open = True

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._faults = Faults(desk)
        self._keys_by_row: list[list[Key]] = []

    def list_options(self) -> list[Option]:
        rows = [*self._hooks(), *self._armed(), *self._countdowns(), *self._fault_rows(), *self._due()]
        rows += self._fired()
        self._keys_by_row = [keys for _, keys in rows]
        return [option for option, _ in rows]

    def keys(self) -> list[Key]:
        desk = self.desk
        usual = super().keys()
        moves = [key for key in usual if key.keys != "enter"]
        return [
            *(self._keys_by_row[self.index] if self.options else []),
            Key("a", "arm…", partial(ArmForm, desk), "Arm an event of your own"),
            Key("D", "countdown", partial(Countdowns, desk), "Start a secret countdown"),
            Key("p", "fault", self._faults.planting, "Plant a fault"),
            *moves,
        ]

    def pick(self, place: int) -> None:
        """The first click on a row only shows it, so that no hook is armed unread."""
        if place == self.index:
            self.run_key("enter")
        self.index = place

    def _row_for(self, kind: str, name: str, when: str, note: str, keys: list[Key]) -> Row:
        columns = (paint.shorten(name, _NAME_WIDTH), when)
        return Option("", kind, partial(self.run_key, "enter"), columns, note=note), keys

    def _giving(self, key: str, label: str, command: Command) -> Key:
        return Key(key, label, partial(self.desk.control.do, command))

    def _hooks(self) -> list[Row]:
        rows = []
        for number, offer in enumerate(arming.hooks_on_offer(self.desk.view), 1):
            hook = offer.numbered(number)
            edit = partial(WordsForm, self.desk, hook, partial(replace, offer.arming))
            keys = [
                self._giving("enter", "arm it", offer.arming),
                self._giving("x", "dismiss", offer.dismissing),
                Key("e", "edit", edit, "Change its words or its moment, and arm it"),
            ]
            rows.append(self._row_for("Hook", hook.name, hook.when, _about(hook), keys))
        return rows

    def _armed(self) -> list[Row]:
        rows = []
        for event in prep.armed(self.desk.view):
            edit = partial(WordsForm, self.desk, event, partial(EditArmed, event.number))
            keys = [
                Key("enter e", "edit", edit),
                self._giving("f", "fire", FireArmed(event.number)),
                self._giving("x", "remove", RemoveArmed(event.number)),
            ]
            when = "cannot fire" if event.problem else event.when
            rows.append(self._row_for("Armed", event.name, when, _about(event), keys))
        return rows

    def _countdowns(self) -> list[Row]:
        now = self.desk.snapshot.now.clock
        rows = []
        for each in self.desk.snapshot.countdowns:
            keys = [
                Key("enter e", "move", partial(_moving, self.desk, each)),
                self._giving("x", "lift", LiftDeadline(each.label, public=not each.secret)),
            ]
            if each.secret:
                keys.append(self._giving("r", "reveal", RevealDeadline(each.label)))
            when = f"in {calendar.span(max((each.moment or each.at) - now, 1))}"
            note = "The clock stops then, and only you are told why." if each.secret else ""
            rows.append(
                self._row_for("Secret" if each.secret else "Due", capital(each.title), when, note, keys)
            )
        return rows

    def _fault_rows(self) -> list[Row]:
        rows = []
        for fault, state in self._faults.listed():
            keys = [Key("enter", "change", partial(self._faults.deal_with, fault, state))]
            note = f"{fault.symptom} {fault.effect}."
            rows.append(self._row_for("Fault", fault.title, f"{state}, {fault.occasion}", note, keys))
        return rows

    def _due(self) -> list[Row]:
        return [
            self._row_for("Due", each.what, each.when, "", []) for each in prep.falling_due(self.desk.view)
        ]

    def _fired(self) -> list[Row]:
        """What has lately fired with notes for the GM, since they often say what follows."""
        now = self.desk.snapshot.now.clock
        log = islice(self.desk.campaign_open.log(gm=self.desk.gm), _MOST_READ)
        lately = takewhile(lambda entry: now - entry.clock <= _LATELY, log)
        fired = (each for each in lately if each.tells_of(EventFired) and each.facts.get("notes"))
        return [
            self._row_for("Fired", str(each.facts["name"]), each.date, str(each.facts["notes"]), [])
            for each in islice(fired, _MOST_FIRED)
        ]


def _about(event: prep.ArmedEvent) -> str:
    return " ".join(sentences(event))


def _moving(desk: Desk, countdown: CountdownFacts) -> Prompt:
    def move(when: str) -> None:
        desk.control.do(SetDeadline(when, countdown.label, public=not countdown.secret))

    field = Field("Runs out in", about="such as 3h, 2-4h or day 40")
    return Prompt(desk, capital(countdown.title), field, move, public=not countdown.secret)
