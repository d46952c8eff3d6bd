"""The one screen. It lays out the panes, and hands every key to the controller in the order that it came."""

from textual import events
from textual.app import ComposeResult
from textual.geometry import NULL_OFFSET, NULL_REGION, NULL_SPACING, Size
from textual.layout import ArrangeResult, Layout, WidgetPlacement
from textual.screen import Screen
from textual.timer import Timer
from textual.widget import Widget

from console.tui import bursts
from console.tui.controller import Controller
from console.tui.panes import layout
from console.tui.panes.canvas import Canvas
from console.tui.panes.header import ChangedFigures, Header, Reminders
from console.tui.panes.hints import Hints, Notice
from console.tui.panes.log import Log
from console.tui.panes.parts import Parts
from console.tui.panes.schedule.pane import Schedule
from console.tui.panes.sheet import Sheet
from console.tui.panes.systems import Systems, Wear
from console.tui.text.field import caret_in


def key_name(event: events.Key) -> str | None:
    """The character that was typed, or else the key's name. A bare Shift is no key."""
    *modifiers, key = event.key.split("+") if event.key != "+" else ["+"]
    if key.endswith(("_shift", "_control", "_alt", "_super", "_meta", "_hyper", "_lock")):
        return None
    if set(modifiers) - {"shift"}:
        return event.key
    if key in ("space", "backspace"):
        return key
    return event.character if bursts.text_of(event).strip("\t\r\n") else event.key


class _Placed(Layout):
    """Puts each canvas where it has been told to. Textual's own layouts are most of the time of a dialog."""

    def arrange(
        self, parent: Widget, children: list[Widget], size: Size, greedy: bool = True
    ) -> ArrangeResult:
        canvases = [each for each in children if isinstance(each, Canvas)]
        return [
            WidgetPlacement(canvas.place, NULL_OFFSET, NULL_SPACING, canvas, order)
            for order, canvas in enumerate(canvases)
            if canvas.place
        ]


class Console(Screen[None], inherit_bindings=False, inherit_css=False):
    AUTO_FOCUS = None

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.controller = controller
        desk = controller.desk
        self.desk = desk
        self.figures = ChangedFigures(desk, "figures")
        self.reminders = Reminders(desk, "reminders")
        self.sheet = Sheet(desk, "sheet")
        self.notice = Notice(desk, "notice")
        self.canvases = [
            Header(desk, "header"),
            self.figures,
            self.reminders,
            Systems(desk, "systems"),
            Wear(desk, "wear"),
            Parts(desk, "parts"),
            Schedule(desk, "schedule"),
            Log(desk, "log"),
            Hints(desk, "hints"),
            self.sheet,
            self.notice,
        ]
        """Each lies over those before it."""
        self._burst: list[str] = []
        self._quiet: Timer | None = None

    @property
    def layout(self) -> Layout:
        return _Placed()

    def compose(self) -> ComposeResult:
        self._place_canvases()
        yield from self.canvases

    def on_key(self, event: events.Key) -> None:
        event.stop().prevent_default()
        if self._burst and (text := bursts.text_of(event)):
            self._gather(text)
        elif key := key_name(event):
            self._end_burst()
            self.controller.press(key)
            self.redraw()

    def on_paste(self, event: events.Paste) -> None:
        event.stop()
        self._end_burst()
        self.controller.paste(event.text)
        self.redraw()

    def on_burst(self, event: bursts.Burst) -> None:
        event.stop().prevent_default()
        self._gather(event.text)

    def _gather(self, text: str) -> None:
        self._burst.append(text)
        if self._quiet:
            self._quiet.stop()
        self._quiet = self.set_timer(bursts.QUIET_SECONDS, self._end_burst)

    def _end_burst(self) -> None:
        if self._burst:
            text = "".join(self._burst)
            self._burst = []
            self.controller.burst(text)
            self.redraw()

    def on_touched(self) -> None:
        self.redraw()

    def on_resize(self) -> None:
        self._place_canvases()

    def redraw(self) -> None:
        self._place_canvases()
        for canvas in self.canvases:
            canvas.redraw()
        sheet = self.sheet
        if caret := caret_in(sheet.draw(*sheet.place.size)):
            self.app.cursor_position = sheet.place.offset + caret  # places an input method's pop-up

    def _place_canvases(self) -> None:
        desk = self.desk
        size = self.app.size
        figures = self.figures.wanted(size.width, size.height)
        reminders = self.reminders.wanted(size.height)
        places = layout.places(desk.snapshot, desk.cursor, size, figures, reminders)
        places["sheet"] = self.sheet.lay_out(size)
        places["notice"] = self.notice.lay_out(size)
        for canvas in self.canvases:
            canvas.move_to(places.get(str(canvas.id), NULL_REGION))
