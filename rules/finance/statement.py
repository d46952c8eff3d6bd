"""The ledger by month and kind, and what lies ahead of the purse."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from msgspec import Struct

from rules.base import limits
from rules.finance import ledger, loans, outlook, redating, regular
from rules.finance.ledger import LedgerLine
from rules.game import Game
from rules.model import calendar
from rules.model.calendar import DAY

HORIZON = limits.SKIP_DAYS * DAY
_KINDS = {"": "other", "expense": "other", "income": "earnings", "loan": "loans", "correction": "corrections"}


class MonthOfBooks(Struct):
    number: int
    begins: str
    income: dict[str, int]
    costs: dict[str, int]
    balance: int


class Upcoming(Struct, order=True):
    clock: int
    what: str
    amount: int


class Prospect(Struct):
    monthly: int
    runs_out: int | None


class Statement(Struct):
    opening: int
    months: list[MonthOfBooks]
    """The months in which money moved."""
    closing: int
    arrears: int
    """On all the mortgages."""
    upcoming: list[Upcoming]
    monthly: int
    """The mean change to expect in a month."""
    runs_out: int | None
    """When the purse will be empty, or None if it outlasts the longest skip."""
    berthed: list[str] = []
    """The ships that those two figures take to stay where they are."""
    flying: Prospect | None = None
    """The same figures if they fly downtime's round, where the orders have one."""


def draw_up(
    game: Game,
    lines: list[LedgerLine],
    for_stores: Sequence[outlook.Movement] = (),
    deliveries: Sequence[Upcoming] = (),
) -> Statement:
    campaign = game.campaign
    ahead = prospect(game, for_stores, deliveries)
    return Statement(
        opening=lines[0].balance - lines[0].amount if lines else campaign.credits,
        months=_by_month(game, lines),
        closing=campaign.credits,
        arrears=sum(ship.mortgage.arrears for ship in campaign.ships if ship.mortgage),
        upcoming=sorted([*upcoming(game), *deliveries]),
        monthly=ahead.monthly,
        runs_out=ahead.runs_out,
    )


def prospect(game: Game, for_stores: Sequence[outlook.Movement], deliveries: Sequence[Upcoming]) -> Prospect:
    """`for_stores` is what filling up is expected to cost, as far as the `HORIZON`.

    Deliveries, like loans, come once, so they are no part of the mean month.
    """
    once = [*_loans_due(game), *((each.clock, each.amount) for each in deliveries)]
    month = calendar.month(game.settings)
    port_every = game.campaign.orders.port_every
    return Prospect(
        monthly=outlook.expected_change(game, HORIZON, for_stores) * month // HORIZON,
        runs_out=outlook.runs_out(game, HORIZON, port_every, sorted([*once, *for_stores])),
    )


def _by_month(game: Game, lines: list[LedgerLine]) -> list[MonthOfBooks]:
    settings = game.settings
    months = []
    for index, payments in groupby(
        ledger.as_paid(lines), lambda each: calendar.month_of_the_books(each.clock, settings)
    ):
        begins = calendar.date(redating.moment_of(game, index * calendar.month(settings)), settings)
        month = MonthOfBooks(number=index + 1, begins=begins, income={}, costs={}, balance=0)
        for payment in payments:
            side = month.income if payment.amount > 0 else month.costs
            kind = _kind(payment.line)
            if payment.amount:
                side[kind] = side.get(kind, 0) + abs(payment.amount)
            month.balance = payment.balance
        months.append(month)
    return months


def totals(sides: list[dict[str, int]]) -> dict[str, int]:
    """The total of each kind over several months, the largest first."""
    total: Counter[str] = Counter()
    for side in sides:
        total.update(side)
    return dict(total.most_common())


def upcoming(game: Game) -> list[Upcoming]:
    campaign = game.campaign
    found = []
    for each in regular.standing(game):
        if (at := regular.next_payment(game, each)) is not None:
            found.append(Upcoming(at, each.reason, regular.amount_on(game, each, at)))
    for ship in campaign.ships:
        if ship.mortgage and ship.mortgage.arrears:
            found.append(Upcoming(campaign.clock, f"Arrears on {ship.name}", -ship.mortgage.arrears))
        if ship.mortgage and ship.mortgage.payments_left:
            found.append(Upcoming(ship.mortgage.due, f"Mortgage on {ship.name}", -ship.mortgage.monthly))
    for debt in campaign.accounts.loans:
        found.append(Upcoming(debt.due, f"Loan from {debt.lender}", -loans.owed_when_due(game, debt)))
    return sorted(found)


def _kind(line: LedgerLine) -> str:
    return line.reason if line.category == "regular" else _KINDS.get(line.category, line.category)


def _loans_due(game: Game) -> list[outlook.Movement]:
    debts = game.campaign.accounts.loans
    now = game.campaign.clock
    return sorted((max(debt.due, now), -loans.owed_when_due(game, debt)) for debt in debts)
