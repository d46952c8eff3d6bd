"""What happened, as facts; and the same once it has been put into words for the log."""

from functools import cache
from typing import ClassVar, Literal

from msgspec import Struct

from rules.model.ship import Ship, System

Category = Literal[
    "",
    "income",
    "expense",
    "correction",
    "purchase",
    "sale",
    "mortgage",
    "payoff",
    "parts",
    "hire",
    "yard",
    "upgrade",
    "regular",
    "berth",
    "living",
    "fuel",
    "wages",
    "maintenance",
    "loan",
    "freight",
    "passages",
]
"""What kind of cost, or of income, a sum of money is."""


class DiceNote(Struct, frozen=True):
    """Dice in words, where there is more to say than a narrow log has room for."""

    brief: str
    full: str


class RollMade(Struct, frozen=True, omit_defaults=True):
    """A person's roll, as figures."""

    who: str
    person: int | None
    what: str
    total: int
    """With the dice of any Character Points."""
    target: int
    character_points: int = 0
    force_point: bool = False
    boon: bool = False
    bane: bool = False
    dm: int = 0
    helper: str = ""
    wild_one: bool = False
    effect: int | None = None
    percent: int | None = None
    """Its chance beforehand, with no point spent."""
    faces: tuple[int, ...] = ()
    """None are known where the total was typed."""
    wild: int = 0
    """How many of the last faces are the wild die's."""


class Event(Struct, gc=False):
    """Something that can happen. A subclass in rules/events gives its facts as fields, and its traits.

    Logs are saved with `kind` and `variant`, so neither can change once it is released.
    """

    kind: ClassVar[str]
    variant: ClassVar[str | None] = None
    """None in the class that stands for its whole kind."""
    is_alarm: ClassVar[bool] = False
    alters: ClassVar[Literal["nothing", "place", "work"]] = "work"
    """What the clock must look at again after it: at most where ships are, or who works on what."""
    kept: ClassVar[tuple[str, ...]] = ()
    """The facts that the log keeps as data, beside its words."""

    @classmethod
    def line(cls) -> str:
        """Its key in data/voice."""
        return f"{cls.kind}.{cls.variant}" if cls.variant else cls.kind


class Happening(Struct, gc=False):
    """An event, with when and where it happened."""

    event: Event
    clock: int
    ship: Ship | None = None
    system: System | None = None
    dice: str | DiceNote = ""
    secret: bool = False
    roll: RollMade | None = None


class Entry(Struct, frozen=True, omit_defaults=True, gc=False):
    """A line of the log. It is worded once, so no later release or house rule rewrites the past."""

    clock: int
    date: str
    kind: str
    text: str
    dice: str = ""
    ship: str = ""
    system: str = ""
    severity: str = ""
    amount: int | None = None
    balance: int | None = None
    reason: str = ""
    alarm: bool = False
    secret: bool = False
    ship_id: int | None = None
    """`ship` is only the name that it had then."""
    variant: str = ""
    """The part of its line's key after the dot, such as "rebuild" in an entry of kind "failed"."""

    dice_brief: str = ""
    """What may stand for `dice` where they do not fit."""
    category: Category = ""
    roll: RollMade | None = None

    dated: int | None = None
    """When a sum is counted, if that is not when it was entered."""
    dated_as: str = ""
    amends: int = 0
    """The number of the ledger's line that this one amends, its amount being the difference."""

    facts: dict[str, int | str] = {}
    """What the recap needs to know of it, such as where a jump was to."""

    def tells_of(self, *events: type[Event]) -> bool:
        """Whether its event was one of these. A class that names no variant stands for all of its kind."""
        return _is_among(self.kind, self.variant, events)


@cache
def _is_among(kind: str, variant: str, events: tuple[type[Event], ...]) -> bool:
    return any(each.kind == kind and each.variant in (None, variant) for each in events)
