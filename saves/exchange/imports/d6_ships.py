"""Star Wars D6 ships: blocks of `Label: value`."""

import re
from collections.abc import Iterator

from saves.exchange.imports.entries import Entry, is_fitted, lacking, name_from, reading, ship_entries
from saves.exchange.imports.presets import d6_ship
from saves.exchange.imports.prices import new_price

Fields = dict[str, str]

# Labels that we have no use for are still listed, since each ends the value before it on its line.
_LABELS = {
    "name": "(?:ship |craft )?name",
    "craft": "craft",
    "model": "model",
    "type": "type|class",
    "scale": "scale",
    "skill": "skill",
    "cost": r"(?:new )?(?:cost|price)(?: \(new\))?",
    "hyperdrive": "hyper ?drive(?: multiplier| rating)?",
    "backup": "hyper ?drive backup|backup hyper ?drive",
    "hull": "hull",
    "shields": "shields?",
    "weapons": "weapons?|armaments?",
    "gun": "fire arc|fire control|damage",
    "d20": "hull points|shield points",
    "flight": "nav(?:igation)? computer|man(?:eu|oeu)ve?rability|consumables|cargo capacity",
    "other": r"length|crew(?: skill)?|passengers|space|atmosphere|sensors|affiliation|era|source|capsule"
    r"|availability|used (?:cost|price)|(?:cost|price) \(used\)",
}
_ANY_LABEL = "|".join(f"(?P<{key}>{spellings})" for key, spellings in _LABELS.items())
# A label ends in a colon, or fills the first cell of a table's row.
_LABEL = re.compile(
    rf"(?:(?P<row>^)|(?<![\w-]))(?=[a-z])(?:{_ANY_LABEL})(?: ?:|(?(row)\t|(?!)))", re.I | re.M
)
# A value may start on the next line, and a price may wrap onto another.
_VALUE = re.compile(r"\s*(.*(?:(?:(?<=,)\n|\n(?=\(|(?:new|used|[mb]illion)\b)).*)*)", re.I)
_ATTRIBUTE = re.compile(r"\b(?:dex|mec|tec)[a-z]*:? ?[0-9]+d", re.I)
_TITLES = ("name", "craft", "model")
_SHIP_ONLY = {"hull", "hyperdrive", "shields", "flight", "d20"}
_GROUND_SCALES = re.compile("character|speeder|walker", re.I)


def read(text: str) -> Iterator[Entry]:
    for fields in _blocks(text):
        if not _is_craft(fields):
            continue
        name = name_from(next(filter(None, map(fields.get, _TITLES)), ""))
        if "d20" in fields:
            yield f"{name} has Hull Points, so it is from the d20 game: the wrong game. Use its D6 block."
        elif scale := _GROUND_SCALES.match(fields.get("scale", "")):
            yield f"{name} is of {scale[0].lower()} scale, and only starships can be imported."
        else:
            yield from _ship(name, fields)


def _fields(text: str) -> Iterator[tuple[str, str]]:
    label = _LABEL.search(text)
    while label:
        following = _LABEL.search(text, label.end())
        end = following.start() if following else len(text)
        value = _VALUE.match(text, label.end(), end)
        assert label.lastgroup and value
        yield label.lastgroup, " ".join(value[1].split()).strip(",; ")
        if _ATTRIBUTE.search(text, label.end(), end):
            yield "character", ""  # so that their Name is not taken for the next ship's
        label = following


def _blocks(text: str) -> Iterator[Fields]:
    block: Fields = {}
    for key, value in _fields(text):
        if key in _TITLES and _ends(block, key):
            yield block
            block = {}
        # Scale and Skill come again inside each weapon.
        if not (key in ("scale", "skill") and "gun" in block):
            block.setdefault(key, value)
    yield block


def _ends(block: Fields, title: str) -> bool:
    """Whether a title starts another block. One ship may have both a Name and a Craft."""
    return title in block or not block.keys() <= {*_TITLES, "type"} or block.keys() == {"type"}


def _is_craft(fields: Fields) -> bool:
    """Characters and equipment have a Name or a Model too."""
    if fields.keys().isdisjoint(_TITLES):
        return len(fields.keys() & _SHIP_ONLY) > 1 and "scale" in fields
    priced = "cost" in fields and not fields.keys().isdisjoint({"craft", "scale"})
    return priced or fields.keys() >= {"craft", "scale"} or not _SHIP_ONLY.isdisjoint(fields)


def _ship(name: str, fields: Fields) -> Iterator[Entry]:
    def has(key: str) -> bool:
        return is_fitted(fields.get(key, ""))

    with reading(name):
        price = new_price(fields.get("cost", ""))
    without = lacking(
        hyperdrive=has("hyperdrive") or has("backup"),
        shields=has("shields"),
        weapons=has("weapons") or "gun" in fields,
    )
    scale, skill, kind = (fields.get(key, "") for key in ("scale", "skill", "type"))
    ship = d6_ship(name, price.credits, without, scale=scale, skill=skill, kind=kind)
    return ship_entries(ship, price.why_not)
