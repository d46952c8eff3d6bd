"""The Systems and Wear panes, which share their rows and their cursor."""

from console.tui.kit import paint
from console.tui.kit.paint import Line
from console.tui.panes import deck
from console.tui.panes.canvas import MARKS, Pane
from rules.hazards import breakdowns, faults
from rules.mechanics.checks import percentage
from rules.model import calendar
from rules.model.ship import Ship, System
from rules.ship import condition, upkeep

_LIST_WIDTH = 26


class SystemList(Pane):
    top = 0

    def in_sight(self, ship: Ship, height: int) -> list[System]:
        cursor = self.desk.cursor
        place = cursor.order.index(cursor.system) if cursor.order else 0
        self.top = paint.window(self.top, place, len(cursor.order), height)
        return [system for id in cursor.order[self.top : self.top + height] if (system := ship.system(id))]

    def chosen(self, row: int) -> None:
        cursor = self.desk.cursor
        if 0 <= row < len(cursor.order) - self.top:
            cursor.select_system(self.desk.view, cursor.order[self.top + row])

    def name_width(self, ship: Ship, room: int) -> int:
        return min(max((paint.width_of([(system.name, "")]) for system in ship.systems), default=0), room)


class Systems(SystemList):
    def rows(self, width: int, height: int) -> list[Line]:
        view = self.desk.view
        if not (ship := view.ship):
            return self.advice("No ship yet. {lot} opens the used-ship lot, and {ships} adopts one.", width)
        plan = deck.plan(view, ship) if width >= _LIST_WIDTH + deck.WIDTH and height >= deck.HEIGHT else []
        room = min(width - deck.WIDTH, 40) if plan else width
        longest = max((len(condition.condition(ship, each).word) for each in ship.systems), default=0)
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

    def _row(self, ship: Ship, system: System, names: int, width: int) -> Line:
        state, selected = condition.condition(ship, system), system.id == self.desk.cursor.system
        mark, role = MARKS[state.grade]
        secret = any(fault.system == system.id for fault in faults.hidden(self.desk.view.game, ship.id))
        line = [
            paint.pointer(selected),
            paint.cell(system.name, names, "text" if state.grade == "sound" else "bright"),
            ("*" if secret else " ", "gm"),
            (f"{mark} {state.word}", role),
        ]
        return self.marked(line, width, selected)

    def footer(self, width: int) -> str:
        ship, shown = self.desk.view.ship, range(self.top, self.top + self.size.height - 2)
        unseen = [
            system
            for place, id in enumerate(self.desk.cursor.order)
            if place not in shown and ship and (system := ship.system(id))
        ]
        if not (ship and unseen):
            return ""
        ailing = sum(condition.condition(ship, system).grade != "sound" for system in unseen)
        return f"{len(unseen)} more, {f'{ailing} ailing' if ailing else 'sound'}"


class Wear(SystemList):
    def title(self, width: int) -> str:
        view = self.desk.view
        if not (ship := view.ship):
            return "Wear"
        chance = percentage(breakdowns.next_check_chance(view.game, ship))
        period = "day" if view.campaign.settings.pace == "daily" else "week"
        wear = f"Wear {upkeep.effective_wear(view.game, ship)} · {chance}"
        return paint.first_fitting(width, f"{wear} a {period}", f"{wear}/{period}", wear)

    def footer(self, width: int) -> str:
        view = self.desk.view
        if not (ship := view.ship):
            return ""
        hours = f"foolproof {upkeep.foolproof_multiple(view.game, ship) * ship.rma:,} h"
        selected = self.desk.cursor.selected_system(view)
        strain = (
            selected.strain if selected and view.campaign.settings.strain_per_system else ship.strain
        ) % breakdowns.STRAIN_LIMIT
        due = ship.overhaul_due - view.campaign.clock
        overhaul = f"overhaul in {calendar.span(due)}" if due > 0 else "overhaul due"
        return paint.first_fitting(
            width, f"{hours} · strain {strain}/10 · {overhaul}", f"{hours} · strain {strain}/10", hours
        )

    def rows(self, width: int, height: int) -> list[Line]:
        if not (ship := self.desk.view.ship):
            return []
        names = self.name_width(ship, width - 21) if width >= 32 else 0
        return [self._row(ship, system, names, width) for system in self.in_sight(ship, height)]

    def _row(self, ship: Ship, system: System, names: int, width: int) -> Line:
        game, selected = self.desk.view.game, system.id == self.desk.cursor.system
        line: Line = [(" ", "text"), paint.cell(system.name, names), ((" " if names else ""), "text")]
        if system.room:
            return self.marked([*line, ("no wear", "dim")], width, selected)
        live, total = upkeep.effective_wear(game, ship, system), max(0, min(upkeep.burden(game, system), 10))
        for place in range(10):
            mark = "■" if place < system.wear else "+" if place < total else "·"
            line.append(
                (mark, "border" if place >= live else "warn" if place >= 6 or mark == "+" else "text")
            )
        line.append((f"{system.wear:2}", "bright"))
        modifiers = condition.wear_modifiers(game, ship, system)
        long = "".join(f" {amount:+} {why}" for amount, why in modifiers)
        short = "".join(f" {amount:+}" for amount, _ in modifiers)
        line.append((paint.first_fitting(width - paint.width_of(line), long, short), "cool"))
        return self.marked(line, width, selected)
