"""What the GM is told before the clock runs a long way to the next event."""

from rules.finance import outlook
from rules.model import calendar
from rules.port import rounds
from rules.view import View


def warning(view: View, stop: int) -> str:
    """How far off the next event is, what it is, and what the wait does to the purse."""
    campaign = view.campaign
    span = stop - campaign.clock
    date = calendar.date(stop, campaign.settings)
    text = f"The next event is {calendar.span(span)} off, on {date}: {_event_at(view, stop)}."
    change = outlook.expected_change(rounds.as_ordered(view.game, 0, fly=False), span)
    if not change:
        return text
    verb = "bring in" if change > 0 else "cost"
    return f"{text} Regular sums and mortgages will {verb} about {view.snapshot.money(abs(change))} by then."


def _event_at(view: View, stop: int) -> str:
    campaign = view.campaign
    for countdown in campaign.countdowns:
        if countdown.at == stop:
            return countdown.label
    for debt in campaign.accounts.loans:
        if debt.due == stop:
            return f"the loan from {debt.lender} falls due"
    for ship in campaign.ships:
        if ship.stay and ship.stay.until == stop:
            return f"the {ship.stay.kind} of {ship.name} ends"
        if ship.voyage and ship.voyage.arrives == stop:
            return f"{ship.name} reaches {ship.voyage.bound_for}"
    return "a job is ready"
