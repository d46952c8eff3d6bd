"""One line of typing."""

from collections.abc import Sequence

from console.tui.text import paint
from console.tui.text.paint import Line
from rules.base import limits
from rules.base.refusal import Refusal
from rules.base.text import clean, quoted


class Field:
    """A line of text. Left and right turn through its choices, if it has any, until something is typed."""

    def __init__(
        self, label: str, text: str = "", choices: Sequence[str] = (), about: str = "", *, fixed: bool = False
    ) -> None:
        self.label, self.choices, self.about, self.fixed = label, choices, about, fixed
        self.set(text)
        self._suggested = bool(text)

    def set(self, text: str, *, suggested: bool = False) -> None:
        """Typing replaces text that was only suggested."""
        self.text, self.caret, self._suggested = text, len(text), suggested

    @property
    def typed(self) -> bool:
        return bool(self.text) and not (self.fixed or self._suggested)

    @property
    def turns(self) -> bool:
        return bool(self.choices) and not self.typed

    def insert(self, text: str) -> None:
        if self.fixed:
            raise Refusal("This takes one of its choices. ← and → turn through them.")
        text = text.strip("\r\n")
        before, after = ("", "") if self._suggested else (self.text[: self.caret], self.text[self.caret :])
        limits.room_for("characters in a field", len(before + text + after), limits.NOTE_LENGTH)
        self.set(before + clean(text) + after)
        self.caret -= len(after)

    def take(self, key: str) -> None:
        text, caret = self.text, self.caret
        if self.turns and (key in ("left", "right") or (self.fixed and key == "space")):
            self._turn(-1 if key == "left" else 1)
        elif self.fixed:
            if len(key) == 1:
                self._turn_to(key)
        elif len(key) == 1 or key == "space":
            self.insert(" " if key == "space" else key)
        elif key in ("backspace", "delete", "ctrl+u", "ctrl+c"):
            cuts = {
                "backspace": (max(caret - 1, 0), caret),
                "delete": (caret, caret + 1),
                "ctrl+u": (0, caret),
                "ctrl+c": (0, len(text)),
            }
            start, end = (0, len(text)) if self._suggested else cuts[key]
            self.set(text[:start] + text[end:])
            self.caret = start
        elif key in ("left", "right", "home", "end"):
            wanted = {"left": caret - 1, "right": caret + 1, "home": 0, "end": len(text)}[key]
            self.caret, self._suggested = max(0, min(wanted, len(text))), False

    def _turn_to(self, initial: str) -> None:
        turn = self.choices.index(self.text) + 1
        later = [*self.choices[turn:], *self.choices[:turn]]
        if not (found := [choice for choice in later if choice.lower().startswith(initial.lower())]):
            raise Refusal(f"No choice begins with {quoted(initial)}. ← and → turn through them.")
        self.set(found[0])

    def _turn(self, by: int) -> None:
        if self.text in self.choices:
            place = (self.choices.index(self.text) + by) % len(self.choices)
        else:
            place = 0 if by > 0 else -1
        self.set(self.choices[place], suggested=True)

    def line(self, width: int, active: bool = True) -> Line:
        if not active:
            return [(paint.shorten(self.text, width), "text")]
        if self.fixed:
            return [("◂ ", "key"), (paint.shorten(self.text, width - 4), "bright cursor"), (" ▸", "key")]
        before, after = self.text[: self.caret][-width:], self.text[self.caret :]
        while before and paint.width_of([(before, "")]) > width - 2:
            before = before[1:]
        role = "bright cursor" if self._suggested else "bright"
        return [(before, role), (after[:1] or " ", "bright flag"), (after[1:], "bright")]
