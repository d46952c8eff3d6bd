"""What the rules would list or decide, for the shell's reports and for completion."""

from rules.finance import regular, statement
from rules.finance.ledger import LedgerLine
from rules.hazards import faults
from rules.model.accounts import RegularSum
from rules.model.job import Job
from rules.model.ship import Ship
from rules.port import rounds
from rules.ship import upkeep, usual_costs
from rules.stores import filling, hold
from rules.view import View
from rules.work import pace

UPKEEP_ORDERS = (*upkeep.NAMED_ORDERS, "1", "2", "3", "0")
"""The orders that are worth offering, though any multiple may be given."""


def statement_of(view: View, lines: list[LedgerLine]) -> statement.Statement:
    game = view.game
    for_stores = filling.expected_payments(game, statement.HORIZON)
    deliveries = hold.deliveries(game, statement.HORIZON)
    drawn = statement.draw_up(game, lines, for_stores, deliveries)
    drawn.berthed = [ship.name for ship in rounds.berthed(game)]
    port_every = game.campaign.orders.port_every
    if drawn.berthed and port_every:
        flying = rounds.as_ordered(game, port_every, fly=True)
        on_the_round = filling.expected_payments(flying, statement.HORIZON)
        drawn.flying = statement.prospect(flying, on_the_round, deliveries)
    return drawn


def regular_sums(view: View) -> list[tuple[RegularSum, int | None]]:
    """Each sum that stands, with the minute of its next payment if it has one."""
    return [(each, regular.next_payment(view.game, each)) for each in regular.standing(view.game)]


def usual_costs_of(view: View, ship: Ship) -> list[usual_costs.CostOffer]:
    return usual_costs.offers(view.game, ship)


def fault_names(view: View, ship: Ship) -> list[str]:
    """A ship's known faults, and in the GM view its hidden ones."""
    return [each.name for each in (*ship.faults, *faults.hidden(view.game, ship.id))]


def why_pace_is_fixed(job: Job) -> str | None:
    return pace.why_fixed(job)
