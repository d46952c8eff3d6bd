"""The demo's next step, read off the state of the ship, so it follows whatever the user does."""

from console.desk import Desk
from rules import jobs, sourcing


def advice(desk: Desk) -> str:
    view, key = desk.view, desk.keymap.key_for
    if not desk.coaching or desk.dialog or not view.campaign.deadline:
        return ""
    job, people = desk.cursor.selected_job(view), {person.id: person.name for person in view.campaign.people}
    untouched = not any(person.stints and person.stints[-1].job for person in view.campaign.people)
    if view.question:
        return f"A roll is waiting. Press {key('run')} to see it."
    if untouched and job and not job.missing:
        for digit, part in (
            (1, "to put {} on the selected job"),
            (3, "and {} helps. More hands make it quicker"),
        ):
            if digit in people and digit not in job.crew:
                return f"Pursuers are closing. Press {digit} {part.format(people[digit])}."
        return f"Press {key('run')} to run the clock until the job wants its roll."
    if any(sourcing.still_short(view.game, each) > 0 for each in view.jobs):
        return f"That is the loop. Now a job is short of parts: press {key('parts')} for the ways out."
    if any(jobs.held_up(view.game, each) == "nobody on it" for each in view.jobs):
        return f"Press {key('plan')} to have the work shared out, then {key('run')}."
    if view.jobs:
        return f"Keep pressing {key('run')}. {key('undo')} undoes anything, and {key('help')} lists the keys."
    return (
        f"All working. {key('forecast')} forecasts the trip; "
        f"{key('campaigns')} starts a campaign of your own."
    )
