"""The console's state between keys: the campaign as this viewer sees it, the cursor, and what is open.

Panes draw the desk, and actions and dialogs change it. What happens next is for the controller to say.
The desk knows the app, the controller, the keymap and the dialogs only by the protocols here.
"""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from msgspec import Struct

from console.tui.cursor import Cursor
from console.tui.text.field import Field
from console.tui.text.paint import Line
from rules import engine
from rules.actors import Actor
from rules.base.refusal import Refusal
from rules.commands import Command
from rules.model.settings import Ruleset
from rules.snapshot import Snapshot
from rules.view import View
from saves import preferences
from saves.session import Session

if TYPE_CHECKING:
    from saves.serving import Serving
    from saves.stations import Claim

ALARM_SECONDS = 5.0
CONSOLE = Actor("the console", "table")


class Host(Protocol):
    """What the desk needs of the app."""

    def in_background(self, work: Callable[[], None]) -> None: ...
    def soon(self, change: Callable[[], None], seconds: float = 0) -> None: ...
    def copy_to_clipboard(self, text: str, then: Callable[[bool], None]) -> None: ...
    def leave(self) -> None: ...


class Control(Protocol):
    """What may be asked of the controller."""

    def press(self, key: str) -> None: ...
    def paste(self, text: str) -> None: ...
    def run_key(self, key: str) -> None: ...
    def run_action(self, id: str) -> None: ...
    def complain(self, refusal: Refusal) -> None: ...
    def do(
        self,
        request: Struct,
        *,
        forced: bool = False,
        warned: bool = False,
        title: str = "",
        then: Callable[[], object] | None = None,
    ) -> None: ...
    def show_roll(self) -> None: ...
    def play(self, folder: Path) -> None: ...
    def open_demo(self, ruleset: Ruleset = "d6") -> None: ...


class KeyNames(Protocol):
    """What may be asked of the keymap."""

    keys: dict[str, list[str]]

    def key_for(self, id: str) -> str: ...
    def label(self, id: str) -> str: ...
    def action_on(self, key: str) -> str | None: ...


class OpenDialog(Protocol):
    """Whatever floats over the panes. `kit.dialog.Dialog` is the base to build one on."""

    title: str
    width: int
    role: str
    margin: int
    at_foot: bool
    veils: bool
    is_scene: bool
    error: str
    place: str

    @property
    def field(self) -> Field | None: ...
    def rows(self, width: int, height: int) -> list[Line]: ...
    def hints(self) -> list[tuple[str, str]]: ...
    def press(self, key: str) -> None: ...
    def wheel(self, key: str) -> None: ...
    def paste(self, text: str) -> None: ...
    def clicked(self, x: int, row: int) -> None: ...
    def outlasts_command(self) -> bool: ...
    def caught_up(self) -> None: ...
    def opened(self) -> None: ...
    def closed(self) -> None: ...


class Desk:
    def __init__(self, host: Host, control: Control, keymap: KeyNames) -> None:
        self.host = host
        self.control = control
        self.keymap = keymap
        self.look = preferences.look()
        self.session: Session | None = None
        self.saving = False
        """Whether another thread has the session, to take a step."""
        self.cursor = Cursor()
        self.dialogs: list[OpenDialog] = []
        self.notice: tuple[str, str] | None = None
        """A message and its role, shown until the next key."""
        self.forbidden: tuple[Struct, str] | None = None
        """The last request that a rule refused, and why, for the GM to force."""
        self.coaching = False
        self.is_still_chased = False
        """The GM has said that the jump just made is no escape."""
        self.history: list[str] = []
        self.with_campaign = ExitStack()
        """What ends when this campaign is closed, such as the stations' server."""
        self.serving: Serving | None = None
        self.claims: list[Claim] = []
        """The seats that other browsers have asked for. They are answered before requests in the game."""

    @cached_property
    def view(self) -> View:
        """A blank campaign, until `refresh` puts a real one here."""
        return View(engine.new_campaign("d6", 0))

    @property
    def snapshot(self) -> Snapshot:
        return self.view.snapshot

    @property
    def roll_waits(self) -> bool:
        """A character's roll, or dice that the GM is to type."""
        return bool(self.snapshot.world_dice or self.snapshot.roll)

    @property
    def escape_waits(self) -> bool:
        """Whether the GM has yet to say if the jump just made, from whichever seat, is an escape."""
        return bool(self.snapshot.jumped_from) and not self.is_still_chased

    @property
    def gm(self) -> bool:
        return self.session is not None and self.session.actor.gm

    @property
    def watching(self) -> bool:
        return self.session is not None and not self.session.writable

    @property
    def dialog(self) -> OpenDialog | None:
        return self.dialogs[-1] if self.dialogs else None

    @property
    def campaign_open(self) -> Session:
        if not self.session:
            raise Refusal("No campaign is open.")
        return self.session

    def refresh(self, *, stay: bool = False) -> None:
        """Take a new view. With `stay`, as after another seat's step, the user keeps their place."""
        self.view = self.campaign_open.view()
        self.cursor.follow(self.view, stay=stay)
        self.is_still_chased &= bool(self.snapshot.jumped_from)
        if not stay:
            self.forbidden = None

    def set_gm(self, on: bool) -> None:
        self.campaign_open.actor = Actor(CONSOLE.name, "gm") if on else CONSOLE
        if not on:
            self.history = []  # it may hold secrets
        self.refresh()

    def attempt(self, change: Callable[[], object]) -> None:
        """Whatever is refused says why, where the user is looking."""
        self.notice = None
        if self.dialog:
            self.dialog.error = ""
        try:
            change()
        except Refusal as refusal:
            self.control.complain(refusal)

    def do_in_turn(self, commands: Sequence[Command], then: Callable[[], object]) -> None:
        """Give commands one after another. A refusal drops the rest."""
        if commands:
            self.control.do(commands[0], then=lambda: self.do_in_turn(commands[1:], then))
        else:
            then()

    def say(self, text: str) -> None:
        self.notice = text, "bright"

    def copy(self, text: str, what: str, otherwise: str) -> None:
        """Put text on the clipboard. `otherwise` is the shell command that prints the same text."""

        def tell(copied: bool) -> None:
            unsure = f"Asked the terminal to copy. If nothing pastes, use: engineroom {otherwise}"
            self.say(f"{what} is copied." if copied else unsure)

        self.host.copy_to_clipboard(text, tell)

    def open(self, dialog: OpenDialog) -> None:
        self.dialogs.append(dialog)
        dialog.opened()

    def close(self) -> None:
        self.dialogs.pop().closed()

    def close_all(self) -> None:
        while self.dialogs:
            self.close()

    def close_scene(self) -> None:
        while any(dialog.is_scene for dialog in self.dialogs):
            self.close()

    def back_to_scene(self) -> None:
        while self.dialog and not self.dialog.is_scene:
            self.close()

    def close_finished(self) -> None:
        """Close the dialogs whose purpose a command has served."""
        while self.dialog and not self.dialog.outlasts_command():
            self.close()

    def sound_alarm(self, text: str) -> None:
        """Show a notice that draws the eye once, and then goes."""
        alarm = text, "alarm flag"
        self.notice = alarm

        def rest() -> None:
            if self.notice is alarm:
                self.notice = None

        self.host.soon(rest, ALARM_SECONDS)
