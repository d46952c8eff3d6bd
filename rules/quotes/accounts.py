"""Regular sums, usual costs, mortgages and loans, and their terms in words."""

from msgspec import Struct

from rules.base.money import parse_credits
from rules.base.refusal import Refusal
from rules.base.text import counted, hyphens
from rules.finance import ledger, mortgage, regular, statement
from rules.finance.ledger import LedgerLine as LedgerLine
from rules.finance.ledger import Payment as Payment
from rules.finance.statement import Statement as Statement
from rules.model import calendar
from rules.model.accounts import Debt, RegularSum
from rules.model.ship import Mortgage
from rules.ship import usual_costs
from rules.view import View


class Usual(Struct, frozen=True, kw_only=True):
    """One of the usual costs of the ship in view."""

    id: str
    terms: RegularSum
    paid_as: RegularSum | None
    """The regular sum that covers it, if it has been taken."""


def standing(view: View) -> list[RegularSum]:
    return regular.standing(view.game)


def usual(view: View) -> list[Usual]:
    game = view.game
    found = []
    for offer in usual_costs.offers(game, game.ship):
        paid_as = usual_costs.in_place_of(game, offer.terms) if offer.taken else None
        found.append(Usual(id=offer.id, terms=offer.terms, paid_as=paid_as))
    return found


def change_to(view: View, total: str) -> int:
    """The correction that would leave the purse holding this sum, which may be an overdraft."""
    text = hyphens(total).strip()
    wanted = -parse_credits(text[1:]) if text.startswith("-") else parse_credits(text)
    if wanted == view.campaign.credits:
        raise Refusal(f"The purse holds {view.book.money(wanted)} already.")
    return wanted - view.campaign.credits


def payoff(owed: Mortgage) -> int:
    """What would end a mortgage today."""
    return mortgage.payoff(owed)


def takes_deposit(view: View) -> bool:
    return mortgage.takes_deposit(view.game)


def rates(each: RegularSum) -> str:
    """What a regular sum's amount leaves out."""
    return regular.price_in_words(each)


def terms(view: View, each: RegularSum, *, with_rates: bool = True) -> tuple[str, str]:
    """A regular sum's amount, and how often it is paid."""
    often = regular.how_often(view.game, each)
    if with_rates and (more := rates(each)):
        often += f" ({more})"
    if each.ship is not None and len(view.campaign.ships) > 1:
        often += f", {view.ship_with(each.ship).name}"
    return f"{each.amount:+,}", often


def prospect(view: View, each: RegularSum) -> str:
    """When a regular sum is next paid, and for how long."""
    if regular.is_paused(view.game, each):
        return "not while laid up"
    said = []
    if each.skips:
        said.append(f"skips {each.skips}")
    if (at := regular.next_payment(view.game, each)) is not None:
        said.append(f"next {calendar.date(at, view.campaign.settings)}")
    if each.left is not None:
        said.append(f"{counted(each.left, 'payment')} left")
    return ", ".join(said)


def mortgage_terms(view: View, owed: Mortgage) -> tuple[str, str, str]:
    """What would pay a mortgage off, its next date, and its payment."""
    money = view.book.money
    due = f"next {calendar.date(owed.due, view.campaign.settings)}"
    if owed.arrears:
        due = f"{money(owed.arrears)} in arrears"
    return money(mortgage.payoff(owed)), due, f"{money(owed.monthly)} a month"


def loan_terms(view: View, debt: Debt) -> tuple[str, str, str]:
    """What is owed on a loan, its date, and its interest."""
    due = f"{'overdue since' if debt.called else 'due'} {calendar.date(debt.due, view.campaign.settings)}"
    interest = f"{debt.monthly_percent:g}% a month" if debt.monthly_percent else ""
    return view.book.money(debt.owed), due, interest


def as_paid(lines: list[LedgerLine]) -> list[Payment]:
    return ledger.as_paid(lines)


def totals(drawn: Statement) -> tuple[dict[str, int], dict[str, int]]:
    """A statement's income and its costs over all its months, each by kind."""
    income = statement.totals([month.income for month in drawn.months])
    costs = statement.totals([month.costs for month in drawn.months])
    return income, costs
