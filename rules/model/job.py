"""A job on the schedule, and a wreck to take parts from, as they are saved."""

from typing import Literal

from msgspec import Struct

from rules.model.record import Record
from rules.model.ship import Part

JobKind = Literal[
    "rig", "repair", "strip", "salvage", "adapt", "fabricate", "remanufacture", "fault", "upgrade"
]


class Job(Record):
    id: int
    ship: int
    kind: JobKind
    title: str
    craft: str
    """The trade, or other group of skills, that the job calls for."""
    work: int
    left: int
    step: int = 0
    """Its rung on the ladder of difficulty, or 0 where there is no check."""
    target: int = 0
    """A target that the GM gave in place of a step."""
    time_dice: int = 0
    time_unit: int = 0
    """A retry takes time_dice × time_unit, or the same work again where there are no dice."""
    tries: int = 0
    system: str = ""
    crew: list[int] = []
    pinned: list[int] = []
    """Those of its crew who were put there by hand."""
    chosen: bool = False
    """Its method was picked by hand."""
    urgent: bool = False
    """It stands ahead of upkeep."""
    port_only: bool = False
    hired: bool = False
    parts: int = 0
    cache_roll: int = 0
    from_cache: int = 0
    held: list[Part] = []
    makes: list[Part] = []
    for_job: int = 0
    subject: str = ""
    """The fault, wreck or upgrade that it concerns."""
    rigged: bool = False

    @property
    def missing(self) -> int:
        return self.parts - self.from_cache - len(self.held)


class Wreck(Record):
    name: str
    ship: int
    undamaged: int
    damaged: int


class Posting(Struct, frozen=True):
    """One line of a plan."""

    job: int
    kind: str
    crew: tuple[int, ...]
    left_out: str = ""
