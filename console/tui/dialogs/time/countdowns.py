"""The countdowns: type a new one, or go down to one that is running."""

from console.present import status
from console.tui.desk import Desk
from console.tui.kit.dialog import STEPS, Hint
from console.tui.kit.form import Form
from console.tui.text import paint
from console.tui.text.field import Field
from console.tui.text.paint import Line
from rules.base.refusal import Refusal
from rules.commands.time import LiftDeadline, RevealDeadline, SetDeadline
from rules.snapshot.countdowns import CountdownFacts

_PUBLIC = "Such as “pursuers in 3h”, or “none”. Time stops there, and until then repairs come before upkeep."
_SECRET = "Such as “bomb in 2d”. Players see nothing of it until you reveal it, or it stops the clock."
_IN_SIGHT = 6


class Countdowns(Form):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "", [Field("When")])
        self._chosen: CountdownFacts | None = None
        self._keep_secret(desk.gm)

    def _keep_secret(self, secret: bool) -> None:
        self._secret, self.title = secret, "Secret deadline, for the GM alone" if secret else "Deadline"

    @property
    def _place(self) -> int:
        """In the list, or -1 while the cursor is in the field."""
        running = self.desk.snapshot.countdowns
        return running.index(self._chosen) if self._chosen in running else -1

    def is_public(self) -> bool:
        return not self._secret

    def hints(self) -> list[Hint]:
        if self._chosen and self._place >= 0:
            return [("x", "lift"), *[("r", "reveal")] * self._chosen.secret, ("↑↓", "move"), ("esc", "back")]
        enter, back = super().hints()
        secrecy = [("tab", "make it public" if self._secret else "keep it secret")] * self.desk.gm
        return [enter, *secrecy, *[("↓", "those running")] * bool(self.desk.snapshot.countdowns), back]

    def take(self, key: str) -> None:
        if key in STEPS:
            running = self.desk.snapshot.countdowns
            place = min(self._place + STEPS[key], len(running) - 1)
            self._chosen = running[place] if place >= 0 else None
        elif self._chosen and self._place >= 0:
            self._deal_with(self._chosen, key)
        elif key == "tab" and self.desk.gm:
            self._keep_secret(not self._secret)
        else:
            super().take(key)

    def _deal_with(self, countdown: CountdownFacts, key: str) -> None:
        if key == "x":
            self.desk.control.do(LiftDeadline(countdown.label, public=not countdown.secret))
        elif key == "r" and countdown.secret:
            self.desk.control.do(RevealDeadline(countdown.label))
        else:
            raise Refusal("x lifts this one. Go up to type another.")

    def rows(self, width: int, height: int) -> list[Line]:
        rows = super().rows(width, height)
        if self._place >= 0:
            rows[0] = [paint.pointer(False), (f"{self.field.label}  {self.field.text}", "dim")]
        return rows

    def outro(self, width: int) -> list[Line]:
        lines, place = status.countdown_lines(self.desk.snapshot), self._place
        rows: list[Line] = [
            [paint.pointer(row == place), (line, "bright" if row == place else "text")]
            for row, line in enumerate(lines)
        ]
        top = max(place + 1 - _IN_SIGHT, 0)
        rows = rows[top : top + _IN_SIGHT]
        if (more := len(lines) - top - _IN_SIGHT) > 0:
            rows[-1] = paint.spread(rows[-1], [(f" ↓{more}", "dim")], width)
        if voyage := status.voyage_line(self.desk.snapshot):
            rows += paint.paragraph(voyage, width)
        about = paint.paragraph(_SECRET if self._secret else _PUBLIC, width, "dim")
        return [[], *rows, [], *about] if rows else [[], *about]

    def submit(self) -> None:
        self.desk.control.do(SetDeadline(self.field.text.strip(), public=not self._secret))
