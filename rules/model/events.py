"""What happened, as facts; and the same once it has been put into words for the log."""

from typing import Literal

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
    "loan",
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


class Event(Struct, gc=False):
    line: str
    """Its key in data/voice. The part before any dot is its kind."""
    clock: int
    ship: Ship | None
    system: System | None
    facts: dict[str, int | str]
    dice: str | DiceNote = ""
    secret: bool = False
    roll: RollMade | None = None

    @property
    def kind(self) -> str:
        return self.line.partition(".")[0]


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
