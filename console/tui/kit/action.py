"""Something that a key does, with its help and why it may be out of reach."""

from collections.abc import Callable
from typing import NamedTuple

from console.tui.desk import Desk
from console.tui.kit.dialog import Dialog
from rules.base.refusal import Refusal


class Action(NamedTuple):
    id: str
    keys: str
    label: str
    help: str
    target: Callable[[Desk], Dialog | None]
    """It acts, or returns the dialog to open."""
    why_not: Callable[[Desk], str] = lambda desk: ""
    pane: str = ""
    """The pane whose help lists it first."""
    looks_only: bool = False

    def obstacle(self, desk: Desk) -> str:
        if desk.watching and not self.looks_only:
            return "This screen only watches. The GM's console runs the ship."
        return self.why_not(desk)

    def check(self, desk: Desk) -> None:
        if reason := self.obstacle(desk):
            raise Refusal(reason)

    def run(self, desk: Desk) -> None:
        self.check(desk)
        if dialog := self.target(desk):
            desk.open(dialog)
