"""The deck plan: where the damage is, and who is there."""

import re
from functools import cache
from pathlib import Path

import msgspec

from console.tui.panes.canvas import MARKS
from console.tui.text import paint
from console.tui.text.paint import Line
from rules.snapshot import Snapshot
from rules.snapshot.ship import ShipFacts

WIDTH, HEIGHT = 27, 13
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


@cache
def _plans() -> dict[str, str]:
    return msgspec.toml.decode(Path(__file__).with_name("decks.toml").read_bytes(), type=dict[str, str])


def _who_is_where(snapshot: Snapshot) -> dict[str, str]:
    systems = {job.id: job.system for job in snapshot.jobs}
    digits: dict[str, str] = {}
    for id, stint in snapshot.outlook.at_work.items():
        if system := systems.get(stint.job):
            digit = snapshot.people[id].digit
            digits[system] = digits.get(system, "") + (str(digit) if digit < 10 else "+")
    return {system: crew if len(crew) <= 2 else f"{crew[0]}+" for system, crew in digits.items()}


def plan(snapshot: Snapshot, ship: ShipFacts) -> list[Line]:
    rows, crew = _plans().get(ship.deck, "").splitlines(), _who_is_where(snapshot)

    def piece(text: str) -> Line:
        if text[:1] not in _SLOTS:
            return [(text, "dim")]
        id, label = _SLOTS[text[0]]
        if not (system := ship.systems.get(id)):
            return [(" " * len(text), "dim")]
        grade = system.grade
        mark, role = MARKS[grade]
        words = (f"{mark}{label}", "border") if grade == "sound" else (f"{mark}{label.upper()}", role)
        return paint.fit([words, (crew.get(id, ""), "key")], len(text))

    margin = " " * ((WIDTH - max(map(len, rows), default=0)) // 2)
    return [[span for text in re.split("([A-Z]{7})", margin + row) for span in piece(text)] for row in rows]
