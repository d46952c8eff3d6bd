"""The D6 pool."""

from rules.mechanics.d6.dice import D6Dice
from rules.mechanics.d6.people import D6People


class D6(D6Dice, D6People):
    """The whole mechanic."""
