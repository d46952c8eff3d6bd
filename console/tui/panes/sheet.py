"""The sheet that floats over the panes and shows the open dialog."""

from rich.cells import cell_len
from textual.geometry import NULL_REGION, Region, Size

from console.tui.kit.dialog import Hint
from console.tui.kit.keys import clicked_key
from console.tui.panes.canvas import Canvas
from console.tui.text import paint
from console.tui.text.paint import Line
from rules.base.refusal import Refusal

_BETWEEN = " · "


def _width(hints: list[Hint]) -> int:
    return cell_len(_BETWEEN.join(" ".join(hint) for hint in hints))


def _fitting(hints: list[Hint], width: int) -> list[Hint]:
    """The way out and the list of keys come before the rest, which that list has anyway."""
    kept: list[Hint] = []
    for hint in sorted(hints, key=lambda hint: hint[0] not in ("esc", "?", "F1")):
        if _width([*kept, hint]) <= width:
            kept.append(hint)
    return [hint for hint in hints if hint in kept]


def _spans(hints: list[Hint], role: str) -> Line:
    line: Line = []
    for key, label in hints:
        line += [((_BETWEEN if line else ""), role), (key, "key"), (f" {label}", "text")]
    return line


class Sheet(Canvas):
    ground = "panel"
    _framed: tuple[Line, ...] = ()
    _hints: tuple[list[Hint], ...] = ()
    """Those of each last row, from the frame upwards."""

    def lay_out(self, screen: Size) -> Region:
        """Draw the dialog, and say where it wants to be."""
        if not (dialog := self.desk.dialog) or screen.width < 20 or screen.height < 8:
            self._framed = ()
            return NULL_REGION
        slivers = screen.width - dialog.width <= 6  # so little of the panes would only distract
        width = screen.width if slivers else dialog.width
        error = paint.paragraph(dialog.error, width - 4, "warn")[:3] if dialog.error else []
        margin = dialog.margin if screen.height >= 22 else 0
        room = screen.height - 2 - len(error) - margin
        try:
            body = dialog.rows(width - 4, room)
        except Refusal as refusal:  # as when another seat has taken away what it is about
            body = paint.paragraph(str(refusal), width - 4, "warn")
        rows = [[(" ", "text"), *row] for row in [*body[:room], *error]]
        role = "gm" if self.desk.gm else dialog.role
        hints = dialog.hints()
        self._hints = (on_frame := _fitting(hints, width - 6),)
        rest = _fitting([hint for hint in hints if hint not in on_frame], width - 6)
        if rest and len(rows) + 3 < screen.height:
            self._hints += (rest,)
            rows.append(paint.spread([], _spans(rest, role), width - 4))
        place = f" {dialog.place}" if dialog.place else ""
        title = [
            (f" {paint.shorten(dialog.title, width - 8 - len(place))} ", f"{role} flag"),
            (place, "text"),
        ]
        self._framed = tuple(
            paint.framed(rows, width, len(rows) + 2, title, _spans(on_frame, role), "╔╗╚╝═║", role)
        )
        spare = screen.height - len(self._framed)
        # High on the screen and clear of the hint line, so that the log shows beneath it.
        top = spare if dialog.at_foot else max(min(screen.height // 6, spare - 1, spare // 2 + 1), 0)
        return Region((screen.width - width) // 2, top, width, len(self._framed))

    def draw(self, width: int, height: int) -> list[Line]:
        return list(self._framed)

    def clicked(self, x: int, y: int) -> None:
        if not self.desk.dialog or y >= len(self._framed):  # the dialog may have shrunk since the click
            return
        if (up := len(self._framed) - 1 - y) >= len(self._hints):
            self.desk.dialog.clicked(x - 2, y - 1)
            return
        start = paint.width_of(self._framed[-1]) - 3 - _width(self._hints[up])
        for hint in self._hints[up]:
            if 0 <= x - start < _width([hint]):
                self.desk.control.press(clicked_key(hint[0], x - start))
                return
            start += _width([hint]) + len(_BETWEEN)
