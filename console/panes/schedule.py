"""The Schedule pane: jobs in order, and under them the people and their timeline."""

from msgspec.structs import replace

from console import paint, words
from console.cursor import UPKEEP, schedule_rows
from console.paint import Line
from console.panes import Pane
from console.panes.timeline import Ruler
from rules import calendar, jobs, prospects, skills, timeline, upkeep
from rules.checks import percentage
from rules.game import Game
from rules.state import Job, Person, Ship
from rules.view import View

_WIDE = 110


class Schedule(Pane):
    top = 0
    unseen = ""
    _shown: tuple[int | None, ...] = ()
    _offers: tuple[View, dict[tuple[int, int], str]] | None = None

    def rows(self, width: int, height: int) -> list[Line]:
        view, cursor = self.desk.view, self.desk.cursor
        ship, people = view.ship, self._people()
        if not ship:
            crew = [[(f" {person.id} ", "key"), (person.name, "text")] for person in people]
            return crew or self.advice("Nobody yet. {crew} adds crew.", width)
        entries, notes = schedule_rows(view), self._notes(width, people)
        heading = [self._heading(width)] if height >= 10 and view.jobs else []
        room = height - len(heading) - len(notes) - bool(people)
        count = min(len(entries), max(room - len(people), min(room // 2, 3 if len(people) <= 6 else room), 1))
        ids = [job.id if job else UPKEEP for job in entries]
        self.top = paint.window(self.top, ids.index(cursor.job), len(ids), count)
        self._shown = (*[None] * len(heading), *ids[self.top : self.top + count])
        rows = [
            *heading,
            *(self._job_row(ship, job, width) for job in entries[self.top : self.top + count]),
            *notes,
        ]
        places = max(room - count, 0)
        if len(people) > places + 2 and (selected := cursor.selected_job(view)):
            people = jobs.crew(view.game, selected) + [
                each for each in people if each.id not in selected.crew or each.away
            ]
        first = cursor.scroll["crew"] = min(cursor.scroll["crew"], max(len(people) - places, 0))
        unseen = {"job": sum(map(bool, ids)) - sum(map(bool, self._shown)), "crew": len(people) - places}
        self.unseen = ", ".join(
            f"+{n} {what}{'s' * (n > 1 and what == 'job')}" for what, n in unseen.items() if n > 0
        )
        return (
            rows
            + [[]] * (places > len(people))
            + self._crew_rows(ship, people[first : first + places], width)
        )

    def footer(self, width: int) -> str:
        key = self.desk.keymap.key_for
        keys = f"{key('mend')} rig/repair · {key('later')}/{key('earlier')} reorder · {key('cancel')} cancel"
        parts = [
            self.unseen and f"{self.unseen} ({key('zoom')} zooms)",
            keys * bool(self.desk.view.jobs and not self.desk.watching),
        ]
        return paint.first_fitting(width, " · ".join(filter(None, parts)), parts[0])

    def chosen(self, row: int) -> None:
        if 0 <= row < len(self._shown) and (id := self._shown[row]) is not None:
            self.desk.cursor.select_job(self.desk.view, id)

    def _people(self) -> list[Person]:
        view = self.desk.view
        working = {id for job in view.jobs for id in job.crew}
        return [
            each
            for each in view.campaign.people
            if each.ship in (view.campaign.current, None) or each.id in working
        ]

    def _notes(self, width: int, people: list[Person]) -> list[Line]:
        view = self.desk.view
        text, warns = view.upkeep_notice
        notes: list[Line] = [[(f"  {'! ' * warns}{text}", "warn" if warns else "dim")]] * bool(text)
        if not people:
            return notes + self.advice(
                "Nobody is posted here, so hired hands keep to routine. {crew} adds crew.", width
            )
        return notes or (
            []
            if view.jobs
            else self.advice(" No repairs. {damage} records a hit, and {time} skips time.", width)
        )

    def _columns(self, width: int, texts: list[str], roles: list[str]) -> Line:
        """Title, crew, work left, odds, when ready, and the chance of beating the deadline."""
        title = min(max(width - 59, 18), 34)
        widths = [
            title,
            9 if width < _WIDE else 14,
            9 if width >= 76 else 0,
            5,
            19 if width >= 76 else 14,
            13,
        ]
        return [
            paint.cell(text, size - 1, role) if each else (" " * bool(size), "text")
            for text, role, size in zip(texts, roles, widths, strict=True)
            for each in (1, 0)
        ]

    def _heading(self, width: int) -> Line:
        last = "by deadline" if self.desk.view.campaign.deadline else ""
        return [("  ", "dim"), *self._columns(width, ["job", "crew", "work", "odds", "", last], ["dim"] * 6)]

    def _job_row(self, ship: Ship, job: Job | None, width: int) -> Line:
        view, selected = self.desk.view, self.desk.cursor.job == (job.id if job else UPKEEP)
        if job:
            crew = [str(person.id) for person in jobs.crew(view.game, job)]
            who = (
                "hired" if job.hired else " ".join(crew) if len(crew) <= 4 else f"{crew[0]} +{len(crew) - 1}"
            )
            moving, chance = job.id in view.timeline.ready, view.in_time.get(job.id)
            in_time = percentage(chance) + " in time" * (width >= 76) if chance is not None and moving else ""
            texts = [
                job.title,
                who or "–",
                calendar.hours(job.left),
                words.job_odds(view, job),
                words.job_due(view, job),
                in_time,
            ]
            roles = [
                "bright",
                "key",
                "text",
                "text",
                "text" if moving else "warn",
                "good" if (chance or 0) >= 0.8 else "warn",
            ]
        else:
            owed = sum(upkeep.owed_today(ship, upkeep.ordered_multiple(view.game, ship))) * ship.in_service
            state = (
                "not in service"
                if not ship.in_service
                else "owed today"
                if owed
                else "done for today" * bool(ship.order)
            )
            who = "free" if view.game.posted(ship) else "hired"
            texts = [
                f"Upkeep {upkeep.order_name(ship.order)}",
                who,
                calendar.hours(owed) * bool(owed),
                "",
                state,
                "",
            ]
            roles = ["text", *["dim"] * 5]
        return self.marked([paint.pointer(selected), *self._columns(width, texts, roles)], width, selected)

    def _crew_rows(self, ship: Ship, people: list[Person], width: int) -> list[Line]:
        if not people:
            return []
        view = self.desk.view
        job = self.desk.cursor.selected_job(view)
        names = min(max(paint.width_of([(each.name, "")]) for each in people), width // 8)
        left, right = names + 10, 44 if width >= _WIDE else 27 if width >= 76 else 15
        ruler = Ruler(view, max(width - left - right, 8))
        rows: list[Line] = [[(" " * left, "text"), *ruler.axis()]]
        for person in people:
            skill = skills.skill_for(view.game, person, job.craft if job else "drive", ship)
            row = [
                (f"{person.id:2} ", "key"),
                paint.cell(person.name, names, "bright" if job and person.id in job.crew else "text"),
                paint.cell(f" {words.rating(view, skill.rating)}", 7, "dim"),
                *ruler.bar(person, self.desk.cursor.job),
            ]
            rows.append(
                row + paint.spread(self._doing(person, job), [(self._hours(person, width), "dim")], right)
            )
        return rows

    def _doing(self, person: Person, selected: Job | None) -> Line:
        view = self.desk.view
        if person.away:
            return [(" away", "dim")]
        stints = view.timeline.stints[person.id]
        current = stints[0] if stints and stints[0].start == view.campaign.clock else None
        if current and (job := view.game.job_with(current.job)):
            ship = view.game.ship_with(job.ship)
            system = ship.system(job.system) if job.kind in jobs.MENDING else None
            what = ship.name if ship is not view.ship else system.name if system else job.title
            return [(f" {'leads' if current.leads else 'helps'} {what}", "text")]
        if view.question and view.question.person is person:
            return [(" to roll", "warn")]
        spent = person.worked >= person.daily and not person.pushing
        state = (
            "resting"
            if spent
            else "waiting"
            if any(each.job for each in stints)
            else "upkeep"
            if current
            else "FREE"
        )
        offer = self._offer(person, selected) if selected and person.id not in selected.crew else ""
        return [(f" {state}", "good" if state == "FREE" else "dim"), (f"  {offer}" * bool(offer), "cool")]

    @staticmethod
    def _hours(person: Person, width: int) -> str:
        if person.pushing:
            return f" {person.worked // 60} h on "
        return f" {max(person.daily - person.worked, 0) // 60:2} h left " if width >= _WIDE else ""

    def _offer(self, person: Person, job: Job) -> str:
        """What adding this person to the selected job would change."""
        view = self.desk.view
        if not self._offers or self._offers[0] is not view:
            self._offers = view, {}
        offers = self._offers[1]
        if (key := (job.id, person.id)) not in offers:
            offers[key] = "" if job.hired or job.missing or not job.left else _what_if(view, job, person)
        return offers[key]


def _is_on_upkeep(view: View, person: Person) -> bool:
    return any(
        not stint.job and stint.start == view.campaign.clock for stint in view.timeline.stints[person.id][:1]
    )


def _what_if(view: View, job: Job, person: Person) -> str:
    joined = replace(job, crew=[*job.crew, person.id])
    # Jobs further down the order seldom move this one, and leaving them out keeps the cursor quick.
    ahead = view.campaign.jobs[: view.campaign.jobs.index(job)]
    trial = Game(replace(view.campaign, jobs=[*ahead, joined]))
    trial.skills = view.game.skills
    ahead_of_time = timeline.project(trial)
    if (ready := ahead_of_time.ready.get(job.id)) is None:
        return ""
    leads = jobs.lead(trial, joined)
    if ready == view.timeline.ready.get(job.id) and leads and leads.id != person.id:
        return "" if _is_on_upkeep(view, person) else "would add nothing"
    if view.campaign.deadline:
        odds = f" {percentage(prospects.by_deadline(trial, ahead_of_time)[job.id])}"
    else:
        odds = f" {words.job_odds(view, joined)}" if leads and leads.id == person.id else ""
    return f"join: {words.when(view, ready)}{odds}"
