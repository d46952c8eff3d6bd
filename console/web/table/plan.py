"""The large deck plan: a hull, and a room for each system, in the slots that the console gives them."""

import textwrap
from functools import cache
from pathlib import Path
from typing import NamedTuple

import msgspec

from console.present import deck
from rules.base import data_file
from rules.snapshot.lot import OfferFacts
from rules.snapshot.ship import ShipFacts, SystemFacts

_USUAL_HULL = "freighter"
_ROW = 56
_SPARE = "+"
_GAP = "."
_LETTERS_ACROSS = 12


class Spot(NamedTuple):
    """The middle of a room."""

    x: int
    y: int
    slot: str


class Hull(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    body: str
    wings: str
    seams: str
    engines: list[tuple[int, int, int]]
    rooms: list[tuple[int, int, str]]
    glass: str = ""
    lopsided: str = ""
    lopsided_glass: str = ""

    @property
    def spots(self) -> list[Spot]:
        return [
            Spot(x, middle + row * _ROW - (len(slots) - 1) * _ROW // 2, slot)
            for x, middle, slots in self.rooms
            for row, slot in enumerate(slots)
            if slot != _GAP
        ]


@cache
def hulls() -> dict[str, Hull]:
    return msgspec.convert(data_file.read(Path(__file__).with_name("hulls.toml")), dict[str, Hull])


def hull_of(name: str) -> Hull:
    return hulls().get(name) or hulls()[_USUAL_HULL]


def rooms(ship: ShipFacts) -> dict[Spot, SystemFacts]:
    """Where there are more systems than rooms, it is the sound ones that go without."""
    spots = hull_of(ship.deck).spots
    placed, left = deck.berths(ship)
    taken = {spot: placed[spot.slot] for spot in spots if spot.slot in placed}
    spare = [spot for spot in spots if spot.slot == _SPARE]
    taken.update(zip(spare, left, strict=False))
    for system in left[len(spare) :]:
        soundest = max(taken, key=lambda spot: taken[spot].soundness)
        if system.soundness < taken[soundest].soundness:
            taken[soundest] = system
    return taken


def faulty_slots(offer: OfferFacts) -> set[str]:
    return {deck.SLOT_OF_ROLE[each.system] for each in offer.faults if each.system in deck.SLOT_OF_ROLE}


def label(system: SystemFacts) -> list[str]:
    """Two lines at most. A long name keeps its end, which may be all that tells two guns apart."""
    lines = textwrap.wrap(system.name, _LETTERS_ACROSS)
    return lines if len(lines) <= 2 else [f"{lines[0][: _LETTERS_ACROSS - 1]}…", lines[-1]]
