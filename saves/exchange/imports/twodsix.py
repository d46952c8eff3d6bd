"""Actors of Foundry's Twodsix system, for Traveller and Cepheus Engine."""

import re
from collections.abc import Iterator

from rules.mechanics.two_d6.people import CHARACTERISTICS
from saves.exchange.imports.entries import Entry, crew_sheet, is_fitted, lacking, name_from, ship_entries
from saves.exchange.imports.presets import traveller_ship
from saves.exchange.imports.prices import credits_in
from saves.exchange.imports.records import FoundryRecord

_CHARACTERISTICS = ("strength", "dexterity", "endurance", "intelligence", "education", "socialStanding")
_JUMP_DRIVE = re.compile(r"\bj(?:ump|[ -]?drive)", re.I)


def ship(name: str, actor: FoundryRecord) -> Iterator[Entry]:
    components = actor.items("component")
    rated = is_fitted(actor.text("system.shipStats.drives.jDrive.rating"))
    without = lacking(
        hyperdrive=rated or any(map(_is_jump_drive, components)),
        weapons=any(component.keyword("system.subtype") == "armament" for component in components),
    )
    yield from ship_entries(traveller_ship(name, _price(actor), without, tons=_tons(actor)))
    for component in components:
        if (status := component.keyword("system.status")) in ("damaged", "destroyed"):
            part = name_from(component.text("name"))
            yield f"{name}: {part} is {status} in Foundry. Damage is not imported."


def traveller(name: str, actor: FoundryRecord) -> Iterator[Entry]:
    paths = (f"system.characteristics.{key}.value" for key in _CHARACTERISTICS)
    scores = {
        key: actor.number(path) for key, path in zip(CHARACTERISTICS, paths, strict=True) if actor.text(path)
    }
    skills = (skill for skill in actor.items("skills") if skill.text("system.value"))
    levels = ((skill.text("name"), skill.number("system.value")) for skill in skills)
    # An untrained skill is listed at -3.
    yield crew_sheet(
        name, "traveller", scores, ((spelling, level) for spelling, level in levels if level >= 0)
    )


def _is_jump_drive(component: FoundryRecord) -> bool:
    return component.keyword("system.subtype") == "drive" and bool(_JUMP_DRIVE.search(component.text("name")))


def _price(actor: FoundryRecord) -> int | None:
    """From `shipValue`, since the stored `mortgageCost` can be stale."""
    value = actor.text("system.shipValue") or "0"
    if re.fullmatch(r"[0-9]+\.[0-9]{7,}", value):
        value = f"{float(value):.6f}"  # Foundry adds up in floating point
    return credits_in(value if "cr" in value.lower() else f"MCr{value}")


def _tons(actor: FoundryRecord) -> int:
    """Only a hint for the preset, so an odd value is as good as none."""
    tons = re.match(r"[0-9]{1,9}", actor.text("system.shipStats.mass.max"))
    return int(tons[0]) if tons else 0
