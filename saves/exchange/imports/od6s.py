"""Actors of Foundry's OpenD6 Space system, which keeps die codes as pips."""

from collections.abc import Iterator

from saves.exchange.imports.entries import Entry, crew_sheet, is_fitted, lacking, ship_entries
from saves.exchange.imports.presets import d6_ship
from saves.exchange.imports.prices import new_price
from saves.exchange.imports.records import FoundryRecord


def starship(name: str, actor: FoundryRecord) -> Iterator[Entry]:
    cost = actor.text("system.cost.value")
    price = new_price("" if cost == "0" else cost)
    without = lacking(
        hyperdrive=is_fitted(actor.text("system.interstellar_drive.value")),
        shields=is_fitted(actor.text("system.shields.value")),
        weapons=bool(actor.items("starship-weapon")),
    )
    skill, kind = actor.text("system.skill.value"), actor.text("system.vehicle_type.value")
    yield from ship_entries(
        d6_ship(name, price.credits, without, scale="", skill=skill, kind=kind), price.why_not
    )


def character(name: str, actor: FoundryRecord) -> Iterator[Entry]:
    attributes = {"technical": _attribute(actor, "tec"), "mechanical": _attribute(actor, "mec")}
    totals = [(skill.text("name"), _total(actor, skill)) for skill in actor.items("skill")]
    totals += [(_specialisation(each), _total(actor, each)) for each in actor.items("specialization")]
    # A sheet lists advanced and Force skills that were never learnt, at no pips.
    yield crew_sheet(name, "d6", attributes, ((spelling, pips) for spelling, pips in totals if pips))


def _specialisation(item: FoundryRecord) -> str:
    """Its name may or may not repeat the skill's."""
    return f"{item.text('system.skill')}: {item.text('name').rpartition(':')[2].strip()}"


def _pips(record: FoundryRecord, path: str) -> int:
    """The stored `score` beside these two is often stale."""
    return record.number(f"{path}.base") + record.number(f"{path}.mod")


def _attribute(actor: FoundryRecord, key: str) -> int:
    return _pips(actor, f"system.attributes.{key}")


def _total(actor: FoundryRecord, skill: FoundryRecord) -> int:
    inherited = 0 if _is_advanced(skill) else _attribute(actor, skill.keyword("system.attribute"))
    return inherited + _pips(skill, "system")


def _is_advanced(skill: FoundryRecord) -> bool:
    flagged = skill.keyword("system.isAdvancedSkill") in ("true", "1")
    return flagged or skill.text("name").lower().startswith("(a)")
