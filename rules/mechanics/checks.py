"""A check: a skill rolled against a target, with whatever helps or hinders.

A rating is one number under every mechanic: pips in D6 (5D+2 is 17), and the total DM in 2D6.
"""

from msgspec import Struct

VERY_EASY, EASY, MODERATE, DIFFICULT, VERY_DIFFICULT, HEROIC = range(1, 7)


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
    boon: bool = False
    bane: bool = False
    doubled: bool = False
    """By a Force Point: the skill's own dice and pips are thrown twice over. `rating` leaves this out."""
    halved: bool = False
    """By haste, after the modifiers."""
    points: int = 0
    """Character Points that would be spent on a miss. The odds count them, and a throw does not."""

    @property
    def rating(self) -> int:
        """What is rolled: the skill with every modifier."""
        rating = self.skill.rating
        for modifier in self.modifiers:
            rating += modifier.amount
        return rating // 2 if self.halved else rating


class Result(Struct, frozen=True):
    total: int
    faces: tuple[int, ...] = ()
    complication: bool = False
    wild: int = 0
    """How many of the last faces are the wild die's."""
