"""What the console's panes and the crew stations both say, before either has fitted it to a screen."""

from typing import NamedTuple

from console.present import gauges
from console.present.signs import MARKS, Line, Span
from rules.base.chance import percentage
from rules.base.text import counted
from rules.model import calendar
from rules.model.events import Entry
from rules.model.job import Wreck
from rules.model.ship import Part
from rules.snapshot import Snapshot, wording
from rules.snapshot.ship import ShipFacts, SystemFacts
from rules.snapshot.standing import CountdownFacts
from rules.snapshot.work import JobFacts, PersonFacts

_READINESS = {"out": "no", "weak": "weak", "rigged": "rigged", "watch": "ok", "sound": "ok"}
_SAFE = 0.8
WELL_STOCKED = 0.75
BADLY_WORN = 6

# The strip


class Count(NamedTuple):
    label: str
    left: int
    role: str
    soonest: int | None = None
    """Set for a range, which ends when `left` does."""

    def time(self, *, terse: bool = False) -> str:
        ends = [self.left] if self.soonest is None else [self.soonest, self.left]
        return "–".join(_time_left(each, terse=terse) for each in ends)


def _time_left(left: int, *, terse: bool) -> str:
    days, rest = divmod(left, calendar.DAY)
    if days >= 2 and terse:
        return f"{days}d"
    if days >= 4:
        return calendar.span(left)
    if days >= 2:
        hours = rest // calendar.HOUR
        return f"{days} days {hours} h" if hours else f"{days} days"
    words = calendar.hours(left)
    return words.replace(" min", "m").replace(" ", "") if terse else words


def count_of(snapshot: Snapshot, countdown: CountdownFacts) -> Count:
    now = snapshot.now.clock
    return Count(
        label=countdown.title,
        left=max(countdown.at - now, 1),
        role="gm" if countdown.secret else "alarm" if countdown.ship else "warn",
        soonest=max(countdown.earliest - now, 0) if countdown.earliest else None,
    )


def counts(snapshot: Snapshot) -> list[Count]:
    """The arrival and the countdowns, soonest first."""
    ship = snapshot.ship
    voyage = ship.voyage if ship else None
    arrival = [Count(voyage.destination, voyage.left, "good")] if voyage and voyage.arrives else []
    others = [count_of(snapshot, each) for each in snapshot.countdowns]
    return sorted(arrival + others, key=lambda each: each.left)


def readiness(ship: ShipFacts) -> list[Line]:
    def ability(name: str, grade: str) -> Line:
        word = _READINESS[grade]
        if grade == "out":
            return [(f" {name} {word} ".upper(), "alarm flag")]
        return [(f"{name} ", "dim"), (word, "good" if word == "ok" else MARKS[grade][1])]

    return [ability(name, grade) for name, grade in ship.readiness.items()]


def upkeep_order(ship: ShipFacts) -> Span:
    if ship.upkeep.neglected and ship.in_service:
        return "NEGLECTED", "alarm"
    return f"upkeep {ship.upkeep.order_name}", "dim"


# Wear


def wear(of: ShipFacts | SystemFacts) -> str:
    return f"Wear {of.wear} of 10"


def trouble_odds(snapshot: Snapshot, ship: ShipFacts) -> list[str]:
    """The chance of trouble, or how to head it off while a system is fragile."""
    if ship.next_check and (fragile := ship.systems.get(ship.upkeep.fragile)):
        hours = calendar.hours(ship.upkeep.extra_minutes)
        return [
            f"more trouble unless {fragile.name} gets {hours} of extra upkeep",
            f"needs extra upkeep: {hours} to go",
            f"extra upkeep: {hours} to go",
            "needs extra upkeep",
        ]
    return chance_of_trouble(snapshot, ship)


def chance_of_trouble(snapshot: Snapshot, ship: ShipFacts) -> list[str]:
    """Said in full, and then ever more briefly."""
    chance = percentage(ship.next_check)
    when = "today" if snapshot.now.settings.pace == "daily" else "this week"
    if ship.strain_check is None:
        return [f"Trouble {when}: {chance}", f"Trouble: {chance}"]
    jump = percentage(ship.strain_check)
    return [
        f"Trouble {when}: {chance}, and {jump} at each jump, fight or burn",
        f"Trouble {when}: {chance}, each jump: {jump}",
        f"Trouble each jump: {jump}",
        f"Each jump: {jump}",
    ]


def wear_odds(snapshot: Snapshot, ship: ShipFacts) -> str:
    return trouble_odds(snapshot, ship)[0]


def overhaul(snapshot: Snapshot, ship: ShipFacts) -> str:
    due = ship.overhaul_due - snapshot.now.clock
    return f"overhaul in {calendar.span(due)}" if due > 0 else "overhaul due"


def gauge(system: SystemFacts) -> Line:
    """Ten marks, of which those that upkeep takes off are faint."""
    line: Line = []
    for place in range(10):
        mark = "■" if place < system.wear else "+" if place < system.burden else "·"
        if place >= system.effective_wear:
            role = "border"
        elif place >= BADLY_WORN or mark == "+":
            role = "warn"
        else:
            role = "text"
        line.append((mark, role))
    return line


# Parts


