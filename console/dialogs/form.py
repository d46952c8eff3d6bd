"""Typing: one field, and a form of several."""

from collections.abc import Callable, Sequence
from typing import Any

from console import paint
from console.desk import Desk
from console.dialogs import Dialog, Hint
from console.paint import Line
from rules import limits
from rules.text import clean


class Field:
    """A line of text. Left and right turn through its choices, if it has any."""

    def __init__(
        self, label: str, text: str = "", choices: Sequence[str] = (), about: str = "", *, fixed: bool = False
    ) -> None:
        self.label, self.choices, self.about, self.fixed = label, choices, about, fixed
        self.set(text)
        self._suggested = bool(text)

    def set(self, text: str, *, suggested: bool = False) -> None:
        """Typing replaces text that was only suggested."""
        self.text = text[: limits.NOTE_LENGTH]
        self.caret, self._suggested = len(self.text), suggested

    def insert(self, text: str) -> None:
        before, after = ("", "") if self._suggested else (self.text[: self.caret], self.text[self.caret :])
        self.set(before + clean(text[: limits.NOTE_LENGTH]) + after)
        self.caret = max(len(self.text) - len(after), 0)

    def take(self, key: str) -> None:
        text, caret = self.text, self.caret
        if self.choices and (key in ("left", "right") or (self.fixed and key == "space")):
            self._turn(-1 if key == "left" else 1)
        elif self.fixed:
            turn = self.choices.index(text) + 1
            later = [*self.choices[turn:], *self.choices[:turn]]
            self.set(next((choice for choice in later if choice.lower().startswith(key.lower())), text))
        elif len(key) == 1 or key == "space":
            self.insert(" " if key == "space" else key)
        elif key in ("backspace", "delete", "ctrl+u"):
            cuts = {
                "backspace": (max(caret - 1, 0), caret),
                "delete": (caret, caret + 1),
                "ctrl+u": (0, caret),
            }
            start, end = (0, len(text)) if self._suggested else cuts[key]
            self.set(text[:start] + text[end:])
            self.caret = start
        elif key in ("left", "right", "home", "end"):
            wanted = {"left": caret - 1, "right": caret + 1, "home": 0, "end": len(text)}[key]
            self.caret, self._suggested = max(0, min(wanted, len(text))), False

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

    def submit(self) -> None:
        raise NotImplementedError

    def intro(self, width: int) -> list[Line]:
        return []

    def outro(self, width: int) -> list[Line]:
        return []

    def hints(self) -> list[Hint]:
        field = self.fields[self.index]
        moving = ([("tab", "next")] if len(self.fields) > 1 else []) + (
            [("←→", "choices")] if field.choices else []
        )
        return [("enter", self.verb), *moving, ("esc", "back")]

    def take(self, key: str) -> None:
        if key == "enter":
            self.submit()
        elif key in ("tab", "down", "shift+tab", "up"):
            self.index = (self.index + (1 if key in ("tab", "down") else -1)) % len(self.fields)
        else:
            self.fields[self.index].take(key)

    def paste(self, text: str) -> None:
        if not self.fields[self.index].fixed:
            self.fields[self.index].insert(text.strip())

    def clicked(self, x: int, row: int) -> None:
        if 0 <= row - self._first_row < self._in_sight:
            self.index = self._top + row - self._first_row

    def rows(self, width: int, height: int) -> list[Line]:
        labels, below = max(len(field.label) for field in self.fields) + 2, self.outro(width)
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
        self, desk: Desk, title: str, field: Field, then: Callable[[str], Any], about: str = ""
    ) -> None:
        super().__init__(desk, title, [field])
        self._then, self._about = then, about

    def outro(self, width: int) -> list[Line]:
        return [[], *paint.paragraph(self._about, width, "dim")] if self._about else []

    def submit(self) -> None:
        self._then(self.fields[0].text)
