"""The countdowns: type a new one, or go down to a tension or to one that is running."""

from functools import partial

from console.present import status
from console.tui.desk import Desk
from console.tui.kit.dialog import STEPS, place_in
from console.tui.kit.estimate import WAITING, SlowFigures
from console.tui.kit.form import Form
from console.tui.kit.keys import Key
from console.tui.kit.menu import Option, ShortMenu
from console.tui.text import paint
from console.tui.text.field import Field
from console.tui.text.paint import Line
from rules.base.chance import percentage
from rules.base.refusal import Refusal
from rules.commands.countdowns import LiftDeadline, RevealDeadline, SetDeadline
from rules.model.time_range import TENSIONS
from rules.quotes import countdowns
from rules.snapshot.standing import CountdownFacts
from rules.view import View

_PUBLIC = (
    "Such as “pursuers in 3h”, “trial day 40” or “none”. With a range, as in “pursuers in 2-4h”, nobody "
    "knows just when. Time stops there. Until then, repairs come first."
)
_SECRET = "Such as “bomb in 2d”. Players see nothing of it until you reveal it, or it stops the clock."
_IN_SIGHT = 6


def escape(desk: Desk, label: str) -> ShortMenu:
    """Offered as the ship jumps away."""

    def still_chased() -> None:
        desk.is_still_chased = bool(desk.snapshot.jumped_from)
        desk.close()

    options = [
        Option("y", "Yes: we got away", LiftDeadline(label, public=True, escaped=True)),
        Option("n", "No: it is still running", still_chased),
    ]
    return ShortMenu(desk, f"Have we escaped “{label}”?", options)


class Countdowns(Form):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "", [Field("When")])
        self._chosen: CountdownFacts | str | None = None
        """A countdown or a tension, or None while the cursor is in the field."""
        self._ranges: SlowFigures[str] = SlowFigures(self)
        self._keep_secret(desk.gm)

    def _keep_secret(self, secret: bool) -> None:
        self._secret = secret
        self.title = "Secret deadline, for the GM alone" if secret else "Deadline"

    @property
    def _tensions(self) -> list[str]:
        return list(TENSIONS) if countdowns.is_held_back(self.desk.view) else []

    @property
    def _listed(self) -> list[CountdownFacts | str]:
        return [*self.desk.snapshot.countdowns, *self._tensions]

    @property
    def _place(self) -> int:
        """In the list, or -1 while the cursor is in the field."""
        listed = self._listed
        return listed.index(self._chosen) if self._chosen in listed else -1

    def is_public(self) -> bool:
        return not self._secret

    def keys(self) -> list[Key]:
        desk = self.desk
        chosen = self._chosen if self._place >= 0 else None
        moves = {key: Key(key, "move", partial(self._choose, by), hinted=False) for key, by in STEPS.items()}
        if isinstance(chosen, CountdownFacts):
            lift = partial(desk.control.do, LiftDeadline(chosen.label, public=not chosen.secret))
            reveal = partial(desk.control.do, RevealDeadline(chosen.label))
            keys = [Key("x", "lift", lift, "Call this countdown off")]
            if chosen.secret:
                keys.append(Key("r", "reveal", reveal, "Show it to the players"))
            return keys + [move._replace(hinted=key in ("up", "down")) for key, move in moves.items()]
        moves["down"] = moves["down"]._replace(label="the list", hinted=bool(self._listed))
        keys = [Key("enter", "set it", self.submit, "Start the countdown")]
        if desk.gm:
            label = "make it public" if self._secret else "keep it secret"
            keys.append(Key("tab", label, partial(self._keep_secret, not self._secret)))
        return [*keys, *moves.values()]

    def _choose(self, by: int) -> None:
        listed = self._listed
        place = min(self._place + by, len(listed) - 1)
        self._chosen = listed[place] if place >= 0 else None

    def other_key(self, key: str) -> None:
        if self._place >= 0:
            raise Refusal("Go up to type a countdown of your own.")
        super().other_key(key)

    def rows(self, width: int, height: int) -> list[Line]:
        rows = super().rows(width, height)
        if self._place >= 0:
            rows[0] = [paint.pointer(False), (f"{self.field.label}  {self.field.text}", "dim")]
        return rows

    def outro(self, width: int) -> list[Line]:
        lines = [*status.countdown_lines(self.desk.snapshot), *self._tension_lines()]
        place = self._place
        rows: list[Line] = [
            [paint.pointer(row == place), (line, "bright" if row == place else "text")]
            for row, line in enumerate(lines)
        ]
        top = max(place + 1 - _IN_SIGHT, 0)
        rows = rows[top : top + _IN_SIGHT]
        self.place = place_in(top, _IN_SIGHT, len(lines))
        if voyage := status.voyage_line(self.desk.snapshot):
            rows += paint.paragraph(voyage, width)
        about = paint.paragraph(_SECRET if self._secret else _PUBLIC, width, "dim")
        return [[], *rows, [], *about] if rows else [[], *about]

    def _tension_lines(self) -> list[str]:
        view = self.desk.view
        tensions = self._tensions
        ranges = self._ranges.of(view, tensions, partial(_range_in_words, view)) if tensions else []
        texts = ranges or [WAITING] * len(tensions)
        return [f"{tension.capitalize():7}{text}" for tension, text in zip(tensions, texts, strict=True)]

    def submit(self) -> None:
        typed = self.field.text.strip()
        tension = self._chosen if isinstance(self._chosen, str) and self._place >= 0 else ""
        self.desk.control.do(SetDeadline(f"{tension} {typed}".strip(), public=not self._secret))


def _range_in_words(view: View, tension: str) -> str:
    try:
        times, chance = countdowns.range_for(view, tension)
    except Refusal as refusal:
        return str(refusal)
    return f"pursuers in {times}: she gets away {percentage(chance)} of the time"
