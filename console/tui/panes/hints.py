"""The hint line, and the message that floats above it."""

from console.tui import coach, moves
from console.tui.actions import ACTIONS
from console.tui.kit import paint
from console.tui.kit.paint import Line
from console.tui.panes.canvas import Canvas
from rules.work import jobs, repairs, sourcing


class Hints(Canvas):
    """The stock Footer is slow to start and to change, so this is one line of our own."""

    _places: tuple[tuple[int, str], ...] = ()

    def draw(self, width: int, height: int) -> list[Line]:
        desk = self.desk
        if desk.dialog or not desk.session:
            return []
        last = [
            self._hint(id) for id in (("command",) if width >= 110 and not desk.watching else ()) + ("help",)
        ]
        hints, room = [], width - 1 - sum(paint.width_of(line) for _, line in last)
        for id, line in self._by_usefulness():
            if paint.width_of(line) <= room:
                hints.append((id, line))
                room -= paint.width_of(line)
        spans: Line = [(" ", "text")]
        places = []
        for id, line in [*hints, ("", [(" " * room, "text")]), *last]:
            spans += line
            places.append((paint.width_of(spans), id))
        self._places = tuple(places)
        return [spans]

    def _hint(self, id: str, label: str = "", key: str = "") -> tuple[str, Line]:
        key = key or self.desk.keymap.key_for(id).replace("escape", "esc")
        return id, [(key, "key"), (f" {label or ACTIONS[id].label}  ", "dim")]

    def _by_usefulness(self) -> list[tuple[str, Line]]:
        desk, view = self.desk, self.desk.view
        if desk.watching:
            return [("", [("watching  ", "cool")]), *map(self._hint, ("next_pane", "zoom", "look", "quit"))]
        if not view.ship:
            waiting = [self._hint("run", moves.what_run_does(desk))] if view.campaign.world_rolls else []
            return [*waiting, *map(self._hint, ("lot", "crew", "ships", "ledger", "undo", "quit"))]
        hints = [self._hint("run", moves.what_run_does(desk))]
        if desk.cursor.zoomed or view.campaign.skip:
            hints.append(self._hint("back", "unzoom" if desk.cursor.zoomed else "end the skip"))
        people = view.campaign.people
        if people and desk.cursor.selected_job(view):
            last = min(people[-1].id, 9)
            hints.append(self._hint("assign", "assign", f"1-{last}" if last > 1 else "1"))
        pressing = {
            "next_pane": self.screen.has_class("-small"),
            "gm": desk.gm,
            "crew": not people,
            "parts": any(sourcing.still_short(view.game, job) > 0 for job in view.jobs),
            "plan": people
            and any(not (job.crew or job.hired or jobs.blocked(view.ship, job)) for job in view.jobs),
            "mend": any(
                (system.heavy_rig and view.ship.in_port()) or system.damage in ("light", "heavy")
                for system in view.ship.systems
                if system.id == desk.cursor.system and not repairs.job_on(view.game, view.ship, system)
            ),
            "next_ship": len(view.campaign.ships) > 1,
            "set": desk.gm,
            "fiat": desk.gm,
            "faults": desk.gm,
        }
        usual = [
            "damage",
            "undo",
            "time",
            "upkeep",
            "where",
            "parts",
            "forecast",
            "yard",
            "crew",
            "gm",
            "zoom",
            "quit",
        ]
        ids = dict.fromkeys([*(id for id, is_pressing in pressing.items() if is_pressing), *usual])
        return hints + [self._hint(id, "players' view" if id == "gm" and desk.gm else "") for id in ids]

    def clicked(self, x: int, y: int) -> None:
        if not self.desk.dialog and (id := next((id for end, id in self._places if x < end), "")):
            ACTIONS[id].run(self.desk)


class Notice(Canvas):
    ground = "panel"

    def lines(self, width: int) -> list[Line]:
        text, role = self.desk.notice or (coach.advice(self.desk), "cool flag")
        return [
            paint.fit([(f" {row}", role)], width, role) for row in paint.wrap(text, width - 2)[:4] if text
        ]

    def draw(self, width: int, height: int) -> list[Line]:
        return self.lines(width)
