"""Figures that take too long to hold up a key."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import takewhile
from time import sleep
from typing import Generic, TypeVar

from console.tui.kit.dialog import Dialog

S = TypeVar("S")
T = TypeVar("T")

WAITING = "…"
_PAUSE_SECONDS = 0.12
"""Lets the screen be drawn first, and spares the work while keys are still coming."""


class SlowFigures(Generic[T]):
    """Worked out in the background, one by one, for as long as the dialog still wants them."""

    def __init__(self, dialog: Dialog, then: Callable[[], None] = lambda: None) -> None:
        self._dialog = dialog
        self._then = then
        self._question: object = None
        self.so_far: list[T] = []
        """The answers for the first few subjects."""

    def of(self, question: object, subjects: Sequence[S], work: Callable[[S], T]) -> list[T] | None:
        """One for each subject, or None until all are ready. A new question starts them afresh."""
        desk = self._dialog.desk

        def is_wanted() -> bool:
            return self._question == question and self._dialog in desk.dialogs

        def show(answers: list[T]) -> None:
            if is_wanted():
                self.so_far = answers
                if len(answers) == len(subjects):
                    self._then()

        def run() -> None:
            sleep(_PAUSE_SECONDS)
            answers: list[T] = []
            for subject in takewhile(lambda _: is_wanted(), subjects):
                answers = [*answers, work(subject)]
                desk.host.soon(partial(show, answers))

        if question != self._question:
            self._question = question
            self.so_far = []
            desk.host.in_background(run)
        return self.so_far if len(self.so_far) == len(subjects) else None
