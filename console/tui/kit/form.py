"""Typing: one field, and a form of several."""

from collections.abc import Callable, Sequence
from typing import Any

from console.tui.desk import Desk
from console.tui.kit import paint
from console.tui.kit.dialog import Dialog, Hint
from console.tui.kit.paint import Line
from rules.base import limits
from rules.base.refusal import Refusal
from rules.base.text import clean, quoted

NOT_PRIVATE = "Not private: players will see the result."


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


class Form(Dialog):
    verb = "do it"

    def __init__(self, desk: Desk, title: str, fields: list[Field]) -> None:
        super().__init__(desk)
        self.title, self.fields, self.index = title, fields, 0
        self._first_row = self._top = self._in_sight = 0

    @property
    def field(self) -> Field:
        return self.fields[self.index]

    def is_public(self) -> bool:
        """Whether players will see what it does, even if that is done in the GM view."""
        return False

    def submit(self) -> None:
        raise NotImplementedError

    def intro(self, width: int) -> list[Line]:
        return []

    def outro(self, width: int) -> list[Line]:
        return []

    def hints(self) -> list[Hint]:
        moving = ([("tab", "next")] if len(self.fields) > 1 else []) + (
            [("←→", "choices")] if self.field.turns else []
        )
        return [("enter", self.verb), *moving, ("esc", "back")]

    def take(self, key: str) -> None:
        if key == "enter":
            self.submit()
        elif key in ("tab", "down", "shift+tab", "up"):
            self.index = (self.index + (1 if key in ("tab", "down") else -1)) % len(self.fields)
        else:
            self.field.take(key)

    def paste(self, text: str) -> None:
        self.field.insert(text)

    def clicked(self, x: int, row: int) -> None:
        if 0 <= row - self._first_row < self._in_sight:
            self.index = self._top + row - self._first_row

    def rows(self, width: int, height: int) -> list[Line]:
        labels, below = max(len(field.label) for field in self.fields) + 2, self.outro(width)
        if self.desk.gm and self.is_public():
            below = [*below, [(NOT_PRIVATE, "warn")]]
        above = self.intro(width)[: max(height - len(self.fields) - len(below), 0)]
        room = max(height - len(above) - len(below), min(len(self.fields), 4))
        self._first_row, self._top = len(above), paint.window(self._top, self.index, len(self.fields), room)
        rows = []
        for place, field in list(enumerate(self.fields))[self._top : self._top + room]:
            active = place == self.index
            line = [paint.pointer(active), paint.cell(field.label, labels, "bright" if active else "dim")]
            line += field.line(width - labels - 2, active)
            about = paint.first_fitting(width - paint.width_of(line) - 2, field.about, "")
            rows.append(paint.spread(line, [(about, "dim")], width) if about else line)
        self._in_sight = len(rows)
        return above + rows + below


class Prompt(Form):
    """One thing to type."""

    def __init__(
        self,
        desk: Desk,
        title: str,
        field: Field,
        then: Callable[[str], Any],
        about: str = "",
        *,
        public: bool = False,
    ) -> None:
        super().__init__(desk, title, [field])
        self._then, self._about, self._public = then, about, public

    def is_public(self) -> bool:
        return self._public

    def outro(self, width: int) -> list[Line]:
        return [[], *paint.paragraph(self._about, width, "dim")] if self._about else []

    def submit(self) -> None:
        self._then(self.fields[0].text)
