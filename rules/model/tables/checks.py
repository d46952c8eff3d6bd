"""An edition's sections `penalties` and `skills`."""

from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct

ALL_ROLLS = "all"


Amount = Annotated[int, Meta(ge=-90, le=90)]


class FaultPenalty(Struct, forbid_unknown_fields=True):
    amounts: tuple[Amount, Amount, Amount]
    """For each band of severity."""
    rolls: str = ALL_ROLLS


class ExtraPenalty(Struct, forbid_unknown_fields=True):
    name: str
    amount: Amount
    rolls: str = ALL_ROLLS


class Penalties(Struct, forbid_unknown_fields=True, dict=True):
    """An edition's section `penalties`."""

    faults: dict[str, FaultPenalty] = {}
    extras: dict[str, ExtraPenalty] = {}

    @cached_property
    def extras_hinder_all(self) -> bool:
        """Unless some do, a check need not search the ship's systems."""
        return any(row.rolls == ALL_ROLLS for row in self.extras.values())


class Speciality(Struct, forbid_unknown_fields=True):
    spellings: list[str]
    systems: list[str]


class SkillRules(Struct, forbid_unknown_fields=True):
    """An edition's section `skills`."""

    specialise_in: Literal["ships", "systems"]
    specialities: dict[str, dict[str, Speciality]] = {}
