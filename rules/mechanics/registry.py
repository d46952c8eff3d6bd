"""The mechanics that an edition can name."""

from rules.base.refusal import Refusal
from rules.base.text import quoted
from rules.mechanics.d6 import D6
from rules.mechanics.mechanic import Mechanic
from rules.mechanics.two_d6 import TwoD6
from rules.model.settings import Ruleset
from rules.model.tables.stock import edition

MECHANICS: dict[str, Mechanic] = {"d6": D6(), "2d6": TwoD6()}


def mechanic_of(ruleset: Ruleset) -> Mechanic:
    if (name := edition(ruleset).mechanic) not in MECHANICS:
        known = ", ".join(MECHANICS)
        raise Refusal(f"The edition {ruleset} names the mechanic {quoted(name)}. Expected one of: {known}.")
    return MECHANICS[name]
