"""The game's tables, read from TOML when first needed, with a campaign's house rules laid over them."""

import re
from functools import cache, cached_property
from typing import Any, TypeVar

import msgspec

from rules.base.refusal import Refusal
from rules.base.text import find, slug, unknown
from rules.model.rows import (
    Edition,
    Extra,
    FaultRow,
    LotWords,
    Method,
    Preset,
    SystemRow,
)
from rules.model.settings import DATA, EDITIONS, Ruleset
from rules.model.words import Words

T = TypeVar("T")

_IN_TABLES = ("systems", "repairs", "extras")


@cache
def _read(name: str) -> dict[str, Any]:
    """A file of rules/data, or else all the files in the folder of that name."""
    single = DATA / f"{name}.toml"
    files = [single] if single.exists() else sorted((DATA / name).glob("*.toml"))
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


def section_names() -> list[str]:
    """An edition's further tables are the files of its folder, such as editions/d6/rolls.toml."""
    return sorted({file.stem for file in (DATA / "editions").glob("*/*.toml")})


def stock_section(ruleset: Ruleset, name: str) -> dict[str, Any]:
    """Its key `shape` names the class that a house-rules file's changes are checked against."""
    table: dict[str, Any] = {}
    for each in reversed(edition(ruleset).family):
        if (DATA / "editions" / each / f"{name}.toml").exists():
            table = merged(table, _read(f"editions/{each}/{name}"))
    return table


def merged(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    """Tables are amended at every depth. `false` removes anything but a switch."""
    table = dict(base)
    for key, value in changes.items():
        if isinstance(value, dict) and isinstance(base.get(key), dict):
            table[key] = merged(base[key], value)
        elif value is False and not isinstance(base.get(key, False), bool):
            del table[key]
        else:
            table[key] = value
    return table


def derived_table(ruleset: Ruleset, changes: dict[str, Any]) -> dict[str, Any]:
    """A stock edition under a house-rules file's [edition], less the sections."""
    left_out = {"based_on", "spellings", *section_names()}
    table = merged(_edition_table(ruleset, ()), {key: changes[key] for key in changes if key not in left_out})
    patterns = dict(table["spellings"])
    for skill, words in house_spellings(changes).items():
        patterns[skill] = "|".join(filter(None, [patterns.get(skill), *map(re.escape, words)]))
    return table | {"spellings": patterns}


def house_spellings(changes: dict[str, Any]) -> dict[str, list[str]]:
    """A house-rules file spells its skills in plain words, which add to the stock patterns."""
    words = {skill: [skill, *more] for skill, more in changes.get("spellings", {}).items()}
    for skill, name in changes.get("skill_names", {}).items():
        words.setdefault(skill, []).append(name)
    return {skill: [" ".join(word.lower().split()) for word in each] for skill, each in words.items()}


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
        self._sections: dict[tuple[str, object], Any] = {}
        changes = house.get("edition")
        own = msgspec.convert(derived_table(ruleset, changes), Edition) if changes else edition(ruleset)
        self.edition, self.name = own, own.name or ruleset
        self.steps, self.ports, self.crafts = own.steps, own.ports, own.crafts
        self.hired_rating, self.settings = own.hired_rating, own.settings

    def suits(self, ruleset: Ruleset) -> bool:
        """Whether what was written for that edition serves in this one."""
        return ruleset in self.edition.family

    def raw_section(self, name: str) -> dict[str, Any]:
        stock = {key: value for key, value in stock_section(self.ruleset, name).items() if key != "shape"}
        return merged(stock, self._house.get("edition", {}).get(name, {}))

    def section(self, name: str, shape: type[T]) -> T:
        if (name, shape) not in self._sections:
            self._sections[name, shape] = msgspec.convert(self.raw_section(name), shape)
        found: T = self._sections[name, shape]
        return found

    @cached_property
    def words(self) -> Words:
        return self.section("words", Words)

    def money(self, amount: int) -> str:
        return self.words.money(amount)

    def raw_table(self, name: str) -> dict[str, Any]:
        stock = self._stock_presets() if name == "presets" else stock_table(name)
        stock = overlay(stock, self.words.table(name), {})
        return overlay(stock, self._house.get(name, {}), self._house.get(f"more_{name}", {}))

    def _stock_presets(self) -> dict[str, Any]:
        """With those of other editions that the house rules amend, since one file may serve several."""
        own = _presets_of(self.edition)
        amended = self._house.get("presets", {})
        others = stock_table("presets") if amended else {}
        return own | {
            id: row
            for id, row in others.items()
            if id in amended and id not in own and not self.suits(row["ruleset"])
        }

    def _table(self, name: str, shape: type[T]) -> T:
        return msgspec.convert(self.raw_table(name), shape)

    @cached_property
    def systems(self) -> dict[str, SystemRow]:
        return {
            id: self._named(id, row)
            for id, row in self._table("systems", dict[str, SystemRow]).items()
            if (self.suits(row.only) if row.only else id not in self.edition.without_systems)
        }

    def _named(self, id: str, row: SystemRow) -> SystemRow:
        given = [name for ruleset, name in row.edition_names.items() if self.suits(ruleset)]
        name = given[0] if given else self.edition.system_names.get(id, row.name)
        return msgspec.structs.replace(row, name=name)

    @cached_property
    def system_spellings(self) -> dict[str, list[str]]:
        """By id: all that any edition calls a system."""
        names = {
            id: [self.words.system(id), row.name, *row.edition_names.values()]
            for id, row in self._table("systems", dict[str, SystemRow]).items()
        }
        for each in (self.edition, *all_editions()):
            for id, known in names.items():
                known += [each.system_names.get(id, known[0]), *each.system_spellings.get(id, [])]
        return names

    def skill_label(self, skill: str) -> str:
        """A skill as this edition's character sheets have it."""
        return self.edition.skill_names.get(skill, skill)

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

    def means_no_port(self, word: str) -> bool:
        none = slug(self.edition.no_port or "X")
        return slug(word).removeprefix("class-") == none

    def port_named(self, word: str) -> int:
        """This edition's names come first, but any edition's will do."""
        if self.means_no_port(word):
            raise Refusal(f"Class {self.edition.no_port or 'X'} has no port at all.")
        for port, name in enumerate(self.ports):
            if slug(word) in (slug(name), slug(self.port_name(port))):
                return port
        names = [self.ports, *(each.ports for each in all_editions())]
        return find("port class", word, range(5), lambda port: [each[port] for each in names])

    def difficulty_named(self, word: str) -> tuple[int, int]:
        """A step of the ladder, or the target of a difficulty off it, with 0 for the other."""
        known = {name: (step, 0) for step, name in enumerate(self.steps, 1)}
        known |= {name: (0, target) for name, target in self.edition.further_steps.items()}
        return known[find("difficulty", word, known, lambda name: [name])]

    def difficulty_at(self, target: int, ladder: tuple[int, ...]) -> str:
        """The name of a target, if it has one."""
        named = [*zip(self.steps, ladder, strict=True), *self.edition.further_steps.items()]
        return next((name for name, each in named if each == target), "")

    def port_name(self, port: int) -> str:
        return self.edition.port_name.replace("{port}", self.ports[port])


def rulebook(ruleset: Ruleset, house: dict[str, Any] | None = None) -> Rulebook:
    return _rulebook(ruleset, msgspec.json.encode(house or {}))


@cache
def _rulebook(ruleset: Ruleset, house: bytes) -> Rulebook:
    return Rulebook(ruleset, msgspec.json.decode(house))
