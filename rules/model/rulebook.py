"""The game's tables, read from TOML when first needed, with a campaign's house rules laid over them."""

from functools import cache, cached_property
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from rules.base import limits
from rules.base.text import find
from rules.model.settings import Ruleset, Settings
from rules.model.ship import Level, Occasion, ShipClass, Trade

T = TypeVar("T")
Step = Annotated[int, Meta(ge=1, le=6)]
Label = Annotated[str, Meta(min_length=1, max_length=limits.NAME_LENGTH)]
Lines = Annotated[list[Annotated[str, Meta(max_length=300)]], Meta(min_length=1)]
Bands = tuple[str, str, str]
InspectionSkill = Literal[
    "engineering", "mechanical", "electronics", "computer", "pilot", "gunnery", "sensors", "comms", "steward"
]


class Row(Struct, forbid_unknown_fields=True):
    """A row of a table."""


class RulesetRow(Row):
    steps: list[str]
    ports: list[str]
    hired_rating: int
    settings: Settings
    crafts: dict[str, list[str]]


class SystemRow(Row):
    name: Label
    trade: Trade
    traveller_name: str = ""
    weight: Annotated[int, Meta(ge=0, le=100)] = 1
    share: Annotated[int, Meta(ge=0, le=100)] = 0
    importance: Annotated[int, Meta(ge=1, le=100)] = 2
    room: bool = False
    only: Ruleset | None = None

    @property
    def names(self) -> tuple[str, str]:
        return self.name, self.traveller_name or self.name


class Preset(Row):
    name: Label
    ruleset: Ruleset
    price: Annotated[int, Meta(ge=1, le=limits.CREDITS)]
    rma: Annotated[int, Meta(ge=1, le=limits.HOURS)]
    sold_as: Literal["scout", "merchant", "seeker", "navy"] = "merchant"
    ship_class: ShipClass = "transport"
    deck: Literal["freighter", "fighter", "gunship", "scout", "seeker", "trader", "hauler"] = "freighter"
    cache_dice: Annotated[int, Meta(ge=2, le=4)] = 3
    legs: bool = True
    without: list[str] = []
    rooms: list[str] = []


class Method(Row):
    step: Step
    time_dice: Annotated[int, Meta(ge=1, le=10)]
    time_unit: Annotated[int, Meta(ge=1, le=100_000)]
    parts_dice: Annotated[int, Meta(ge=0, le=10)]
    parts_plus: Annotated[int, Meta(ge=-60, le=60)] = 0
    port_only: bool = False


class Extra(Row):
    level: Level
    systems: list[str]
    text: str
    again: str = ""


class InspectionCheck(Row):
    step: Step
    attribute: Literal["int", "edu"]
    skills: list[InspectionSkill]
    """Empty where anyone can try, with no penalty."""


class FaultRow(Row):
    code: Annotated[str, Meta(pattern="^[1-6][1-6]$")]
    name: Label
    system: str
    occasion: Occasion
    worst_cost: Annotated[int, Meta(ge=0, le=10**9)]
    checks: list[InspectionCheck]
    symptoms: Bands
    effects: Bands
    needs: Literal["", "weapons", "lifters", "legs"] = ""
    stops_system: bool = False
    repair: Literal["", "mechanical", "engineering", "gunnery"] = ""
    harder: bool = False


class LotWords(Row):
    names: Lines
    reasons: dict[str, Lines]


_DATA = Path(__file__).parents[1] / "data"
_IN_TABLES = ("rulesets", "systems", "presets", "repairs", "extras")


@cache
def _read(name: str) -> dict[str, Any]:
    """A file of rules/data, or all the files in a folder of it."""
    files = sorted((_DATA / name).glob("*.toml")) or [_DATA / f"{name}.toml"]
    return {key: row for file in files for key, row in msgspec.toml.decode(file.read_bytes()).items()}


def stock_table(name: str) -> dict[str, Any]:
    return _read("tables")[name] if name in _IN_TABLES else _read(name)


def overlay(stock: dict[str, Any], house: dict[str, Any], more: dict[str, list[str]]) -> dict[str, Any]:
    """A house row amends the stock row of its name, or is new; `false` removes one; `more` adds lines."""
    table = dict(stock)
    for key, row in house.items():
        if row is False:
            table.pop(key, None)
        else:
            amends = isinstance(row, dict) and isinstance(table.get(key), dict)
            table[key] = table[key] | row if amends else row
    return table | {key: [*table.get(key, []), *lines] for key, lines in more.items()}


class Rulebook:
    def __init__(self, ruleset: Ruleset, house: dict[str, Any]) -> None:
        self.ruleset = ruleset
        self._house = house
        own = msgspec.convert(stock_table("rulesets")[ruleset], RulesetRow)
        self.steps, self.ports, self.crafts = own.steps, own.ports, own.crafts
        self.hired_rating, self.settings = own.hired_rating, own.settings

    def raw_table(self, name: str) -> dict[str, Any]:
        return overlay(stock_table(name), self._house.get(name, {}), self._house.get(f"more_{name}", {}))

    def _table(self, name: str, shape: type[T]) -> T:
        return msgspec.convert(self.raw_table(name), shape)

    @cached_property
    def systems(self) -> dict[str, SystemRow]:
        rows = self._table("systems", dict[str, SystemRow])
        return {id: row for id, row in rows.items() if row.only in (None, self.ruleset)}

    @cached_property
    def presets(self) -> dict[str, Preset]:
        rows = self._table("presets", dict[str, Preset])
        return {id: row for id, row in rows.items() if row.ruleset == self.ruleset}

    @cached_property
    def repairs(self) -> dict[str, Method]:
        return self._table("repairs", dict[str, Method])

    @cached_property
    def extras(self) -> dict[str, Extra]:
        return self._table("extras", dict[str, Extra])

    @cached_property
    def faults(self) -> dict[str, FaultRow]:
        return self._table("faults", dict[str, FaultRow])

    @cached_property
    def lot(self) -> LotWords:
        return self._table("lot", LotWords)

    @cached_property
    def symptoms(self) -> dict[str, list[str]]:
        return self.raw_table("symptoms")

    @cached_property
    def voice(self) -> dict[str, list[str]]:
        return self.raw_table("voice")

    def port_named(self, word: str) -> int:
        """Either rule set's names will do."""
        names = [self.ports, *(each["ports"] for each in stock_table("rulesets").values())]
        return find("port class", word, range(5), lambda port: [each[port] for each in names])

    def step_named(self, word: str) -> int:
        return find("difficulty", word, range(1, 7), lambda step: [self.steps[step - 1]])

    def port_name(self, port: int) -> str:
        return f"class {self.ports[port]}" if self.ruleset == "traveller" else self.ports[port]


def rulebook(ruleset: Ruleset, house: dict[str, Any] | None = None) -> Rulebook:
    return _rulebook(ruleset, msgspec.json.encode(house or {}))


@cache
def _rulebook(ruleset: Ruleset, house: bytes) -> Rulebook:
    return Rulebook(ruleset, msgspec.json.decode(house))
