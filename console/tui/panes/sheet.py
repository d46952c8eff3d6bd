"""The sheet that floats over the panes and shows the open dialog."""

from textual.geometry import Region, Size

from console.tui.panes.canvas import Canvas
from console.tui.text import paint
from console.tui.text.paint import Line


class Sheet(Canvas):
    ground = "panel"
    _framed: tuple[Line, ...] = ()

    def lay_out(self, screen: Size) -> Region | None:
        """Draw the dialog, and say where it wants to be."""
        if not (dialog := self.desk.dialog) or screen.width < 20 or screen.height < 8:
            self._framed = ()
            return None
        width = (
            dialog.width if screen.width - dialog.width > 6 else screen.width
        )  # slivers of pane only distract
        error = paint.paragraph(dialog.error, width - 4, "warn")[:3] if dialog.error else []
        room = screen.height - 2 - len(error) - dialog.margin * (screen.height >= 22)
        rows = [[(" ", "text"), *row] for row in [*dialog.rows(width - 4, room)[:room], *error]]
        role = "gm" if self.desk.gm else dialog.role
        hints: Line = []
        for key, label in dialog.hints():
            more = [((" · " if hints else ""), role), (key, "key"), (f" {label}", "text")]
            hints += more if paint.width_of(hints + more) <= width - 6 else []
        title = [(f" {dialog.title} ", f"{role} flag")]
        self._framed = tuple(paint.framed(rows, width, len(rows) + 2, title, hints, "╔╗╚╝═║", role))
        spare = screen.height - len(self._framed)
        # High on the screen and clear of the hint line, so that the log shows beneath it.
        top = spare if dialog.at_foot else max(min(screen.height // 6, spare - 1, spare // 2 + 1), 0)
        return Region((screen.width - width) // 2, top, width, len(self._framed))

    def draw(self, width: int, height: int) -> list[Line]:
        return list(self._framed)

    def clicked(self, x: int, y: int) -> None:
        if self.desk.dialog:
            self.desk.dialog.clicked(x - 2, y - 1)
