"""The Systems and Wear panes, which share their rows and their cursor."""

from console.present import deck
from console.tui.panes.canvas import MARKS, Pane
from console.tui.text import paint
from console.tui.text.paint import Line
from rules.base.chance import percentage
from rules.model import calendar
from rules.snapshot.ship import ShipFacts, SystemFacts

_LIST_WIDTH = 26


class SystemList(Pane):
    top = 0

    def in_sight(self, ship: ShipFacts, height: int) -> list[SystemFacts]:
        cursor = self.desk.cursor
        place = cursor.order.index(cursor.system) if cursor.order else 0
        self.top = paint.window(self.top, place, len(cursor.order), height)
        return [
            system for id in cursor.order[self.top : self.top + height] if (system := ship.systems.get(id))
        ]

    def chosen(self, row: int) -> None:
        cursor = self.desk.cursor
        if 0 <= row < len(cursor.order) - self.top:
            cursor.select_system(self.snapshot, cursor.order[self.top + row])

    def name_width(self, ship: ShipFacts, room: int) -> int:
        return min(
            max((paint.width_of([(system.name, "")]) for system in ship.systems.values()), default=0), room
        )


class Systems(SystemList):
    def rows(self, width: int, height: int) -> list[Line]:
        if not (ship := self.snapshot.ship):
            return self.advice("No ship yet. {lot} opens the used-ship lot, and {ships} adopts one.", width)
        plan = (
            deck.plan(self.snapshot, ship, min(height, 17))
            if width >= _LIST_WIDTH + deck.WIDTH and height >= deck.HEIGHT
            else []
        )
        room = min(width - deck.WIDTH, 40) if plan else width
        longest = max((len(each.state) for each in ship.systems.values()), default=0)
        names = self.name_width(ship, room - 5 - max(longest, 6))
        rows = [self._row(ship, system, names, room) for system in self.in_sight(ship, height)]
        if not plan:
            return rows
        rows += [[]] * (height - len(rows))
        above, gap = (min(height, 17) - len(plan)) // 2, [(" " * ((width - room - deck.WIDTH) // 2), "text")]
        return [
            paint.fit(row, room) + (gap + plan[y - above] if 0 <= y - above < len(plan) else [])
            for y, row in enumerate(rows)
        ]

    def _row(self, ship: ShipFacts, system: SystemFacts, names: int, width: int) -> Line:
        selected = system.id == self.desk.cursor.system
        mark, role = MARKS[system.grade]
        secret = any(fault.system == system.id and not fault.known for fault in ship.faults)
        line = [
            paint.pointer(selected),
            paint.cell(system.name, names, "text" if system.grade == "sound" else "bright"),
            ("*" if secret else " ", "gm"),
            (f"{mark} {system.state}", role),
        ]
        return self.marked(line, width, selected)

    def footer(self, width: int) -> str:
        ship, shown = self.snapshot.ship, range(self.top, self.top + self.size.height - 2)
        unseen = [
            system
            for place, id in enumerate(self.desk.cursor.order)
            if place not in shown and ship and (system := ship.systems.get(id))
        ]
        if not (ship and unseen):
            return ""
        ailing = sum(system.grade != "sound" for system in unseen)
        return f"{len(unseen)} more, {f'{ailing} ailing' if ailing else 'sound'}"


class Wear(SystemList):
    def title(self, width: int) -> str:
        if not (ship := self.snapshot.ship):
            return "Wear"
        chance = percentage(ship.next_check)
        period = "day" if self.snapshot.now.settings.pace == "daily" else "week"
        full = brief = f"Wear {ship.wear}"
        if ship.effective_wear != ship.wear:
            full, brief = f"{full}, effective {ship.effective_wear}", f"{brief}→{ship.effective_wear}"
        if ship.strain_check is not None:
            jump = percentage(ship.strain_check)
            return paint.first_fitting(
                width,
                f"{full} · {chance} a week, {jump} a jump",
                f"{brief} · {chance} a week, {jump} a jump",
                f"{brief} · {chance}/wk {jump}/jump",
                f"{brief} · {jump}/jump",
            )
        return paint.first_fitting(
            width,
            f"{full} · {chance} a {period}",
            f"{brief} · {chance} a {period}",
            f"{brief} · {chance}/{period}",
            f"{brief} · {chance}",
        )

    def footer(self, width: int) -> str:
        if not (ship := self.snapshot.ship):
            return ""
        hours = f"foolproof {ship.upkeep.foolproof_hours:,} h"
        due = ship.overhaul_due - self.snapshot.now.clock
        overhaul = f"overhaul in {calendar.span(due)}" if due > 0 else "overhaul due"
        strain = f"{hours} · strain {ship.strain}"
        return paint.first_fitting(
            width, f"{strain} · {overhaul}", strain, f"{hours} · strain {ship.strain.brief}", hours
        )

    def rows(self, width: int, height: int) -> list[Line]:
        if not (ship := self.snapshot.ship):
            return []
        names = self.name_width(ship, width - 21) if width >= 32 else 0
        return [self._row(system, names, width) for system in self.in_sight(ship, height)]

    def _row(self, system: SystemFacts, names: int, width: int) -> Line:
        selected = system.id == self.desk.cursor.system
        line: Line = [(" ", "text"), paint.cell(system.name, names), ((" " if names else ""), "text")]
        if system.room:
            return self.marked([*line, ("no wear", "dim")], width, selected)
        live, total = system.effective_wear, max(0, min(system.burden, 10))
        for place in range(10):
            mark = "■" if place < system.wear else "+" if place < total else "·"
            line.append(
                (mark, "border" if place >= live else "warn" if place >= 6 or mark == "+" else "text")
            )
        line.append((f"{system.wear:2}", "bright"))
        long = "".join(f" {amount:+} {why}" for amount, why in system.modifiers)
        short = "".join(f" {amount:+}" for amount, _ in system.modifiers)
        line.append((paint.first_fitting(width - paint.width_of(line), long, short), "cool"))
        return self.marked(line, width, selected)
