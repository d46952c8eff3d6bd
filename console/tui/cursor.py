"""Where the user is looking: the pane, the system, the job, and how far each list has scrolled."""

from typing import Protocol

from console.present import board
from rules.model.job import Job, Wreck
from rules.model.ship import Part, Ship, System
from rules.snapshot import Snapshot, Viewer
from rules.snapshot.standing import CountdownFacts
from rules.snapshot.work import JobFacts

PANES = ("systems", "wear", "parts", "schedule", "log")
UPKEEP = 0
"""Upkeep's stand-in for a job id."""


class Records(Protocol):
    """A view, to dialogs that quote for the system or job itself."""

    ship: Ship | None

    @property
    def jobs(self) -> list[Job]: ...


def schedule_rows(snapshot: Snapshot) -> list[JobFacts | None]:
    """The ship's jobs in order, with None where upkeep stands."""
    urgent = [job for job in snapshot.jobs if job.urgent]
    return [*urgent, None, *snapshot.jobs[len(urgent) :]]


def shelf(snapshot: Snapshot) -> list[JobFacts | Part | Wreck]:
    """What the Parts pane lists beneath the spares."""
    ship = snapshot.ship
    return [*board.holding(snapshot), *ship.stores.parts, *ship.stores.wrecks] if ship else []


class Cursor:
    def __init__(self) -> None:
        self.pane = "systems"
        self.zoomed = False
        self.system = ""
        self.job = UPKEEP
        self.person: int | None = None
        """In the Schedule, once the cursor has gone down past the jobs. The job stays marked."""
        self.part = 0
        """In Parts: 0 for the spares, and then each thing that is listed."""
        self.countdown: int | None = None
        """Its place among the countdowns, once the cursor has gone up into the header."""
        self.order: list[str] = []
        self.scroll = {"parts": 0, "log": 0, "crew": 0}
        self._ship: int | None = None
        self._grades: dict[str, int] = {}
        self._jobs: set[int] = set()

    @property
    def position(self) -> object:
        """All that the panes show of it, to tell whether it has moved."""
        on = self.pane, self.zoomed, self.system, self.job, self.person, self.part, self.countdown
        return on, self.order.copy(), self.scroll.copy()

    def selected_system(self, view: Records) -> System | None:
        return view.ship.system(self.system) if view.ship else None

    def selected_job(self, view: Records) -> Job | None:
        return next((job for job in view.jobs if job.id == self.job), None)

    def selected_part(self, snapshot: Snapshot) -> JobFacts | Part | Wreck | None:
        things = shelf(snapshot)
        return things[self.part - 1] if 0 < self.part <= len(things) else None

    def selected_countdown(self, snapshot: Snapshot) -> CountdownFacts | None:
        if self.countdown is None or self.countdown >= len(snapshot.countdowns):
            return None
        return snapshot.countdowns[self.countdown]

    def follow(self, view: Viewer, *, stay: bool = False) -> None:
        """Rows are sorted afresh only when there is new trouble, and the cursor then goes to it.

        With `stay`, as after another seat's step, it moves only if what it was on has gone.
        """
        snapshot = view.snapshot
        if not stay:
            self.scroll["log"] = 0
            self.countdown = None
        if self.person not in [each.id for each in board.aboard(snapshot)]:
            self.person = None
        ship = snapshot.ship
        if not ship:
            self._ship = None
            self.order = []
            self.job = UPKEEP
            return
        grades = {id: system.soundness for id, system in ship.systems.items()}
        jobs = [job.id for job in snapshot.jobs]
        if stay and ship.id == self._ship:
            self._leave_ended_job(jobs)
            self._keep_rows(list(grades))
        elif ship.id == self._ship and grades.keys() == self._grades.keys():
            self._leave_ended_job(jobs)
            self._go_to_worst(snapshot, [id for id in grades if grades[id] < self._grades[id]])
            self._go_to_new_job(jobs)
        else:  # another ship, or other systems, so every row is new
            if self.job not in jobs:
                self.job = next(iter(jobs), UPKEEP)
            self._go_to_worst(snapshot, list(grades))
        self._ship = ship.id
        self._grades = grades
        self._jobs = set(jobs)

    def _leave_ended_job(self, jobs: list[int]) -> None:
        if self.job != UPKEEP and self.job not in jobs:
            self.job = next(iter(jobs), UPKEEP)

    def _keep_rows(self, systems: list[str]) -> None:
        """Drop the rows of systems that have gone, and put new ones last."""
        kept = [id for id in self.order if id in systems]
        added = [id for id in systems if id not in self.order]
        self.order = kept + added
        if self.system not in systems:
            self.system = next(iter(self.order), "")

    def _go_to_worst(self, snapshot: Snapshot, systems: list[str]) -> None:
        """Sort the rows afresh and select the most urgent of these systems, if there are any."""
        if systems:
            self.order = [system.id for system in snapshot.the_ship().by_urgency]
            self.select_system(snapshot, next(id for id in self.order if id in systems))

    def _go_to_new_job(self, jobs: list[int]) -> None:
        if new := [id for id in jobs if id not in self._jobs]:
            self.job = new[0]

    def focus(self, pane: str) -> None:
        self.pane = pane
        self.countdown = None

    def turn(self, by: int) -> None:
        self.focus(PANES[(PANES.index(self.pane) + by) % len(PANES)])

    def move(self, view: Viewer, by: int) -> None:
        snapshot = view.snapshot
        if self.selected_countdown(snapshot) or (by == -1 and self._is_at_the_top()):
            self._move_in_header(snapshot, by)
        elif self.pane in ("systems", "wear") and self.order:
            place = _step(self.order.index(self.system), by, len(self.order))
            self.select_system(snapshot, self.order[place])
        elif self.pane == "schedule":
            self._move_in_schedule(snapshot, by)
        elif self.pane == "parts":
            self.part = _step(self.part, by, len(shelf(snapshot)) + 1)
        elif self.pane == "log":
            self.scroll["log"] = max(self.scroll["log"] - by, 0)  # it scrolls back from its end

    def _is_at_the_top(self) -> bool:
        if self.pane == "parts":
            return not self.part
        return self.pane in ("systems", "wear") and self.order[:1] == [self.system]

    def _move_in_header(self, snapshot: Snapshot, by: int) -> None:
        place = -1 if self.countdown is None else self.countdown
        place = min(place - by, len(snapshot.countdowns) - 1)
        self.countdown = place if place >= 0 else None

    def _move_in_schedule(self, snapshot: Snapshot, by: int) -> None:
        """Down the jobs, and on through the people."""
        jobs = [job.id if job else UPKEEP for job in schedule_rows(snapshot)]
        people = [each.id for each in board.aboard(snapshot)]
        at = jobs.index(self.job) if self.person is None else len(jobs) + people.index(self.person)
        place = _step(at, by, len(jobs) + len(people))
        if place < len(jobs):
            self.select_job(snapshot, jobs[place])
        else:
            self.person = people[place - len(jobs)]

    def point_at_system(self, snapshot: Snapshot, id: str) -> None:
        self.focus("systems")
        self.select_system(snapshot, id)

    def select_system(self, snapshot: Snapshot, id: str) -> None:
        self.system = id
        others = (job.id for job in snapshot.jobs if job.system == id)
        self.job = snapshot.the_ship().systems[id].mending or next(others, self.job)

    def select_job(self, snapshot: Snapshot, id: int) -> None:
        self.job = id
        self.person = None
        if (job := snapshot.all_jobs.get(id)) and job.system in self.order:
            self.system = job.system


def _step(index: int, by: int, count: int) -> int:
    return max(0, min(index + by, count - 1))
