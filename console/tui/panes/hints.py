"""The hint line, and the message that floats above it."""

from textual.geometry import Region, Size

from console.tui import coach
from console.tui.panes.canvas import Canvas
from console.tui.panes.next_step import next_step
from console.tui.text import paint
from console.tui.text.paint import Line

_ALWAYS = ("run", "act", "palette", "undo", "help")
_WATCHING = ("next_pane", "explain", "palette", "help", "quit")


class Hints(Canvas):
    """The five keys, which never move, and the next step. The stock Footer is slow to start and to change."""

    _places: tuple[tuple[int, str], ...] = ()

    def draw(self, width: int, height: int) -> list[Line]:
        desk = self.desk
        if desk.dialog or not desk.session:
            return []
        hints = [
            (id, self._hint(id, desk.keymap.label(id))) for id in (_WATCHING if desk.watching else _ALWAYS)
        ]
        room = width - 1 - sum(paint.width_of(line) for _, line in hints)
        step = next_step(desk)
        *last, (words, role) = self._hint(step.action, step.words, "text")
        last.append((words.rstrip(), role))
        if paint.width_of(last) + len("Next: ") < room:
            last.insert(0, ("Next: ", "dim"))
        gap: Line = [(" " * max(room - paint.width_of(last) - 1, 0), "text")]
        spans: Line = [(" ", "text")]
        places = []
        for id, line in [*hints, ("", gap), (step.action, last)]:
            spans += line
            places.append((paint.width_of(spans), id))
        self._places = tuple(places)
        return [spans]

    def _hint(self, id: str, label: str, role: str = "dim") -> Line:
        key = self.desk.keymap.key_for(id).replace("escape", "esc")
        return [(key, "key"), (f" {label}  ", role)]

    def clicked(self, x: int, y: int) -> None:
        if not self.desk.dialog and (id := next((id for end, id in self._places if x < end), "")):
            self.desk.control.run_action(id)


class Notice(Canvas):
    ground = "panel"

    def lay_out(self, screen: Size) -> Region:
        """Where it wants to be: above the hints, or over them while a dialog has its own."""
        rows = len(self._rows(screen.width))
        hint_rows = 0 if self.desk.dialog else 1
        return Region(0, screen.height - rows - hint_rows, screen.width, rows)

    def _rows(self, width: int) -> list[Line]:
        text, role = self.desk.notice or (coach.advice(self.desk), "cool flag")
        return [
            paint.fit([(f" {row}", role)], width, role)
            for text, role in ((text, role), (self._request(), "warn flag"))
            for row in paint.wrap(text, width - 2)[:4]
            if text
        ]

    def _request(self) -> str:
        """A player's request. It stays until answered, and takes no key that was meant for another thing."""
        desk = self.desk
        key = self.desk.keymap.key_for
        waiting = [*desk.claims, *self.snapshot.requests]
        if desk.dialog or desk.watching or not waiting:
            return ""
        more = f" {len(waiting) - 1} more waiting." if waiting[1:] else ""
        return f"{str(waiting[0]).rstrip('.')}. {key('accept')} accepts, {key('decline')} declines.{more}"

    def draw(self, width: int, height: int) -> list[Line]:
        return self._rows(width)
