"""The Systems and Wear panes, which share their rows and their cursor."""

from console.present import board, deck
from console.present.signs import MARKS
from console.tui.panes.canvas import Pane
from console.tui.text import paint
from console.tui.text.paint import Line
from rules.base.chance import percentage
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
        full, odds = board.wear(ship), board.wear_odds(self.snapshot, ship)
        brief = f"Wear {ship.wear}" + f"→{ship.effective_wear}" * (ship.effective_wear != ship.wear)
        if ship.strain_check is None:
            short = f"{chance}/{board.check_period(self.snapshot)}", chance
        else:
            jump = f"{percentage(ship.strain_check)}/jump"
            short = f"{chance}/wk {jump}", jump
        return paint.first_fitting(
            width, f"{full} · {odds}", *(f"{brief} · {each}" for each in (odds, *short))
        )

    def footer(self, width: int) -> str:
        if not (ship := self.snapshot.ship):
            return ""
        hours = f"foolproof {ship.upkeep.foolproof_hours:,} h"
        overhaul = board.overhaul(self.snapshot, ship)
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
        line += [*board.gauge(system), (f"{system.wear:2}", "bright")]
        long = board.wear_modifiers(system)
        short = "".join(f" {amount:+}" for amount, _ in system.modifiers)
        line.append((paint.first_fitting(width - paint.width_of(line), long, short), "cool"))
        return self.marked(line, width, selected)
