"""A row in a dialog's table of keys."""

from collections.abc import Callable
from typing import NamedTuple

from console.tui.desk import OpenDialog

_SHOWN = {"escape": "esc", "up": "↑", "down": "↓", "left": "←", "right": "→", "f1": "F1"}
_NAMED = {shown: name for name, shown in _SHOWN.items()}
_ARROWS = set("↑↓←→")


class Key(NamedTuple):
    keys: str
    """Names of keys, with spaces between. The hint shows the first."""
    label: str
    act: Callable[[], OpenDialog | None]
    """It acts, or returns the dialog to open."""
    help: str = ""
    """For the list of keys, where the label does not say enough."""
    why_not: str = ""
    """A key that has one is not hinted, and says this when it is pressed."""
    hinted: bool = True

    @property
    def shown(self) -> list[str]:
        return [_SHOWN.get(name, name) for name in self.keys.split()]


def hints_of(keys: list[Key]) -> list[tuple[str, str]]:
    """Arrows side by side that have the same label share a hint."""
    hints: list[tuple[str, str]] = []
    for key in keys:
        if key.hinted and not key.why_not:
            shown = key.shown[0]
            if hints and hints[-1][1] == key.label and set(hints[-1][0] + shown) <= _ARROWS:
                shown = hints.pop()[0] + shown
            hints.append((shown, key.label))
    return hints


def clicked_key(shown: str, x: int) -> str:
    """The key that a click means, `x` cells into a hint. Each of a pair of arrows is its own."""
    if set(shown) <= _ARROWS:
        shown = shown[min(x, len(shown) - 1)]
    return _NAMED.get(shown, shown)
