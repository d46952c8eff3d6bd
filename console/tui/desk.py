"""The console's state between keys: the campaign as this viewer sees it, the cursor, and what is open.

Actions and dialogs change the desk, and panes draw it. It knows nothing of Textual.
"""

from collections.abc import Callable
from contextlib import ExitStack
from typing import TYPE_CHECKING, Protocol

from console.present import phrases
from console.tui.cursor import Cursor
from rules import engine
from rules.base.refusal import Forbidden, Refusal
from rules.commands import Command
from rules.view import View
from saves import preferences
from saves.session import Session, Told

if TYPE_CHECKING:
    from console.tui.keymap import Keymap
    from console.tui.kit.dialog import Dialog

ALARM_SECONDS = 5.0


class Host(Protocol):
    """What the desk needs of the app."""

    def in_background(self, work: Callable[[], None]) -> None: ...
    def soon(self, change: Callable[[], None], seconds: float = 0) -> None: ...
    def copy_to_clipboard(self, text: str) -> None: ...
    def keep_watch(self) -> None: ...
    def leave(self) -> None: ...


class Desk:
    def __init__(self, host: Host, keymap: "Keymap") -> None:
        self.host, self.keymap = host, keymap
        self.look = preferences.look()
        self.session: Session | None = None
        self.view = View(engine.new_campaign("d6", 0))
        self.gm = False
        self.cursor = Cursor()
        self.dialogs: list[Dialog] = []
        self.notice: tuple[str, str] | None = None
        """A message and its role, shown until the next key."""
        self.forbidden: tuple[Command, str] | None = None
        """The last command that a rule refused, and why, for the GM to force."""
        self.coaching = False
        self.history: list[str] = []
        self._held = ExitStack()

    @property
    def watching(self) -> bool:
        return self.session is not None and not self.session.writable

    @property
    def dialog(self) -> "Dialog | None":
        return self.dialogs[-1] if self.dialogs else None

    @property
    def campaign_open(self) -> Session:
        if not self.session:
            raise Refusal("No campaign is open.")
        return self.session

    def sit_down(self, session: Session, held: ExitStack | None = None) -> None:
        """Take up a campaign, safe for players. `held` is closed when it is put down."""
        self.stand_up()
        self._held = held or ExitStack()
        self.session = self._held.enter_context(session)
        self.gm, self.coaching, self.history, self.cursor = False, False, [], Cursor()
        self.refresh()
        self.ask()

    def stand_up(self) -> None:
        self.close_all()
        self._held.close()

    def refresh(self) -> None:
        self.view, self.forbidden = self.campaign_open.view(self.gm), None
        self.cursor.follow(self.view)

    def set_gm(self, on: bool) -> None:
        self.gm = on
        if not on:
            self.history = []  # it may hold secrets
        self.refresh()

    # Keys and dialogs

    def press(self, key: str) -> None:
        self.attempt(lambda: self.dialog.press(key) if self.dialog else self.keymap.press(self, key))

    def paste(self, text: str) -> None:
        from console.tui.dialogs.books import importing

        self.attempt(lambda: self.dialog.paste(text) if self.dialog else importing.pasted(self, text))

    def burst(self, text: str) -> None:
        """A paste that the terminal did not mark. One line for a field keeps its Enter, as a macro needs."""
        line = text.rstrip("\r\n")
        one_line = len(line.splitlines()) == 1
        if one_line and not self.dialog and self.keymap.action_on(line[0]) == "command":
            self.press(line[0])
            line = line[1:]
        if not (one_line and (dialog := self.dialog) and dialog.field):
            self.paste(text)
            return

        def fill_in() -> None:
            dialog.paste(line)
            if text.endswith(("\r", "\n")) and self.dialog is dialog:
                dialog.press("enter")

        self.attempt(fill_in)

    def attempt(self, change: Callable[[], object]) -> None:
        """Whatever is refused says why, where the user is looking."""
        self.notice = None
        if self.dialog:
            self.dialog.error = ""
        try:
            change()
        except Refusal as refusal:
            self.complain(refusal)

    def complain(self, refusal: Refusal) -> None:
        if isinstance(refusal, Forbidden) and self.dialog and self.forbidden:
            from console.tui.dialogs.ship.gm import overrule

            self.open(overrule(self, *self.forbidden))
        elif isinstance(refusal, Forbidden):
            self.notice = f"{refusal} The GM can force it: {self.keymap.key_for('fiat')}", "warn"
        elif self.dialog:
            self.dialog.error = str(refusal)
        else:
            self.notice = str(refusal), "warn"

    def say(self, text: str) -> None:
        self.notice = text, "bright"

    def open(self, dialog: "Dialog") -> None:
        self.dialogs.append(dialog)
        dialog.opened()

    def close(self) -> None:
        self.dialogs.pop().closed()

    def close_all(self) -> None:
        while self.dialogs:
            self.close()

    def close_finished(self) -> None:
        """Close the dialogs whose purpose a command has served."""
        while self.dialog and not self.dialog.outlasts_command():
            self.close()

    def ask(self) -> None:
        """Bring up the roll that is waiting, if one is."""
        if self.view.question or self.view.campaign.world_rolls:
            from console.tui.dialogs.work.roll import RollPrompt

            self.forbidden = None  # from here on, forcing means the roll
            self.close_all()
            self.open(RollPrompt(self))

    # Commands

    def do(self, command: Command, *, forced: bool = False) -> None:
        try:
            told = self.campaign_open.do(command, gm=self.gm, forced=forced)
        except Forbidden as refusal:
            self.forbidden = command, str(refusal)
            raise
        self.heard(told)

    def heard(self, told: Told) -> None:
        """Show what a step did. It is already saved."""
        was_waiting = phrases.waiting_data(self.view)
        self.refresh()
        self.close_finished()
        if summary := phrases.digest(told.entries):
            from console.tui.dialogs.general.reading import Page

            self.open(Page(self, "Downtime", [entry.text for entry in summary], gaps=False))
        elif alarms := [entry for entry in told.entries if entry.alarm]:
            self.sound_alarm(alarms[-1].text)
        elif told.entries and (self.cursor.zoomed or self.dialog):
            self.say(told.entries[0].text)
        if told.stopped or phrases.waiting_data(self.view) != was_waiting:
            self.ask()

    def sound_alarm(self, text: str) -> None:
        """It draws the eye once, and then rests."""
        self.notice = alarm = text, "alarm flag"

        def rest() -> None:
            self.notice = None if self.notice is alarm else self.notice

        self.host.soon(rest, ALARM_SECONDS)
