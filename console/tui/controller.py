"""What happens next: where a key goes, what a step or a refusal brings up, and which campaign is in play."""

from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Literal

from msgspec import Struct

from console.tui import direct_actions, second_screen
from console.tui.actions import ACTIONS
from console.tui.cursor import Cursor
from console.tui.desk import CONSOLE, Desk, Host
from console.tui.dialogs import lazy
from console.tui.following import Follower
from console.tui.keymap import DIGITS, Keymap
from console.verbs.seat import Screen
from rules.base.refusal import Forbidden, Refusal
from rules.model.settings import Ruleset
from saves import paths
from saves.session import WATCHER, Session
from saves.storage.store import holds_campaign

Start = Screen | Literal["demo"]


class Controller:
    def __init__(self, host: Host) -> None:
        self.desk = Desk(host, self, Keymap())
        self._follower = Follower(self.desk)
        self._in_play: second_screen.InPlay | None = None
        self._held = ExitStack()
        """The demo's folder, which goes when the demo is closed."""

    # The campaign

    def begin(self, folder: Path | None, start: Start, demo_rules: Ruleset) -> None:
        if start == "demo":
            self.open_demo(demo_rules)
        elif folder and start in ("watch", "follow"):
            self._in_play = second_screen.InPlay() if start == "follow" else None
            self.watch(folder)
        elif folder and holds_campaign(folder):
            self.play(folder)
        else:
            self.desk.open(lazy.adopt.Adopt(self.desk, folder))

    def play(self, folder: Path) -> None:
        try:
            session = Session.open(folder, CONSOLE, own_ship=True)
        except Refusal as refusal:
            self.desk.open(lazy.campaigns.CannotOpen(self.desk, folder, refusal))
        else:
            paths.remember(folder)
            self._open_campaign(session)
            second_screen.announce(folder)

    def watch(self, folder: Path) -> None:
        self._open_campaign(Session.open(folder, WATCHER, own_ship=True))

    def open_demo(self, ruleset: Ruleset = "d6") -> None:
        from console import demo  # slow to import

        held = ExitStack()
        founded = held.enter_context(demo.session(CONSOLE, ruleset))
        self._open_campaign(Session(founded.store, CONSOLE, own_ship=True))
        self._held = held
        self.desk.coaching = True

    def _open_campaign(self, session: Session) -> None:
        desk = self.desk
        self.close_campaign()
        desk.session = session
        desk.coaching = False
        desk.history = []
        desk.cursor = Cursor()
        self._follower = Follower(desk)
        desk.refresh()
        if desk.snapshot.lot and not desk.view.ship and (desk.watching or desk.snapshot.roll):
            self.run_action("lot")
        self.show_roll()

    def close_campaign(self) -> None:
        self.desk.close_all()
        self.desk.with_campaign.close()
        self._held.close()

    # Keys

    def press(self, key: str) -> None:
        desk = self.desk
        self._follower.before_key()
        desk.attempt(lambda: desk.dialog.press(key) if desk.dialog else self.run_key(key))

    def paste(self, text: str) -> None:
        desk = self.desk
        desk.attempt(lambda: desk.dialog.paste(text) if desk.dialog else lazy.importing.pasted(desk, text))

    def burst(self, text: str) -> None:
        """A paste that the terminal did not mark. One line for a field keeps its Enter, as a macro needs."""
        desk = self.desk
        line = text.rstrip("\r\n")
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
            raise Refusal(f"{key} does nothing here. {desk.keymap.key_for('help')} opens the menu.")

    def run_action(self, id: str) -> None:
        if id in ("accept", "decline"):
            self._follower.check_seen(answers_request=True)
        ACTIONS[id].run(self.desk)

    # Steps

    def do(
        self,
        request: Struct,
        *,
        forced: bool = False,
        warned: bool = False,
        title: str = "",
        then: Callable[[], object] | None = None,
    ) -> None:
        """Give any command or tool to the dispatcher.

        It may end later, after a wait or a long skip, so whatever must follow it goes in `then`.
        `title` is for the page that a tool's report is shown on.
        """
        from console.tui.console_seat import ConsoleSeat  # the first frame does without the verbs

        ConsoleSeat(self.desk, self._follower, request, forced=forced, title=title, then=then).send(
            warned=warned
        )

    def follow(self) -> bool:
        """Catch up with other seats. Returns whether there is anything new to draw."""
        return bool(self._in_play and self._in_play.go_along(self.watch)) or self._follower.catch_up()

    def show_roll(self) -> None:
        """Bring up the roll that is waiting, if one is."""
        desk = self.desk
        if desk.roll_waits:
            desk.forbidden = None  # from here on, forcing means the roll
            self._follower.all_seen()
            desk.back_to_scene()
            desk.open(lazy.roll.RollPrompt(desk))

    def complain(self, refusal: Refusal) -> None:
        desk = self.desk
        forbidden = desk.forbidden if isinstance(refusal, Forbidden) else None
        if forbidden and desk.dialog:  # the key that forces would go to the dialog
            desk.open(lazy.fiat.overrule(desk, *forbidden))
        elif forbidden:
            desk.notice = f"{refusal} The GM can force it: {desk.keymap.key_for('fiat')}", "warn"
        elif desk.dialog:
            desk.dialog.error = str(refusal)
        else:
            desk.notice = str(refusal), "warn"
