"""Dialogs are plain objects that take keys and give lines, and one floating sheet shows whichever is open.

They are not Textual screens with Input widgets, for two reasons: a key is dealt with before the next is read,
so `d h h` typed at speed always lands; and opening one costs a repaint, not a mount.
"""

from console.tui.desk import Desk
from console.tui.text.field import Field
from console.tui.text.paint import Line
from rules.base.refusal import Refusal

Hint = tuple[str, str]


class Dialog:
    title = ""
    width = 76
    role = "bright"
    margin = 2
    """Rows of the screen to leave uncovered, where there is room."""
    at_foot = False
    veils = True
    """Whether the panes fade behind it."""
    stays_open = False
    is_scene = False
    """Whether it is where the table is, to come back to after a roll or an undo."""

    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.error = ""

    def rows(self, width: int, height: int) -> list[Line]:
        raise NotImplementedError

    @property
    def field(self) -> Field | None:
        """Where typing would go."""
        return None

    def outlasts_command(self) -> bool:
        return self.stays_open

    def hints(self) -> list[Hint]:
        return [("esc", "back")]

    def press(self, key: str) -> None:
        if key == "ctrl+c" and self.field:
            self.interrupt(self.field)
        elif key in ("ctrl+c", "ctrl+q") or (
            key == "escape" and not self.desk.session and len(self.desk.dialogs) == 1
        ):
            self.desk.host.leave()
        elif key == "escape":
            self.desk.close()
        else:
            self.take(key)

    def interrupt(self, field: Field) -> None:
        """Ctrl+C empties a field, as it does a shell's line, and backs out of one that is empty."""
        if field.typed:
            self.take("ctrl+c")
        else:
            self.press("escape")

    def wheel(self, key: str) -> None:
        self.press(key)

    def take(self, key: str) -> None:
        """Any key but those that back out."""

    def paste(self, text: str) -> None:
        raise Refusal("There is nowhere here to paste that.")

    def clicked(self, x: int, row: int) -> None:
        """Most dialogs have nothing to click."""

    def caught_up(self) -> None:
        """Another seat has changed the campaign. Raise a Refusal if there is nothing left to show."""

    def opened(self) -> None:
        """The place to start background work."""

    def closed(self) -> None:
        """The place to stop it."""


STEPS = {"up": -1, "down": 1, "pageup": -8, "pagedown": 8}
