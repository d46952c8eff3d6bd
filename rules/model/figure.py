"""A ship's own figures, such as its hull or thrust, and what changes them."""

from typing import Literal

from rules.model.record import Record

FigureUnit = Literal["number", "dice", "multiplier", "tons", "percent", "modifier"]
Operation = Literal["add", "multiply", "set"]


class Figure(Record):
    """Several may share an id, as each weapon's `damage` does, if they are tied to different systems."""

    id: str
    name: str
    system: str
    """Empty for one that belongs to the ship as a whole."""
    unit: FigureUnit
    normal: float
    """Dice are in pips: 4D is 12."""


class Alteration(Record):
    """What one hit, fault or upgrade does to a figure."""

    figure: str
    operation: Operation
    amount: float
    cause: str = ""
    system: str = ""
    """Whose figure, where several share the id. Empty means the altered system's own, or else all of them."""
