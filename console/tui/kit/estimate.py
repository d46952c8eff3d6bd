"""Figures that take too long to hold up a key."""

from collections.abc import Callable
from time import sleep
from typing import Generic, TypeVar

from console.tui.kit.dialog import Dialog

T = TypeVar("T")

WAITING = "…"
_PAUSE_SECONDS = 0.12
"""Lets the screen be drawn first, and spares the work while keys are still coming."""


class SlowFigure(Generic[T]):
    """Worked out in the background, and again whenever the question changes."""

    def __init__(self, dialog: Dialog, then: Callable[[], None] = lambda: None) -> None:
        self._dialog, self._then = dialog, then
        self._question: object = None
        self._answer: T | None = None

    def of(self, question: object, work: Callable[[], T]) -> T | None:
        """None until it is ready."""
        desk = self._dialog.desk

        def show(answer: T) -> None:
            if self._question == question:
                self._answer = answer
                self._then()

        def run() -> None:
            sleep(_PAUSE_SECONDS)
            if self._question == question and self._dialog in desk.dialogs:
                answer = work()
                desk.host.soon(lambda: show(answer))

        if question != self._question:
            self._question, self._answer = question, None
            desk.host.in_background(run)
        return self._answer
