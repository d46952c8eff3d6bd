"""What the hint line says of the run key."""

from console.present import phrases
from console.tui.desk import Desk
from rules.model import calendar
from rules.predict import timeline


def what_run_does(desk: Desk) -> str:
    view = desk.view
    if view.campaign.world_rolls or view.question:
        return "answer the roll" if not view.question or view.question.skill else "see the trouble"
    if view.campaign.skip:
        return f"go on ({phrases.skip_progress(view)})"
    stop, now = timeline.next_stop(view.game, view.timeline), view.campaign.clock
    if (days := calendar.day_of(stop) - calendar.day_of(now)) <= 1:
        return f"run to {'tomorrow ' * days}{calendar.time_of_day(stop)}"
    return f"run to {calendar.date(stop, view.campaign.settings)}"
