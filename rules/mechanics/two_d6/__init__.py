"""2D6 and a DM."""

from rules.mechanics.two_d6.dice import TwoD6Dice
from rules.mechanics.two_d6.people import TwoD6People


class TwoD6(TwoD6Dice, TwoD6People):
    """The whole mechanic."""
