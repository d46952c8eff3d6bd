"""What the prep page shows. A players' view holds none of it."""

from typing import NamedTuple

from rules.base.refusal import Refusal
from rules.commands.prep import firing
from rules.commands.prep.arming import ArmEvent
from rules.model import calendar
from rules.model.prep import Armed
from rules.prep import hooks, triggers
from rules.prep.hooks import Hook
from rules.view import View


class ArmedEvent(NamedTuple):
    number: int
    name: str
    when: str
    say: str
    does: list[str]
    notes: str
    problem: str


class Coming(NamedTuple):
    what: str
    when: str


def armed(view: View) -> list[ArmedEvent]:
    return [
        ArmedEvent(
            number=number,
            name=each.name,
            when=triggers.in_words(view.game, each.trigger),
            say=each.say,
            does=[deed.line for deed in each.deeds],
            notes=each.notes,
            problem=_problem(view, each),
        )
        for number, each in sorted(view.campaign.secrets.armed.items())
    ]


def _problem(view: View, event: Armed) -> str:
    if event.failed:
        return f"It could not fire. {event.failed}"
    refusal = firing.obstacle(view.game, event)
    return f"It could not fire now. {refusal}" if refusal else ""


def hooks_borne_out(view: View) -> list[Hook]:
    return hooks.borne_out(view.game) if view.ship else []


def is_fresh(view: View, hook: Hook) -> bool:
    return hooks.is_fresh(view.game, hook)


def when_it_would_fire(view: View, command: ArmEvent) -> str | None:
    """None if it cannot be armed, as for damage to a system that this ship lacks."""
    try:
        return triggers.in_words(view.game, command.drafted(view.game).trigger)
    except Refusal:
        return None


def falling_due(view: View) -> list[Coming]:
    """What the crew knows is coming, the soonest first."""
    campaign = view.campaign
    money = view.book.money
    dates = [(each.due, f"{money(each.owed)} to {each.lender}") for each in campaign.accounts.loans]
    if ship := view.ship:
        dates.append((ship.overhaul_due, "The overhaul"))
        dates += [(load.due, f"Deliver {load.what} to {load.to}") for load in ship.loads if load.due]
        if ship.mortgage and ship.mortgage.payments_left:
            dates.append((ship.mortgage.due, f"{money(ship.mortgage.monthly)} on the mortgage"))
        if ship.voyage and ship.voyage.arrives and not ship.voyage.routine:
            dates.append((ship.voyage.arrives, f"Arrival at {ship.voyage.bound_for}"))
    return [Coming(what, _how_soon(at - campaign.clock)) for at, what in sorted(dates)]


def _how_soon(time: int) -> str:
    if not time:
        return "now"
    return f"in {calendar.span(time)}" if time > 0 else f"{calendar.span(-time)} ago"
