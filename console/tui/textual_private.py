"""All that depends on Textual's private names. Check each of these before allowing a newer Textual."""

from collections.abc import Callable, Iterable
from typing import Any

from textual._context import active_app
from textual._parser import Parser
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.message import Message


def running_app() -> App[Any]:
    return active_app.get()


def sift_each_read(sift: Callable[[Iterable[Message]], Iterable[Message]]) -> None:
    """Pass the events of each read from the terminal through `sift`.

    Textual's drivers make their own parser, and only it sees where one read ends.
    """

    def feed(parser: XTermParser, data: str) -> Iterable[Message]:
        return sift(Parser.feed(parser, data))

    XTermParser.feed = feed  # type: ignore[method-assign, assignment]


class PlainApp(App[None]):
    """An app that words its own crash, and has no tooltip or toasts to slow its start."""

    def __init__(self) -> None:
        super().__init__(ansi_color=True)  # so that one theme can use the terminal's own colours
        self._disable_tooltips = True
        self._disable_notifications = True

    def report_crash(self, error: BaseException | None) -> None:
        raise NotImplementedError

    def _fatal_error(self) -> None:
        # A worker's failure wraps the error that caused it.
        self.report_crash(getattr(self._exception, "error", self._exception))