def spares(ship: ShipFacts, marks: int = 10) -> list[Line]:
    """A gauge of the chance that they will do for a job, and that chance in words."""
    stores = ship.stores
    role = "good" if stores.in_stock >= WELL_STOCKED else "warn"
    return [
        [(" Spares ", "bright"), *gauges.bar(stores.in_stock, marks, role), (f" {stores.level}", "text")],
        [(f" {percentage(stores.in_stock)}", role), (" chance to have what a job needs", "text")],
    ]


def holding(snapshot: Snapshot) -> list[JobFacts]:
    """The jobs that hold parts or want them, those that are short first."""
    jobs = (job for job in snapshot.jobs if job.parts and (job.parts_held or job.kind != "fault"))
    return sorted(jobs, key=lambda job: not job.parts_missing)


def parts_for(ship: ShipFacts, job: JobFacts) -> str:
    system = ship.systems.get(job.system)
    return system.name if system and job.kind != "fault" else job.title


def parts_held(job: JobFacts, *, terse: bool = False) -> Span:
    if missing := job.parts_missing:
        return f"{missing if terse else counted(missing, 'part')} short", "warn"
    held = counted(job.parts, "part")
    return held if terse else f"has its {held}", "dim"


def about_part(part: Part) -> Span:
    return wording.about_part(part), "warn" if part.substandard else "dim"


def to_take(wreck: Wreck, *, terse: bool = False) -> str:
    parts = counted(wreck.undamaged + wreck.damaged, "part")
    return parts if terse else f"{parts} to salvage"


# Work


def due(snapshot: Snapshot, job: JobFacts) -> Span:
    outlook = snapshot.outlook
    return outlook.due[job.id], "text" if job.id in outlook.ready or job.id in outlook.later else "warn"


def to_pass(job: JobFacts) -> str:
    """The lead's chance at the job's roll."""
    return f"{job.odds} to pass" if job.odds.endswith("%") else job.odds


def in_time(snapshot: Snapshot, job: JobFacts, *, terse: bool = False) -> Span:
    chance = snapshot.in_time.get(job.id)
    role = "good" if chance and chance >= _SAFE else "warn"
    if chance is None or job.id not in snapshot.outlook.ready:
        return "", role
    words = percentage(chance) if terse else f"{percentage(chance)} in time"
    return words, role


def if_joined(
    snapshot: Snapshot, job: int, person: int, *, quiet: bool = False, in_full: bool = False
) -> str:
    """What adding a person to a job would change.

    With `quiet`, nothing is said where nothing would be gained. `in_full` says what each figure is.
    """
    if not (joined := snapshot.if_joined(job, person)):
        return ""
    if joined.ready == snapshot.outlook.ready.get(job) and not joined.leads:
        return "" if quiet else "would add nothing"
    when = snapshot.now.roughly_when(joined.ready)
    chance = percentage(joined.chance)
    offer = f"ready {when}" if in_full else f"if added: done {when}"
    if not (joined.leads or snapshot.deadline):
        return offer
    if in_full:
        return f"{offer} · {chance} {'in time' if snapshot.deadline else 'with you leading'}"
    return f"if added: {when}, {chance} {'in time' if snapshot.deadline else 'to pass'}"


def aboard(snapshot: Snapshot) -> list[PersonFacts]:
    """The people posted to the ship in view, or lent to its jobs."""
    here = snapshot.ship and snapshot.ship.id
    lent = {id for job in snapshot.jobs for id in job.assigned}
    return [each for each in snapshot.people.values() if each.ship in (here, None) or each.id in lent]


def modifiers_on(person: PersonFacts) -> str:
    """Wounds and the like, as in "wounded -1D"."""
    return ", ".join(f"{reason} {amount}" for reason, amount in person.modifiers)


def engaged(snapshot: Snapshot, person: PersonFacts) -> Span | None:
    """What keeps a person from taking up a job now."""
    stint = snapshot.outlook.at_work.get(person.id)
    if person.away:
        return "away", "dim"
    if stint and (job := snapshot.all_jobs.get(stint.job)):
        here = snapshot.ship and job.ship == snapshot.ship.id
        what = job.subject if here else snapshot.berths[job.ship].name
        return f"{'leads' if stint.leads else 'helps'} {what}", "text"
    return ("to roll", "warn") if snapshot.roll and snapshot.roll.person == person.id else None


def doing(snapshot: Snapshot, person: PersonFacts) -> Span:
    if busy := engaged(snapshot, person):
        return busy
    if person.id in snapshot.outlook.at_work:
        return "upkeep", "dim"
    if not (person.minutes_left or person.pushing):
        return "resting", "dim"
    waiting = any(each.job for each in snapshot.rota(person.id).stints)
    return ("waiting", "dim") if waiting else ("FREE", "good")


# The log


def stamp(snapshot: Snapshot, entry: Entry) -> str:
    return calendar.time_of_day(entry.clock) if entry.date == snapshot.now.today else entry.date


def entry_text(snapshot: Snapshot, entry: Entry) -> str:
    """An entry's words, with its ship's name if that is not the one in view."""
    other = entry.ship and len(snapshot.berths) > 1 and snapshot.ship and entry.ship != snapshot.ship.name
    return f"{entry.ship}: {entry.text}" if other and not entry.text.startswith(entry.ship) else entry.text
