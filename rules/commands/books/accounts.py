"""Regular sums, loans and mortgages."""

import re

from rules.base import limits
from rules.base.money import parse_credits, percent
from rules.base.refusal import Refusal
from rules.base.text import find, parse_name, quoted
from rules.commands import Command
from rules.commands.books.money import parse_sum
from rules.finance import loans, mortgage, purse, regular
from rules.game import Game
from rules.model import calendar
from rules.model.accounts import Debt, RegularSum
from rules.model.calendar import DAY
from rules.ship import usual_costs


def _start(game: Game, amount: int, reason: str, often: str, first: str | None) -> None:
    every, span = regular.parse_every(game, often)
    by_calendar = every in regular.BY_CALENDAR
    if first is not None and not by_calendar:
        raise Refusal("--first goes with a span or month.")
    new = RegularSum(0, amount, parse_name(reason), every, span, ship=None if by_calendar else game.ship.id)
    regular.start(game, new, None if first is None else _hence(game, first))


def _hence(game: Game, span: str) -> int:
    return game.campaign.clock + calendar.parse_span(span, game.settings)


class PayRegularly(Command):
    """Pay a sum --every span, month, jump, port or port-day, whatever the purse holds.

    --first is how long until the first payment, if that is not one whole period.
    """

    sum: str
    reason: str
    every: str
    first: str | None = None

    def run(self, game: Game) -> None:
        _start(game, -parse_sum(self.sum), self.reason, self.every, self.first)


class EarnRegularly(Command):
    """Earn a sum --every span, month, jump, port or port-day.

    --first is how long until it first comes in, if that is not one whole period.
    """

    sum: str
    reason: str
    every: str
    first: str | None = None

    def run(self, game: Game) -> None:
        _start(game, parse_sum(self.sum), self.reason, self.every, self.first)


class StopRegular(Command):
    """Stop a regular sum, by its number or reason; or all of them."""

    which: str

    def run(self, game: Game) -> None:
        if not (chosen := regular.standing(game)):
            raise Refusal("There are no regular sums.")
        if self.which.lower() != "all":
            chosen = [find("regular sum", self.which, chosen, lambda each: [each.reason, each.id])]
        for each in chosen:
            regular.stop(game, each)


class TakeUsualCost(Command):
    """Start paying one of the costs that `regular usual` offers, or all that are not yet paid."""

    which: str

    def run(self, game: Game) -> None:
        offers = usual_costs.offers(game, game.ship)
        if self.which.lower() == "all":
            offers = [
                each for each in offers if not (each.optional or usual_costs.in_place_of(game, each.terms))
            ]
        elif offers:
            offers = [find("usual cost", self.which, offers, lambda each: [each.id, each.terms.reason])]
        if not offers:
            raise Refusal("There is no usual cost left to take on.")
        for offer in offers:
            usual_costs.take(game, offer.terms)


def _debt(game: Game, word: str | None) -> Debt:
    if not (debts := game.campaign.accounts.loans):
        raise Refusal("There are no loans.")
    if word is None and len(debts) > 1:
        raise Refusal("There are several loans. Name the lender, or give the number in `loan list`.")
    return debts[0] if word is None else find("loan", word, debts, lambda each: [each.lender, each.id])


def _tell_of(game: Game, debt: Debt) -> None:
    if debt.owed:
        game.tell("loan", lender=debt.lender, owed=debt.owed, until=debt.due)
    else:
        game.campaign.accounts.loans.remove(debt)
        game.tell("loan.ended", lender=debt.lender)


class TakeLoan(Command):
    """Borrow --from a lender, --due in so long. The clock stops on that date.

    --interest is a percentage, added once; or with --monthly, to what is owed at each month's end.
    --spent records a debt whose money is long gone.
    """

    sum: str
    from_: str
    due: str
    interest: str = "0"
    monthly: bool = False
    spent: bool = False

    def run(self, game: Game) -> None:
        accounts, lent = game.campaign.accounts, parse_sum(self.sum)
        if not (rate := re.fullmatch(r"([0-9]{1,3}(?:\.[0-9]{1,3})?) ?%?", self.interest.strip())):
            raise Refusal(f"{quoted(self.interest)} is not a rate of interest. Write it as 10 or 2.5%.")
        limits.room_for("loans", len(accounts.loans) + 1, loans.MOST)
        accounts.last_loan += 1
        debt = Debt(accounts.last_loan, parse_name(self.from_), lent, _hence(game, self.due))
        if self.monthly:
            debt.monthly_percent = float(rate[1])
            debt.grows = game.campaign.clock + calendar.month(game.settings)
        else:
            debt.owed += percent(lent, float(rate[1]))
        accounts.loans.append(debt)
        if not self.spent:
            purse.enter(game, lent, f"Loan from {debt.lender}", category="loan")
        _tell_of(game, debt)


class RepayLoan(Command):
    """Repay a loan, or a --sum of it."""

    lender: str | None = None
    sum: str | None = None

    def run(self, game: Game) -> None:
        debt = _debt(game, self.lender)
        paid = debt.owed if self.sum is None else parse_sum(self.sum)
        if paid > debt.owed:
            raise Refusal(f"{debt.lender} is owed only {game.book.money(debt.owed)}.")
        purse.spend(game, paid, f"Repaid to {debt.lender}", category="loan")
        debt.owed -= paid
        _tell_of(game, debt)


class ExtendLoan(Command):
    """Make a loan --due so long from now."""

    due: str
    lender: str | None = None

    def run(self, game: Game) -> None:
        debt = _debt(game, self.lender)
        debt.due, debt.called = _hence(game, self.due), False
        _tell_of(game, debt)


class ForgiveLoan(Command):
    """Strike a loan off, with no money paid."""

    lender: str | None = None

    def run(self, game: Game) -> None:
        debt = _debt(game, self.lender)
        debt.owed = 0
        _tell_of(game, debt)


class RecordMortgage(Command):
    """Record a mortgage that the ship already has, with this many of its 480 payments --paid.

    The monthly --payment and the sum --owed follow from each other, or from the ship's price.
    The next payment is due in a month, or in this many --days.
    """

    paid: int = 0
    payment: str | None = None
    owed: str | None = None
    days: int | None = None

    def run(self, game: Game) -> None:
        paid = limits.within("The payments made", self.paid, 0, mortgage.PAYMENTS - 1)
        days = None if self.days is None else limits.within("The days to the next payment", self.days, 1, 999)
        mortgage.take_on(
            game,
            game.ship,
            payments_left=mortgage.PAYMENTS - paid,
            payment=None if self.payment is None else parse_credits(self.payment),
            owed=None if self.owed is None else parse_credits(self.owed),
            due=None if days is None else game.campaign.clock + days * DAY,
        )


class PayOff(Command):
    """Pay off the ship's mortgage early."""

    def run(self, game: Game) -> None:
        ship = game.ship
        if not ship.mortgage:
            raise Refusal(f"{ship.name} has no mortgage.")
        purse.spend(game, mortgage.payoff(ship.mortgage), "Mortgage paid off", ship, category="payoff")
        mortgage.end(game, ship)
