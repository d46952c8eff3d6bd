"""The figures that are not as they should be. It takes no room while all is well."""

from console.tui.panes.canvas import Canvas
from console.tui.text import paint
from console.tui.text.paint import Line


class ChangedFigures(Canvas):
    def wanted(self, width: int, screen_height: int) -> int:
        return min(len(self._packed(width)), max(screen_height // 12, 1))

    def draw(self, width: int, height: int) -> list[Line]:
        lines = self._packed(width)
        if len(lines) <= height or not height:
            return lines
        hint = f" more: {self.desk.keymap.key_for('figures')} "
        lines = self._packed(width - len(hint))
        return [*lines[: height - 1], paint.spread(lines[height - 1], [(hint, "dim")], width)]

    def _packed(self, width: int) -> list[Line]:
        """No figure is split between two."""
        ship = self.snapshot.ship
        lines: list[Line] = []
        for figure in ship.changed_figures if ship else []:
            spans: Line = [(f"{figure.name} ", "text"), (figure.value, "warn")]
            if lines and paint.width_of(lines[-1] + spans) + 3 <= width:
                lines[-1] += [(" · ", "dim"), *spans]
            else:
                lines.append([(" ", "text"), *spans])
        return lines
