"""A modifier that stands on a person, a job or a ship."""

from typing import Literal

from msgspec import Struct

Bearer = Literal["person", "job", "ship"]


class StandingModifier(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Frozen, so that it can be part of the key under which a crew's ranking is kept."""

    on: Bearer
    subject: int
    """The id of the person, job or ship."""
    reason: str
    amount: int
    """In the units of a rating."""
    until: int | None = None
