"""A person's row in the Schedule: their skill for the selected job, their timeline, and what they are at."""

from console.present import phrases
from console.tui.cursor import UPKEEP
from console.tui.kit import paint
from console.tui.kit.paint import Line
from console.tui.panes.job_rows import NARROW, WIDE
from console.tui.panes.timeline import Ruler
from rules.mechanics.checks import percentage
from rules.model.job import Job
from rules.model.person import Person, Stint
from rules.view import View
from rules.work import jobs, skills


class CrewRows:
    def __init__(self, view: View, selected: Job | None, width: int) -> None:
        self.view, self.selected, self.width = view, selected, width
        self.craft = selected.craft if selected else "drive"

    def rows(self, people: list[Person]) -> list[Line]:
        view, job, width = self.view, self.selected, self.width
        names = min(max(paint.width_of([(each.name, "")]) for each in people), width // 8)
        left, right = names + 10, 15 if width < NARROW else 27 if width < WIDE else 44
        ruler = Ruler(view, max(width - left - right, 8))
        rows = [[paint.cell(f"   {self.craft.rpartition('-')[2]}", left, "border"), *ruler.axis()]]
        for person in people:
            skill = skills.skill_for(view.game, person, self.craft, view.game.ship)
            rows.append(
                [
                    (f"{person.id:2} ", "key"),
                    paint.cell(person.name, names, "bright" if job and person.id in job.crew else "text"),
                    paint.cell(f" {phrases.rating(view, skill.rating)}", 7, "dim"),
                    *ruler.bar(person, job.id if job else UPKEEP),
                    *paint.spread(self._doing(person), [(self._hours(person), "dim")], right),
                ]
            )
        return rows

    def _doing(self, person: Person) -> Line:
        view = self.view
        stint = view.timeline.stint_at(person.id, view.campaign.clock)
        if person.away:
            return [(" away", "dim")]
        if stint and (job := view.game.job_with(stint.job)):
            return [(f" {'leads' if stint.leads else 'helps'} {self._in_brief(job)}", "text")]
        if view.question and view.question.person is person:
            return [(" to roll", "warn")]
        state, offer = self._state(person, stint), self._offer(person, on_upkeep=stint is not None)
        return [(f" {state}", "good" if state == "FREE" else "dim"), (offer and f"  {offer}", "cool")]

    def _in_brief(self, job: Job) -> str:
        ship = self.view.game.ship_with(job.ship)
        if ship is not self.view.ship:
            return ship.name
        system = ship.system(job.system)
        return system.name if system and job.kind in jobs.MENDING else job.title

    def _state(self, person: Person, stint: Stint | None) -> str:
        if stint:
            return "upkeep"
        if not (person.minutes_left or person.pushing):
            return "resting"
        return "waiting" if any(each.job for each in self.view.timeline.stints[person.id]) else "FREE"

    def _offer(self, person: Person, *, on_upkeep: bool) -> str:
        """What adding this person to the selected job would change."""
        view, job = self.view, self.selected
        if not (job and (joined := view.if_joined(job, person))):
            return ""
        if joined.ready == view.timeline.ready.get(job.id) and not joined.leads:
            return "" if on_upkeep else "would add nothing"
        offer = f"join: {phrases.roughly_when(view, joined.ready)}"
        return f"{offer} {percentage(joined.chance)}" if joined.leads or view.campaign.deadline else offer

    def _hours(self, person: Person) -> str:
        if person.pushing:
            return f" {person.worked // 60} h on "
        return f" {person.minutes_left // 60:2} h left " if self.width >= WIDE else ""
