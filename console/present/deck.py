"""The deck plan: where the damage is, and who is there."""

import re
from functools import cache
from pathlib import Path

from console.present.signs import MARKS, Line
from rules.base import data_file
from rules.base.text import width
from rules.snapshot import Snapshot
from rules.snapshot.ship import ShipFacts, SystemFacts

WIDTH = 27
HEIGHT = 13
OUTLINE = "dim"
"""The role of the hull's lines, which no label has."""
_SLOTS = {
    "P": ("power", "powr"),
    "S": ("sublight", "engn"),
    "J": ("hyperdrive", "jump"),
    "T": ("thrusters", "thrs"),
    "L": ("lifters", "lift"),
    "A": ("life-support", "air"),
    "G": ("gravity", "grav"),
    "D": ("shields", "shld"),
    "E": ("sensors", "sens"),
    "C": ("comms", "comm"),
    "U": ("computer", "comp"),
    "B": ("bridge", "brdg"),
    "W": ("weapons", "guns"),
    "K": ("airlocks", "lock"),
    "H": ("hull", "hull"),
}
_LABELS = dict(_SLOTS.values()) | {"armour": "armr", "nav-computer": "nav", "second-bridge": "brg2"}
SLOT_OF_ROLE = {role: slot for slot, (role, _) in _SLOTS.items()}
_LOOKALIKES = {
    "interceptor": "fighter",
    "patrol": "gunship",
    "survey": "scout",
    "prospector": "seeker",
    "far-trader": "trader",
}
"""Hulls that only the table screen is fine enough to tell apart."""
_SLOT = re.compile("([A-Z]{7})")
_SLOT_WIDTH = 7
_ABREAST = 3


@cache
def _plans() -> dict[str, str]:
    return data_file.read(Path(__file__).with_name("decks.toml"))


def who_is_where(snapshot: Snapshot) -> dict[str, list[int]]:
    """By system, the digits of those who are working on it now."""
    systems = {job.id: job.system for job in snapshot.jobs}
    digits: dict[str, list[int]] = {}
    for id, stint in snapshot.outlook.at_work.items():
        if system := systems.get(stint.job):
            digits.setdefault(system, []).append(snapshot.people[id].digit)
    return digits


def _in_two_columns(digits: list[int]) -> str:
    crew = "".join(str(digit) if digit < 10 else "+" for digit in digits)
    return crew if len(crew) <= 2 else f"{crew[0]}+"


def _label(system: SystemFacts) -> str:
    """Four letters of a system's name, or three and the number or letter that ends it, as in Turret 2."""
    if system.id in _LABELS:
        return _LABELS[system.id]
    *first, last = system.name.lower().split()
    letters = "".join(first)
    label = letters[: 4 - len(last)] + last if first and len(last) <= 2 else (letters + last)[:4]
    while width(label.upper()) > 4:  # some letters take two columns
        label = label[:-1]
    return label


def berths(ship: ShipFacts) -> tuple[dict[str, SystemFacts], list[SystemFacts]]:
    """By slot, its role's first system, or any other if it stands empty; and those that are left over."""
    left = list(ship.systems.values())
    placed = {}
    for slot, (role, _) in _SLOTS.items():
        if system := next((each for each in left if each.role == role), None):
            placed[slot] = system
            left.remove(system)
    vacant = [slot for slot in _SLOTS if slot not in placed]
    return placed | dict(zip(vacant, left, strict=False)), left[len(vacant) :]


def plan(snapshot: Snapshot, ship: ShipFacts, height: int = HEIGHT) -> list[Line]:
    """A ship's plan. Systems with no slot are drawn below the hull, and the outline gives way to them."""
    rows = _plans().get(_LOOKALIKES.get(ship.deck, ship.deck), "").splitlines()
    crew = who_is_where(snapshot)
    placed, left = berths(ship)

    def cell(system: SystemFacts) -> Line:
        mark, role = MARKS[system.grade]
        label = _label(system)
        words = (f"{mark}{label}", "border") if system.grade == "sound" else (f"{mark}{label.upper()}", role)
        digits = _in_two_columns(crew.get(system.id, []))
        line = [words, (digits, "key")]
        if (spare := _SLOT_WIDTH - width(words[0] + digits)) > 0:
            line.append((" " * spare, "text"))
        return line

    def piece(text: str) -> Line:
        if text[:1] not in _SLOTS:
            return [(text, OUTLINE)]
        return cell(placed[text[0]]) if text[0] in placed else [(" " * len(text), "dim")]

    def grid(systems: list[SystemFacts]) -> list[Line]:
        return [
            [span for system in systems[start : start + _ABREAST] for span in [("  ", "dim"), *cell(system)]]
            for start in range(0, len(systems), _ABREAST)
        ]

    margin = " " * ((WIDTH - max(map(len, rows), default=0)) // 2)
    below = grid(left)
    outline = [place for place, row in enumerate(rows) if not _SLOT.search(row)]
    over = max(len(rows) + len(below) - height, 0)
    if over > len(outline):
        return grid(ship.by_urgency)[:height]
    rows = [row for place, row in enumerate(rows) if place not in outline[:over]]
    return [[span for text in _SLOT.split(margin + row) for span in piece(text)] for row in rows] + below
