"""The top of the screen: who and where we are, what we can still do, and what must not be forgotten."""

from typing import NamedTuple

from rich.cells import cell_len

from console.tui.panes.canvas import MARKS, Canvas
from console.tui.text import paint
from console.tui.text.paint import Line
from rules.model import calendar
from rules.snapshot.ship import ShipFacts

_READINESS = {"out": "no", "weak": "weak", "rigged": "rigged", "watch": "ok", "sound": "ok"}


class _Count(NamedTuple):
    label: str
    left: int
    role: str

    def flag(self, letters: int, *, terse: bool) -> Line:
        left, label = self.left, paint.shorten(self.label.upper(), letters)
        if left < 4 * calendar.DAY:
            hours, minutes = divmod(left, calendar.HOUR)
            count = f"{hours}h{minutes:02}" if terse else f"{hours}:{minutes:02}"
        else:
            count = f"{left // calendar.DAY}d" if terse else calendar.span(left)
        return [(f" {label}{'' if terse else ' IN'} {count} ", f"{self.role} flag"), (" ", "text")]


def _flags(counts: list[_Count], room: int, letters: int) -> Line:
    """Words give way first, and then the furthest counts."""
    counts, line = sorted(counts, key=lambda each: each.left), Line()
    for shown in range(len(counts), 0, -1):
        more: Line = [(f"+{len(counts) - shown} ", "warn")] * (shown < len(counts))
        for most, terse in ((letters, False), (letters, True), (8, True), (5, True)):
            line = [span for each in counts[:shown] for span in each.flag(most, terse=terse)] + more
            if paint.width_of(line) <= room:
                return line
    return line


class Header(Canvas):
    def draw(self, width: int, height: int) -> list[Line]:
        if not self.desk.session:
            return []
        ship = self.snapshot.ship
        return [self._top(ship, width), self._readiness(ship, width) if ship else []]

    def _top(self, ship: ShipFacts | None, width: int) -> Line:
        now, berths = self.snapshot.now, self.snapshot.berths
        time = f"{now.today} · {calendar.time_of_day(now.clock)}"

        name: Line = [(f" {ship.name.upper() if ship else 'NO SHIP YET'}", "key")]
        if ship and len(berths) > 1:
            name.insert(0, (f" {list(berths).index(ship.id) + 1}/{len(berths)}", "dim"))
        if self.desk.gm:
            name.insert(0, (" GM VIEW ", "gm flag"))
        room = width - min(paint.width_of(name), width // 4 + 4 * self.desk.gm) - len(time) - 2
        flags = _flags(self._counts(), room, width // 8 + 2)
        where = f"{ship.where} · " if ship and width >= 76 else ""
        if flags and cell_len(where) > room - paint.width_of(flags):
            where = ""
        if ship and width >= 100:
            name.append((f"  {ship.model}", "dim"))
        return paint.spread(name, [(f" {where}", "dim"), (f"{time} ", "bright"), *flags], width)

    def _counts(self) -> list[_Count]:
        now, ship = self.snapshot.now.clock, self.snapshot.ship
        voyage = ship.voyage if ship else None
        arrival = [_Count(voyage.destination, voyage.left, "good")] if voyage and voyage.arrives else []
        return arrival + [
            _Count(
                each.title, max(each.at - now, 1), "gm" if each.secret else "alarm" if each.ship else "warn"
            )
            for each in self.snapshot.countdowns
        ]

    def _readiness(self, ship: ShipFacts, width: int) -> Line:
        line: Line = [(" ", "text")]
        for ability, grade in ship.readiness.items():
            word, role = _READINESS[grade], MARKS[grade][1]
            if grade == "out":
                line += [(f" {ability.upper()} NO ", "alarm flag"), ("  ", "text")]
            else:
                line += [(f"{ability} ", "dim"), (f"{word}  ", "good" if word == "ok" else role)]
        others = [each for each in self.snapshot.berths.values() if each.id != ship.id and each.ailing]
        order = (
            "NEGLECTED" if ship.upkeep.neglected and ship.in_service else f"upkeep {ship.upkeep.order_name}"
        )
        room = width - paint.width_of(line) - 1
        text = paint.first_fitting(
            room, f"{len(others)} more ailing · {order}" if others else order, order, ""
        )
        return paint.spread(line, [(f"{text} ", "alarm" if order == "NEGLECTED" else "dim")], width)


class Reminders(Canvas):
    """Extra results and known faults stay on screen until they are mended."""

    def wanted(self, screen_height: int) -> int:
        ship = self.snapshot.ship
        return min(len(ship.reminders), max(screen_height // 9, 1)) if ship else 0

    def draw(self, width: int, height: int) -> list[Line]:
        ship = self.snapshot.ship
        reminders = ship.reminders if ship else []
        lines: list[Line] = [
            [(" ! ", "warn"), (f"{name}: ", "bright"), (text, "text")] for name, text in reminders
        ]
        hidden, cut = len(lines) - height, any(paint.width_of(line) > width for line in lines[:height])
        if lines and (hidden > 0 or cut):
            more = (
                f" {f'+{hidden} more' if hidden > 0 else 'in full'}: {self.desk.keymap.key_for('reminders')} "
            )
            last = min(height, len(lines)) - 1
            lines[last] = paint.spread(lines[last], [(more, "dim")], width)
        return lines
