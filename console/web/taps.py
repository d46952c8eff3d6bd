"""What a station offers its player now, and the request that each of its forms makes."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from rules.base.refusal import Refusal
from rules.snapshot import Snapshot

Place = Literal["roll", "job", "system", "undo"]


class Ask(Struct, frozen=True):
    """A whole number that the player types."""

    name: str
    label: str
    required: bool = True


class Tap(Struct, frozen=True):
    place: Place
    subject: str
    """The id of its roll or job, or the key of its system."""
    label: str
    terms: str
    fields: dict[str, str]
    """The form's hidden fields, of which `verb` is one."""
    asks: tuple[Ask, ...] = ()
    on: bool | None = None
    """Whether a switch is on. None for what is no switch."""


def offered(snapshot: Snapshot, person: int) -> list[Tap]:
    return []


def command_for(person: int, fields: Mapping[str, str]) -> Struct:
    raise Refusal("That is not a tap.")
