"""A character's roll against a target, and its exact odds.

A rating is one number under both rule sets: pips in d6 (5D+2 is 17), and the total DM in Traveller.
"""

import re
from functools import cache

from msgspec import Struct

from rules.base import limits
from rules.base.dice import Dice, Key, ways
from rules.base.refusal import Refusal
from rules.base.text import quoted
from rules.model.settings import Ruleset

VERY_EASY, EASY, MODERATE, DIFFICULT, VERY_DIFFICULT, HEROIC = range(1, 7)
PIPS = 3


class Skill(Struct, frozen=True):
    name: str
    rating: int
    trained: bool = False
    places: int = 0
    """How many unskilled assistants it can direct."""


class Modifier(Struct, frozen=True):
    """Something that helps or hinders, such as a wound. Its amount is in the units of a rating."""

    name: str
    amount: int


class Check(Struct, frozen=True):
    skill: Skill
    target: int
    modifiers: tuple[Modifier, ...] = ()

    @property
    def rating(self) -> int:
        """What is rolled: the skill with every modifier."""
        rating = self.skill.rating
        for modifier in self.modifiers:
            rating += modifier.amount
        return rating


class Result(Struct, frozen=True):
    total: int
    faces: tuple[int, ...] = ()
    complication: bool = False


def parse_code(text: str) -> int:
    """The pips in a die code such as 5D+2."""
    match = re.fullmatch(r"([0-9]{1,6}) ?d6?(?: ?([+-]) ?([0-9]{1,3}))?", text.strip().lower())
    if not match:
        raise Refusal(f"{quoted(text)} is not a die code. Write it as 4D or 5D+2.")
    pips = int(match[1]) * PIPS + int(f"{match[2] or '+'}{match[3] or 0}")
    limits.within("The dice in a code", pips // PIPS, 1, limits.DICE)
    return pips


def code(ruleset: Ruleset, rating: int) -> str:
    if ruleset == "traveller":
        return f"{rating:+}"
    dice, pips = divmod(rating, PIPS)
    return f"{dice}D+{pips}" if pips else f"{dice}D"


def roll(dice: Dice, key: Key, ruleset: Ruleset, wild_one: str, rating: int) -> Result:
    if ruleset == "traveller":
        faces = dice.faces(("check", *key), 2, 6)
        return Result(sum(faces) + rating, tuple(faces))
    count, pips = divmod(rating, PIPS)
    if wild_one == "none" or not count:
        faces = dice.faces(("check", *key), count, 6)
        return Result(sum(faces) + pips, tuple(faces))
    others = dice.faces(("check", *key), count - 1, 6)
    wild = dice.faces(("wild", *key, 0), 1, 6)
    while wild[-1] == 6:
        wild = wild + dice.faces(("wild", *key, len(wild)), 1, 6)
    if wild == [1] and wild_one == "drops":
        return Result(sum(others) - max(others, default=0) + pips, (*others, *wild))
    return Result(sum(others) + sum(wild) + pips, (*others, *wild), complication=wild == [1])


@cache
def odds(ruleset: Ruleset, wild_one: str, rating: int, target: int) -> tuple[int, int]:
    """The chance of meeting the target, as an exact numerator and denominator."""
    if ruleset == "traveller":
        return _at_least(ways(2), target - rating), 36
    count, pips = divmod(rating, PIPS)
    need = target - pips
    if wild_one == "none" or not count:
        return _at_least(ways(count), need), 6**count
    # Count the wild die's outcomes as if it were always thrown as often as the target could call for.
    throws = max(need, 0) // 6 + 1
    good = 0
    for total, number in ways(count - 1).items():
        sixes, face = divmod(max(need - total, 1) - 1, 6)
        good += number * (6 - face) * 6 ** (throws - 1 - sixes)
    if wild_one == "drops":
        gained = _at_least(_without_highest(count - 1), need) - _at_least(ways(count - 1), need - 1)
        good += gained * 6 ** (throws - 1)
    return good, 6 ** (count - 1 + throws)


def chance(ruleset: Ruleset, wild_one: str, rating: int, target: int) -> float:
    good, outcomes = odds(ruleset, wild_one, rating, target)
    return good / outcomes


def percentage(chance: float) -> str:
    """A chance in words that never call it certain or impossible when it is not."""
    if 0 < chance < 0.01:
        return "<1%"
    return ">99%" if 0.99 < chance < 1 else f"{chance:.0%}"


def _at_least(totals: dict[int, int], need: int) -> int:
    return sum(number for total, number in totals.items() if total >= need)


def _without_highest(count: int) -> dict[int, int]:
    totals: dict[int, int] = {} if count else {0: 1}
    for highest in range(1, 7):
        for total, number in ways(count, highest).items():
            exactly = number - ways(count, highest - 1).get(total, 0)
            totals[total - highest] = totals.get(total - highest, 0) + exactly
    return totals
