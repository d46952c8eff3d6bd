"""Money in and out."""

from rules.base import limits
from rules.base.money import parse_credits
from rules.base.text import parse_note
from rules.commands import Command
from rules.finance import purse
from rules.game import Game


def parse_sum(text: str) -> int:
    return limits.within("A sum", parse_credits(text), 1, limits.CREDITS)


class Earn(Command):
    """Put money in the purse."""

    sum: str
    reason: str = ""

    def run(self, game: Game) -> None:
        purse.enter(game, parse_sum(self.sum), parse_note(self.reason) or "Income", category="income")


class Pay(Command):
    """Pay money out of the purse."""

    sum: str
    reason: str = ""

    def run(self, game: Game) -> None:
        purse.spend(game, parse_sum(self.sum), parse_note(self.reason) or "Expense", category="expense")
