"""The game's tables, read from TOML when first needed, with a campaign's house rules laid over them."""

from functools import cache, cached_property
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from rules.base import limits
from rules.base.refusal import Refusal
from rules.base.text import find, unknown
from rules.model.settings import DATA, EDITIONS, Ruleset, Settings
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


class Edition(Row):
    """A file of data/editions, laid over the edition that it is `based_on`, if it names one."""

    family: list[str]
    """Its own name, then those that it is based on. What is meant for any of them suits it."""
    mechanic: str
    steps: Annotated[list[str], Meta(min_length=6, max_length=6)]
    ports: Annotated[list[str], Meta(min_length=5, max_length=5)]
    port_name: str
    hired_rating: int
    hangar_hand: str
    crew_example: str
    rebuild_skill: str
    settings: Settings
    crafts: dict[str, list[str]]
    spellings: dict[str, str]
    presets: dict[str, dict[str, Any]]
    rebuild_level: int = 0
    without_systems: list[str] = []
    system_names: dict[str, str] = {}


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
    def edition_names(self) -> dict[str, str]:
        """What a house-rules file calls it in one edition alone."""
        return {"traveller": self.traveller_name} if self.traveller_name else {}


class StockSystem(SystemRow):
    """A system as one edition has it, under that edition's name."""

    names: tuple[str, ...] = ()
    """What any edition calls it."""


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


_IN_TABLES = ("systems", "repairs", "extras")


@cache
def _read(name: str) -> dict[str, Any]:
    """A file of rules/data, or all the files in a folder of it."""
    files = sorted((DATA / name).glob("*.toml")) or [DATA / f"{name}.toml"]
    return {key: row for file in files for key, row in msgspec.toml.decode(file.read_bytes()).items()}


def editions() -> tuple[Ruleset, ...]:
    return EDITIONS


@cache
def edition(name: Ruleset) -> Edition:
    try:
        return msgspec.convert(_edition_table(name, ()), Edition)
    except msgspec.ValidationError as error:
        raise Refusal(f"The edition {name} cannot be read: {error}.") from None


def _edition_table(name: str, heirs: tuple[str, ...]) -> dict[str, Any]:
    if name not in EDITIONS:
        raise unknown("edition", name, list(EDITIONS))
    if name in heirs:
        raise Refusal(f"The edition {name} is based on itself.")
    own = dict(_read(f"editions/{name}"))
    base = _edition_table(own.pop("based_on"), (*heirs, name)) if "based_on" in own else {}
    for key, value in own.items():
        base[key] = overlay(base.get(key, {}), value, {}) if isinstance(value, dict) else value
    return base | {"family": [name, *base.get("family", [])]}


def all_editions() -> list[Edition]:
    """Each comes after the one that it is based on."""
    return sorted(map(edition, EDITIONS), key=lambda each: len(each.family))


def _presets_of(own: Edition) -> dict[str, Any]:
    return {id: row | {"ruleset": own.family[0]} for id, row in own.presets.items()}


def stock_table(name: str) -> dict[str, Any]:
    if name == "presets":
        presets: dict[str, Any] = {}
        for each in all_editions():
            presets |= {id: row for id, row in _presets_of(each).items() if id not in presets}
        return presets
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
        self.edition = own = edition(ruleset)
        self.steps, self.ports, self.crafts = own.steps, own.ports, own.crafts
        self.hired_rating, self.settings = own.hired_rating, own.settings

    def suits(self, ruleset: Ruleset) -> bool:
        """Whether what was written for that edition serves in this one."""
        return ruleset in self.edition.family

    def raw_table(self, name: str) -> dict[str, Any]:
        stock = stock_table(name)
        if name == "presets":  # those of other editions stay, since one house-rules file may serve several
            own = _presets_of(self.edition)
            stock = {
                id: row for id, row in stock.items() if id in own or not self.suits(row["ruleset"])
            } | own
        return overlay(stock, self._house.get(name, {}), self._house.get(f"more_{name}", {}))

    def _table(self, name: str, shape: type[T]) -> T:
        return msgspec.convert(self.raw_table(name), shape)

    @cached_property
    def systems(self) -> dict[str, StockSystem]:
        return {
            id: self._named(id, row)
            for id, row in self._table("systems", dict[str, SystemRow]).items()
            if (self.suits(row.only) if row.only else id not in self.edition.without_systems)
        }

    def _named(self, id: str, row: SystemRow) -> StockSystem:
        given = [name for ruleset, name in row.edition_names.items() if self.suits(ruleset)]
        name = given[0] if given else self.edition.system_names.get(id, row.name)
        stock = [each.system_names[id] for each in all_editions() if id in each.system_names]
        names = (row.name, *row.edition_names.values(), *stock)
        return msgspec.structs.replace(StockSystem(**msgspec.structs.asdict(row)), name=name, names=names)

    @cached_property
    def presets(self) -> dict[str, Preset]:
        rows = self._table("presets", dict[str, Preset])
        return {id: row for id, row in rows.items() if self.suits(row.ruleset)}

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
        """Any edition's names will do."""
        names = [self.ports, *(each.ports for each in all_editions())]
        return find("port class", word, range(5), lambda port: [each[port] for each in names])

    def step_named(self, word: str) -> int:
        return find("difficulty", word, range(1, 7), lambda step: [self.steps[step - 1]])

    def port_name(self, port: int) -> str:
        return self.edition.port_name.format(port=self.ports[port])


def rulebook(ruleset: Ruleset, house: dict[str, Any] | None = None) -> Rulebook:
    return _rulebook(ruleset, msgspec.json.encode(house or {}))


@cache
def _rulebook(ruleset: Ruleset, house: bytes) -> Rulebook:
    return Rulebook(ruleset, msgspec.json.decode(house))
