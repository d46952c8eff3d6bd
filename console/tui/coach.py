"""The demo's next step, read off the state of the ship, so it follows whatever the user does."""

from console.tui.desk import Desk
from rules.model.calendar import HOUR
from rules.ship import condition
from rules.work import sourcing

_LESSON_ENDS = 5 * HOUR
"""When the pursuers arrive."""


def advice(desk: Desk) -> str:
    view, key = desk.view, desk.keymap.key_for
    if not desk.coaching or desk.dialog or not view.ship or view.campaign.clock > _LESSON_ENDS:
        return ""
    own = f"{key('campaigns')} starts a campaign of your own"
    if view.ship.place == "jump":
        return f"Away. {key('forecast')} forecasts the weeks ahead, and {own}."
    if not view.campaign.deadline:
        return f"They have caught up. {key('undo')} goes back, and {own}."
    if view.question:
        return f"A roll is waiting. Press {key('run')} to see it."
    if condition.readiness(view.ship).get("jump") != "out":
        return f"The hyperdrive works. Press {key('where')}, then j to jump."
    return _first_job(desk) or _the_rest(desk)


def _first_job(desk: Desk) -> str:
    view, job = desk.view, desk.cursor.selected_job(desk.view)
    if not job or job.missing or any(stint.job for person in view.campaign.people for stint in person.stints):
        return ""
    people = {person.id: person.name for person in view.campaign.people}
    if 1 in people and 1 not in job.crew:
        return f"Pursuers are closing. Press 1 to put {people[1]} on the selected job."
    if 3 in people and 3 not in job.crew:
        return f"Press 3, and {people[3]} helps. More hands make it quicker."
    return f"Press {desk.keymap.key_for('run')} to run the clock until the job wants its roll."


def _the_rest(desk: Desk) -> str:
    view, key = desk.view, desk.keymap.key_for
    if any(sourcing.still_short(view.game, job) > 0 for job in view.jobs):
        return f"That is the loop. Now a job is short of parts: press {key('parts')} for the ways out."
    if any(not job.crew for job in view.jobs):
        return f"Press {key('plan')} to have the work shared out."
    return (
        f"Press {key('run')} for the next roll. {key('undo')} undoes anything, "
        f"and {key('help')} lists the keys."
    )
