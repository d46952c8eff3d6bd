"""A modifier that stands on a person, a job or a ship; and the tables of penalties and specialities."""

from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct

ALL_ROLLS = "all"
Bearer = Literal["person", "job", "ship"]
Amount = Annotated[int, Meta(ge=-90, le=90)]


class StandingModifier(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Frozen, so that it can be part of the key under which a crew's ranking is kept."""

    on: Bearer
    subject: int
    """The id of the person, job or ship."""
    reason: str
    amount: int
    """In the units of a rating."""
    until: int | None = None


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
