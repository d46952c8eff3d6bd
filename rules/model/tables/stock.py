"""The stock editions and tables, read from rules/data when they are first needed."""

import re
from functools import cache
from typing import Any

import msgspec

from rules.base import data_file
from rules.base.refusal import Refusal
from rules.base.text import unknown
from rules.model.settings import DATA, EDITIONS, Ruleset
from rules.model.tables.overlays import house_spellings, merged, overlay
from rules.model.tables.rows import Edition

_IN_TABLES = ("systems", "repairs", "extras")


@cache
def _read(name: str) -> dict[str, Any]:
    """A file of rules/data, or else all the files in the folder of that name."""
    single = DATA / f"{name}.toml"
    files = [single] if single.exists() else sorted((DATA / name).glob("*.toml"))
    return {key: row for file in files for key, row in data_file.read(file).items()}


@cache
def edition(name: Ruleset) -> Edition:
    try:
        return msgspec.convert(_edition_table(name, ()), Edition)
    except msgspec.ValidationError as error:
        raise Refusal(f"The edition {name} cannot be read: {error}.") from None


def all_editions() -> list[Edition]:
    """The stock editions, each after the one that it is based on."""
    return sorted(map(edition, EDITIONS), key=lambda each: len(each.family))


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


def derived_table(ruleset: Ruleset, changes: dict[str, Any]) -> dict[str, Any]:
    """A stock edition under a house-rules file's [edition], less the sections."""
    left_out = {"based_on", "spellings", *section_names()}
    table = merged(_edition_table(ruleset, ()), {key: changes[key] for key in changes if key not in left_out})
    patterns = dict(table["spellings"])
    for skill, words in house_spellings(changes).items():
        patterns[skill] = "|".join(filter(None, [patterns.get(skill), *map(re.escape, words)]))
    return table | {"spellings": patterns}


def section_names() -> list[str]:
    """An edition's further tables are the files of its folder, such as editions/d6/rolls.toml."""
    return sorted({file.stem for file in (DATA / "editions").glob("*/*.toml")})


def stock_section(ruleset: Ruleset, name: str) -> dict[str, Any]:
    """A section of a stock edition. Its `shape` names the class that house rules are checked against."""
    table: dict[str, Any] = {}
    for each in reversed(edition(ruleset).family):
        if (DATA / "editions" / each / f"{name}.toml").exists():
            table = merged(table, _read(f"editions/{each}/{name}"))
    return table


def stock_table(name: str) -> dict[str, Any]:
    if name == "presets":
        presets: dict[str, Any] = {}
        for each in all_editions():
            presets |= {id: row for id, row in presets_of(each).items() if id not in presets}
        return presets
    return _read("tables")[name] if name in _IN_TABLES else _read(name)


def presets_of(own: Edition) -> dict[str, Any]:
    return {id: row | {"ruleset": own.family[0]} for id, row in own.presets.items()}
