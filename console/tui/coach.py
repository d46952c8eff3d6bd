"""The demo's next step, read off the state of the ship, so it follows whatever the user does."""

from console.tui.desk import Desk
from rules.model.calendar import HOUR

_LESSON_ENDS = 5 * HOUR
"""When the pursuers arrive."""


def advice(desk: Desk) -> str:
    snapshot, key = desk.view.snapshot, desk.keymap.key_for
    if not desk.coaching or desk.dialog or not snapshot.ship or snapshot.now.clock > _LESSON_ENDS:
        return ""
    own = f"{key('campaigns')} starts a campaign of your own"
    if snapshot.ship.place == "jump" or snapshot.ship.at:
        onward = f"{key('run')} runs on to the arrival, " if snapshot.ship.voyage else ""
        return f"Away. {onward}{key('forecast')} forecasts the weeks ahead, and {own}."
    if not snapshot.deadline:
        return f"They have caught up. {key('undo')} goes back, and {own}."
    if snapshot.roll:
        return f"A roll is waiting. Press {key('run')} to see it."
    if snapshot.ship.readiness.get("jump") != "out":
        return f"The hyperdrive works. Press {key('jump')}, type any place, and press enter to jump."
    return _first_job(desk) or _the_rest(desk)


def _first_job(desk: Desk) -> str:
    snapshot = desk.view.snapshot
    job, people = snapshot.all_jobs.get(desk.cursor.job), snapshot.people.values()
    if not job or job.parts_missing or any(stint.job for person in people for stint in person.worked):
        return ""
    free = {person.digit: person.name for person in people if person.id not in job.assigned}
    if 1 in free:
        return f"Pursuers are closing. Press 1 to put {free[1]} on the selected job."
    if 3 in free:
        return f"Press 3, and {free[3]} helps. More hands make it quicker."
    return f"Press {desk.keymap.key_for('run')} to run the clock until the job wants its roll."


def _the_rest(desk: Desk) -> str:
    snapshot, key = desk.view.snapshot, desk.keymap.key_for
    if any(job.wants_parts for job in snapshot.jobs):
        return f"That is the loop. Now a job is short of parts: press {key('parts')} for the ways out."
    if any(not job.assigned for job in snapshot.jobs):
        return f"Press {key('plan')} to have the work shared out."
    return (
        f"Press {key('run')} for the next roll. {key('undo')} undoes anything, "
        f"and {key('help')} lists the keys."
    )
