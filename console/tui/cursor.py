"""Where the user is looking: the pane, the system, the job, and how far each list has scrolled."""

from rules.model.job import Job
from rules.model.ship import System
from rules.ship import condition
from rules.ship.condition import GRADES
from rules.view import View
from rules.work import repairs

PANES = ("systems", "wear", "parts", "schedule", "log")
UPKEEP = 0
"""Upkeep's stand-in for a job id."""


def schedule_rows(view: View) -> list[Job | None]:
    """The ship's jobs in order, with None where upkeep stands."""
    urgent = [job for job in view.jobs if job.urgent]
    return [*urgent, None, *view.jobs[len(urgent) :]]


class Cursor:
    def __init__(self) -> None:
        self.pane = "systems"
        self.zoomed = False
        self.system = ""
        self.job = UPKEEP
        self.order: list[str] = []
        self.scroll = {"parts": 0, "log": 0, "crew": 0}
        self._ship: int | None = None
        self._grades: dict[str, int] = {}
        self._jobs: set[int] = set()

    def selected_system(self, view: View) -> System | None:
        return view.ship.system(self.system) if view.ship else None

    def selected_job(self, view: View) -> Job | None:
        return view.game.job_with(self.job)

    def follow(self, view: View) -> None:
        """Rows are sorted afresh only when there is new trouble, and the cursor then goes to it."""
        self.scroll["log"] = 0
        if not (ship := view.ship):
            self._ship, self.order, self.job = None, [], UPKEEP
            return
        grades = {each.id: GRADES.index(condition.condition(ship, each).grade) for each in ship.systems}
        same_ship = ship.id == self._ship and grades.keys() == self._grades.keys()
        worse = [id for id in grades if not same_ship or grades[id] < self._grades[id]]
        if worse:
            self.order = [system.id for system in condition.by_urgency(ship)]
            self.system = next(id for id in self.order if id in worse)
        jobs = [job.id for job in view.jobs]
        fresh = [id for id in jobs if id not in self._jobs and same_ship]
        if self.job not in jobs and (self.job != UPKEEP or not same_ship):
            self.job = next(iter(jobs), UPKEEP)
        if fresh:
            self.job = fresh[0]
        elif worse:
            self._select_job_of_system(view)
        self._ship, self._grades, self._jobs = ship.id, grades, set(jobs)

    def turn(self, by: int) -> None:
        self.pane = PANES[(PANES.index(self.pane) + by) % len(PANES)]

    def move(self, view: View, by: int) -> None:
        if self.pane in ("systems", "wear") and self.order:
            self.select_system(view, self.order[_step(self.order.index(self.system), by, len(self.order))])
        elif self.pane == "schedule":
            ids = [job.id if job else UPKEEP for job in schedule_rows(view)]
            self.select_job(view, ids[_step(ids.index(self.job), by, len(ids))])
        elif self.pane in self.scroll:
            self.scroll[self.pane] = max(self.scroll[self.pane] + (-by if self.pane == "log" else by), 0)

    def select_system(self, view: View, id: str) -> None:
        self.system = id
        self._select_job_of_system(view)

    def select_job(self, view: View, id: int) -> None:
        self.job = id
        if (job := self.selected_job(view)) and job.system in self.order:
            self.system = job.system

    def _select_job_of_system(self, view: View) -> None:
        if view.ship and (system := self.selected_system(view)):
            others = (job for job in view.jobs if job.system == system.id)
            if job := repairs.job_on(view.game, view.ship, system) or next(others, None):
                self.job = job.id


def _step(index: int, by: int, count: int) -> int:
    return max(0, min(index + by, count - 1))
