"""The one thing that the footer suggests doing next."""

from typing import NamedTuple

from console.tui.desk import Desk
from console.tui.text import paint
from rules.model import calendar
from rules.snapshot import Snapshot
from rules.snapshot.ship import ShipFacts

_LONGEST_NAME = 14


class Step(NamedTuple):
    action: str
    words: str


def next_step(desk: Desk) -> Step:
    snapshot = desk.snapshot
    ship = snapshot.ship
    if desk.cursor.zoomed:
        return Step("back", "unzoom")
    if desk.watching:
        return Step("lot", "see the lot") if snapshot.lot else Step("zoom", "zoom")
    if desk.roll_waits:
        return Step("run", _what_run_does(snapshot))
    if desk.escape_waits:
        return Step("run", "have we escaped?")
    if not ship:
        return Step("lot", "see the lot") if snapshot.lot else Step("ships", "add a ship")
    return _pressing(snapshot, ship) or Step("run", _what_run_does(snapshot))


def _pressing(snapshot: Snapshot, ship: ShipFacts) -> Step | None:
    can_jump = ship.place != "jump" and ship.readiness.get("jump", "out") != "out"
    if not snapshot.people:
        return Step("crew", "add the crew")
    if ship.astray:
        return Step("where", "say where she is")
    if can_jump and ship.voyage:
        return Step("jump", f"go on to {paint.shorten(ship.voyage.destination, _LONGEST_NAME)}")
    in_hand = [job for job in snapshot.jobs if not job.is_shelved]
    if any(job.wants_parts for job in in_hand):
        return Step("parts", "get parts")
    if any(job.wants_crew for job in in_hand):
        return Step("plan", "share out the work")
    if _lead_is_resting(snapshot):
        return Step("crew", "push on past hours")
    if not snapshot.deadline and any(job.wants_parts for job in snapshot.jobs):
        return Step("parts", "get parts")
    if can_jump and not (snapshot.skip or in_hand):
        return Step("jump", "jump")
    return None


def _lead_is_resting(snapshot: Snapshot) -> bool:
    """Whether a job stands still for want of hours, and the countdown may end before they come again."""
    deadline = snapshot.deadline
    if not deadline or deadline.soonest(snapshot.now.clock) > calendar.next_dawn(snapshot.now.clock):
        return False
    leads = (snapshot.people[job.crew[0]] for job in snapshot.jobs if job.crew and not job.held_up)
    return any(not (lead.minutes_left or lead.pushing) for lead in leads)


def _what_run_does(snapshot: Snapshot) -> str:
    if snapshot.world_dice or snapshot.roll:
        return "answer the roll" if not snapshot.roll or snapshot.roll.skill else "see the trouble"
    if snapshot.skip:
        return f"go on ({snapshot.skip})"
    stop = snapshot.outlook.next_stop
    now = snapshot.now
    if snapshot.ship and (voyage := snapshot.ship.voyage) and voyage.arrives == stop:
        return f"run to {paint.shorten(voyage.destination, _LONGEST_NAME)}"
    if (days := calendar.day_of(stop) - calendar.day_of(now.clock)) <= 1:
        day = "tomorrow " if days == 1 else ""
        return f"run to {day}{calendar.time_of_day(stop)}"
    return f"run to {now.date(stop)}"
