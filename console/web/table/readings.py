"""The ship's troubles and jobs, worst first, and her gauges."""

from typing import NamedTuple

from console.present import board, gauges
from console.present.signs import MARKS
from rules.base.chance import percentage
from rules.model import calendar
from rules.model.ship import LEVELS
from rules.snapshot import Snapshot
from rules.snapshot.ship import ShipFacts
from rules.snapshot.work import JobFacts

_MOST_WEAR = 10


class Trouble(NamedTuple):
    name: str
    state: str
    role: str
    effects: list[str]


class Dial(NamedTuple):
    name: str
    reading: str
    share: float
    role: str


def troubles(ship: ShipFacts) -> list[Trouble]:
    """Stores that are draining away lead, since they will not wait. A fault has a row of its own."""
    effects: dict[str, list[str]] = {}
    for name, text in ship.reminders:
        effects.setdefault(name, []).append(text)
    draining = {each.store.capitalize() for each in ship.gauges if each.is_worrying}
    ailing = sorted(
        ship.ailing, key=lambda each: (each.name not in draining, each.soundness, -LEVELS.index(each.damage))
    )
    systems = [
        Trouble(each.name, each.state, MARKS[each.grade][1], effects.pop(each.name, []))
        for each in ailing
        if each.grade != "watch" or not any(fault.system == each.id for fault in ship.faults)
    ]
    return systems + [Trouble(name, "", "warn", texts) for name, texts in effects.items()]


def jobs(snapshot: Snapshot) -> list[JobFacts]:
    """Those of the ship in view lead: first those that are held up, and last the faults without parts."""
    here = snapshot.ship and snapshot.ship.id
    return sorted(
        snapshot.all_jobs.values(), key=lambda job: (job.ship != here, job.is_shelved, not job.held_up)
    )


def dials(ship: ShipFacts) -> list[Dial]:
    stores = [
        Dial(each.store.capitalize(), gauges.level(each), each.share, "warn" if each.is_worrying else "good")
        for each in ship.gauges
    ]
    return [_wear(ship), _spares(ship), *stores, *_air(ship)]


def _wear(ship: ShipFacts) -> Dial:
    role = "warn" if ship.effective_wear >= board.BADLY_WORN else "text"
    return Dial("Wear", board.wear(ship).removeprefix("Wear "), min(ship.wear / _MOST_WEAR, 1), role)


def _spares(ship: ShipFacts) -> Dial:
    chance = ship.stores.in_stock
    return Dial("Spares", percentage(chance), chance, "good" if chance >= board.WELL_STOCKED else "warn")


def _air(ship: ShipFacts) -> list[Dial]:
    if ship.air:
        return [Dial("Air", f"{calendar.span(ship.air.minutes)} left", ship.air.share, "alarm")]
    if not (grade := ship.readiness.get("air")):
        return []
    if grade == "out":
        return [Dial("Air", "none made", 0, "alarm")]
    return [Dial("Air", "fresh", 1, "warn" if grade == "weak" else "good")]
