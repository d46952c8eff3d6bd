"""Panes draw the desk. Each is one Line API widget, and repaints only the rows that have changed."""

from typing import NamedTuple

from rich.cells import cell_len
from textual import events
from textual.color import BLACK
from textual.geometry import NULL_REGION, Region, Size
from textual.message import Message
from textual.reactive import Reactive
from textual.strip import Strip
from textual.widget import Widget

from console.tui.desk import Desk
from console.tui.text import paint, themes
from console.tui.text.paint import Line
from rules.snapshot import Snapshot


class Touched(Message):
    """The mouse has changed the desk."""


class Caption(NamedTuple):
    """Some words of a pane's footer, and the key that a click on them presses."""

    text: str
    key: str = ""


def words_of(captions: list[Caption]) -> str:
    return "".join(caption.text for caption in captions)


class Canvas(Widget, inherit_css=False):
    ALLOW_SELECT = False
    virtual_size = Reactive(Size(0, 0))
    """Textual's own has the screen laid out a second time, for scroll bars that no canvas has."""
    ground = ""

    def __init__(self, desk: Desk, id: str) -> None:
        super().__init__(id=id)
        self.desk = desk
        self.place = NULL_REGION
        self._lines: list[Line] = []
        self._strips: list[Strip] = []
        self._drawn_for: object = None
        self._subject: object = None

    @property
    def snapshot(self) -> Snapshot:
        return self.desk.view.snapshot

    def draw(self, width: int, height: int) -> list[Line]:
        raise NotImplementedError

    def subject(self) -> object:
        """All that `draw` goes by, so that it need not be called again. By default it always is."""
        return object()

    def move_to(self, place: Region) -> None:
        """A place without width or height hides it."""
        if place.width <= 0 or place.height <= 0:
            place = NULL_REGION
        if place != self.place:
            self.place = place
            self.refresh(repaint=False, layout=True)

    def redraw(self) -> None:
        """Call when the desk may have changed. A new size needs no call: it is noticed on painting."""
        if not self.place:
            self._drawn_for = None
        elif self._drawn_for != (self.place.size, self.desk.look):
            self._drawn_for = None
            if self.place.size == self.size:  # or else the layout that is coming paints it
                self.refresh()
        elif self._subject != self.subject():
            self._repaint_changes()

    def _repaint_changes(self) -> None:
        old = self._lines
        self._lines = self._fresh_lines(*self.place.size)
        rows = [y for y, line in enumerate(self._lines) if line != old[y]]
        for y in rows:
            self._strips[y] = self._strip(self._lines[y])
        if rows:
            self.refresh(*(Region(0, y, self.place.width, 1) for y in rows))

    def render_lines(self, crop: Region) -> list[Strip]:
        """Textual's own adds borders, padding and tints, which no canvas has, and is much of a key's time."""
        size = self.size
        if self._drawn_for != (size, self.desk.look):
            self._lines = self._fresh_lines(*size)
            self._strips = [self._strip(line) for line in self._lines]
            self._drawn_for = (size, self.desk.look)
        strips = self._strips[crop.y : crop.bottom]
        return strips if crop.width == size.width else [each.crop(*crop.column_span) for each in strips]

    def _strip(self, line: Line) -> Strip:
        strip = themes.strip(line, self.desk.look, self.ground)
        for each in self.get_line_filters():  # NO_COLOR is one
            strip = strip.apply_filter(each, BLACK)
        return strip

    def _fresh_lines(self, width: int, height: int) -> list[Line]:
        lines = self.draw(width, height) if width > 8 else []
        self._subject = self.subject()  # only now, since drawing may bring a scroll back within its list
        return [paint.fit(lines[y] if y < len(lines) else [], width) for y in range(height)]

    def clicked(self, x: int, y: int) -> None:
        """Answer a click at this cell. By default, nothing happens."""

    def scrolled(self, by: int) -> None:
        """Answer a turn of the wheel. By default, nothing happens."""

    def on_click(self, event: events.Click) -> None:
        self.desk.attempt(lambda: self.clicked(event.x, event.y))
        self.post_message(Touched())

    def on_mouse_scroll_down(self) -> None:
        self._wheel("down")

    def on_mouse_scroll_up(self) -> None:
        self._wheel("up")

    def _wheel(self, key: str) -> None:
        desk = self.desk
        if dialog := desk.dialog:
            desk.attempt(lambda: dialog.wheel(key))
        else:
            self.scrolled(1 if key == "down" else -1)
        self.post_message(Touched())


class Pane(Canvas):
    """A canvas with a frame, that can hold the focus."""

    def rows(self, width: int, height: int) -> list[Line]:
        raise NotImplementedError

    def title(self, width: int) -> str:
        return str(self.id).capitalize()

    def footer(self, width: int) -> list[Caption]:
        return []

    def hint(self, action: str, words: str) -> Caption:
        """An action's key and what follows it, to be clicked."""
        key = self.desk.keymap.key_for(action)
        return Caption(f"{key}{words}", key)

    def chosen(self, row: int) -> bool:
        """Put the cursor on a row that was clicked. Returns whether there is a thing there to act on."""
        return False

    @property
    def focused(self) -> bool:
        return self.desk.cursor.pane == self.id

    def subject(self) -> object:
        desk = self.desk
        return desk.view, desk.cursor.position, desk.dialog and desk.dialog.veils

    def draw(self, width: int, height: int) -> list[Line]:
        if not self.desk.session:
            return []
        rows = self.rows(width - 2, max(height - 2, 1))
        footer = words_of(self.footer(width - 6))
        title = [(self.title(width - 6), "key" if self.focused else "text")]
        role = "gm" if self.desk.gm else "text" if self.focused else "border"
        box = "┏┓┗┛━┃" if self.focused else "╭╮╰╯─│"
        lines = paint.framed(rows, width, height, title, ([(footer, "dim")] if footer else []), box, role)
        if self.desk.dialog and self.desk.dialog.veils and self.id != "log":
            return [[("".join(text for text, _ in line), "border")] for line in lines]
        return lines

    def marked(self, line: Line, width: int, selected: bool) -> Line:
        has_cursor = self.focused and not self.desk.cursor.selected_countdown(self.snapshot)
        return paint.highlighted(line, width) if selected and has_cursor else line

    def advice(self, text: str, width: int) -> list[Line]:
        """What to do about an empty pane. {action} stands for that action's key."""
        if self.desk.watching:
            return []
        keys = {id: self.desk.keymap.key_for(id) for id in self.desk.keymap.keys}
        return [[(f" {row}", "dim")] for row in paint.wrap(text.format(**keys), width - 2)]

    def scrolled(self, by: int) -> None:
        self.desk.cursor.focus(str(self.id))
        self.desk.cursor.move(self.desk.view, by)

    def clicked(self, x: int, y: int) -> None:
        if not self.desk.dialog:
            key = self._footer_key(x) if y == self.size.height - 1 else None
            self.desk.cursor.focus(str(self.id))
            if key:
                self.desk.control.press(key)
            elif 0 < y < self.size.height - 1 and self.chosen(y - 1):
                self.desk.control.run_action("act")

    def _footer_key(self, x: int) -> str | None:
        """The key of the caption at `x`. The footer is drawn against the frame's right corner."""
        captions = self.footer(self.size.width - 6)
        left = self.size.width - 3 - cell_len(words_of(captions))
        for caption in captions:
            right = left + cell_len(caption.text)
            if left <= x < right and self.desk.keymap.action_on(caption.key):
                return caption.key
            left = right
        return None
