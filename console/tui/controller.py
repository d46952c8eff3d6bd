"""What happens next: where a key goes, what a step or a refusal brings up, and which campaign is in play."""

from contextlib import ExitStack
from pathlib import Path

from console.present import phrases
from console.tui import direct_actions, second_screen
from console.tui.actions import ACTIONS
from console.tui.cursor import Cursor
from console.tui.desk import Desk, Host
from console.tui.dialogs import lazy
from console.tui.keymap import DIGITS, Keymap
from rules.base.refusal import Forbidden, Refusal
from rules.commands import Command
from saves import paths
from saves.session import Session, Told
from saves.storage.store import holds_campaign


class Controller:
    def __init__(self, host: Host) -> None:
        self.desk = Desk(host, self, Keymap())
        self._held = ExitStack()

    # The campaign

    def begin(self, folder: Path | None, start: second_screen.Start) -> None:
        if start == "demo":
            self.open_demo()
        elif folder and start in ("watch", "follow"):
            self.watch(folder)
        elif folder and holds_campaign(folder):
            self.play(folder)
        else:
            self.desk.open(lazy.adopt.Adopt(self.desk, folder))

    def play(self, folder: Path) -> None:
        try:
            session = Session.open(folder, "the console")
        except Refusal as refusal:
            self.desk.open(lazy.campaigns.CannotOpen(self.desk, folder, refusal))
        else:
            paths.remember(folder)
            self.play_session(session)

    def play_session(self, session: Session) -> None:
        self._open_campaign(session)
        second_screen.announce(session.folder)

    def watch(self, folder: Path) -> None:
        self._open_campaign(Session.read(folder))
        self.desk.host.keep_watch()

    def open_demo(self) -> None:
        from console import demo  # slow to import

        held = ExitStack()
        self._open_campaign(held.enter_context(demo.session()), held)
        self.desk.coaching = True

    def _open_campaign(self, session: Session, held: ExitStack | None = None) -> None:
        """It opens safe for players. `held` is closed along with it."""
        desk = self.desk
        self.close_campaign()
        self._held = held or ExitStack()
        desk.session = self._held.enter_context(session)
        desk.gm, desk.coaching, desk.history, desk.cursor = False, False, [], Cursor()
        desk.refresh()
        self.show_roll()

    def close_campaign(self) -> None:
        self.desk.close_all()
        self._held.close()

    # Keys

    def press(self, key: str) -> None:
        desk = self.desk
        desk.attempt(lambda: desk.dialog.press(key) if desk.dialog else self.run_key(key))

    def paste(self, text: str) -> None:
        desk = self.desk
        desk.attempt(lambda: desk.dialog.paste(text) if desk.dialog else lazy.importing.pasted(desk, text))

    def burst(self, text: str) -> None:
        """A paste that the terminal did not mark. One line for a field keeps its Enter, as a macro needs."""
        desk, line = self.desk, text.rstrip("\r\n")
        one_line = len(line.splitlines()) == 1
        if one_line and not desk.dialog and desk.keymap.action_on(line[0]) == "command":
            self.press(line[0])
            line = line[1:]
        if not (one_line and (dialog := desk.dialog) and dialog.field):
            self.paste(text)
            return

        def fill_in() -> None:
            dialog.paste(line)
            if text.endswith(("\r", "\n")) and desk.dialog is dialog:
                dialog.press("enter")

        desk.attempt(fill_in)

    def run_key(self, key: str) -> None:
        """Do what the key does when no dialog is open."""
        desk = self.desk
        if key in DIGITS:
            ACTIONS["assign"].check(desk)
            direct_actions.toggle_person(desk, int(key))
        elif id := desk.keymap.action_on(key):
            self.run_action(id)
        elif len(key) == 1:
            raise Refusal(f"{key} does nothing here. {desk.keymap.key_for('help')} lists the keys.")

    def run_action(self, id: str) -> None:
        ACTIONS[id].run(self.desk)

    # Steps

    def do(self, command: Command, *, forced: bool = False) -> None:
        desk = self.desk
        try:
            told = desk.campaign_open.do(command, gm=desk.gm, forced=forced)
        except Forbidden as refusal:
            desk.forbidden = command, str(refusal)
            raise
        self.show_step(told)

    def show_step(self, told: Told) -> None:
        """Show what a step did. It is already saved."""
        desk = self.desk
        was_waiting = phrases.waiting_data(desk.view)
        desk.refresh()
        desk.close_finished()
        if summary := phrases.digest(told.entries):
            desk.open(lazy.reading.Page(desk, "Downtime", [entry.text for entry in summary], gaps=False))
        elif alarms := [entry for entry in told.entries if entry.alarm]:
            desk.sound_alarm(alarms[-1].text)
        elif told.entries and (desk.cursor.zoomed or desk.dialog):
            desk.say(told.entries[0].text)
        if told.stopped or phrases.waiting_data(desk.view) != was_waiting:
            self.show_roll()

    def show_roll(self) -> None:
        """Bring up the roll that is waiting, if one is."""
        desk = self.desk
        if desk.view.question or desk.view.campaign.world_rolls:
            desk.forbidden = None  # from here on, forcing means the roll
            desk.close_all()
            desk.open(lazy.roll.RollPrompt(desk))

    def complain(self, refusal: Refusal) -> None:
        desk = self.desk
        if isinstance(refusal, Forbidden) and desk.dialog and desk.forbidden:
            desk.open(lazy.gm.overrule(desk, *desk.forbidden))
        elif isinstance(refusal, Forbidden):
            desk.notice = f"{refusal} The GM can force it: {desk.keymap.key_for('fiat')}", "warn"
        elif desk.dialog:
            desk.dialog.error = str(refusal)
        else:
            desk.notice = str(refusal), "warn"
