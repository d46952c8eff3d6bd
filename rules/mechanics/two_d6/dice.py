"""Two dice and a DM, as in Traveller. A rating is the total DM."""

import re
from functools import cache

from rules.base import limits
from rules.base.dice import Dice, Key, at_least, ways
from rules.base.text import parse_whole
from rules.mechanics.checks import Check, Result
from rules.model.settings import Settings

FLAWLESS_MARGIN = 6


class TwoD6Dice:
    example = "a DM, such as +2"

    def resembles(self, text: str) -> bool:
        return bool(re.fullmatch(r"[-−+]?[0-9]+", text))

    def parse(self, text: str) -> int:
        return limits.within("A DM", parse_whole(text), -limits.TARGET, limits.TARGET)

    def code(self, rating: int) -> str:
        return f"{rating:+}"

    def dice(self, rating: int) -> str:
        return f"2D6{rating:+}"

    def throw(self, dice: Dice, key: Key, check: Check, settings: Settings) -> Result:
        faces = dice.faces(("check", *key), 2, 6)
        return Result(sum(faces) + check.rating, tuple(faces))

    def odds(self, check: Check, settings: Settings) -> tuple[int, int]:
        return _ways_to_reach(check.target - check.rating), 36

    def is_flawless(self, total: int, target: int) -> bool:
        return total >= target + FLAWLESS_MARGIN


@cache
def _ways_to_reach(need: int) -> int:
    return at_least(ways(2), need)
