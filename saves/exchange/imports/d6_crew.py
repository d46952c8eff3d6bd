"""Star Wars D6 characters: attributes, each followed by its skills, on one line or many."""

import re
from collections.abc import Iterator

from msgspec import Struct

from rules.mechanics.d6.dice import parse_code
from saves.exchange.imports.entries import Entry, crew_sheet, name_from, reading
from saves.exchange.imports.pasted import split_name

_CODE = re.compile(r"(?<![\w+./-])([0-9]+(?:[.,][0-9]+)? ?d6?(?: ?[+-] ?[0-9]+)?)(?![\w-])", re.I)
# Codes that are nobody's own: "blaster pistol (4D)", and a ship's typical crew.
_ASIDE = re.compile(r"\((?=[^()]{0,200}?[0-9]d\b)[^()]{0,400}\)|crew skill ?:.*", re.I)
# Those that open a sheet may follow a name. The others stand alone, unlike "general knowledge".
_ATTRIBUTE = re.compile(
    r"(?:\b(dexterity|mechanical|technical|all stats(?: are)?)"
    r"|(?:^|[,;.\n\t]) ?(knowledge|perception|strength|dex|know?|mech?|perc?|str|tech?))[\s:.-]*\Z",
    re.I,
)
_END_OF_SKILLS = re.compile(
    r"\b(?:special abilities|story factors|(?:force|character|dark side) points|force (?:skills|sensitive)"
    r"|equipped with|equipment|move|capsule|craft|model|name|scale|weapons?|damage) ?:",
    re.I,
)
_BEFORE_SKILL = re.compile(r".*(?:[,;]|\bskills?\b|\bexcept\b)|^\s*\((?![as]\))[^()]*\)", re.I | re.S)
_KEPT = {"tec": "technical", "mec": "mechanical"}
_LONGEST_LABEL = 120


class _Character(Struct):
    title: str
    attributes: dict[str, str] = {}
    """Codes, under each attribute's first three letters."""
    skills: list[tuple[str, str]] = []


def read(text: str) -> Iterator[Entry]:
    for character in _characters(_ASIDE.sub("", text)):
        name = name_from(character.title)
        usual = character.attributes.get("all")
        codes = {kept: code for key, kept in _KEPT.items() if (code := character.attributes.get(key, usual))}
        if not codes:
            yield f"{name} has neither a Technical nor a Mechanical code, and cannot be imported."
            continue
        with reading(name):
            attributes = {attribute: parse_code(code) for attribute, code in codes.items()}
            written = character.skills
            if perception := character.attributes.get("per"):  # bargain falls back on it
                written = [*written, ("perception", perception)]
            skills = ((spelling, parse_code(code)) for spelling, code in written)
            yield crew_sheet(name, "d6", attributes, skills)


def _characters(text: str) -> Iterator[_Character]:
    character, listing_skills = None, False
    pieces = _CODE.split(text)
    for label, code in zip(pieces[::2], pieces[1::2], strict=False):
        if attribute := _ATTRIBUTE.search(label, max(len(label) - _LONGEST_LABEL, 0)):
            key = (attribute[1] or attribute[2]).lower()[:3]
            header = label[: attribute.start()]
            if character is None or key in character.attributes or _names_another(header):
                if character:
                    yield character
                character = _Character(_title(header))
            character.attributes[key] = code
            listing_skills = True
        elif _END_OF_SKILLS.search(label):
            listing_skills = False
        elif character and listing_skills:
            character.skills.append((_skill(label), code))
    if character:
        yield character


def _title(header: str) -> str:
    return split_name(header.split("\n"))[1]


def _names_another(header: str) -> bool:
    """The first line is passed over, being the end of the line that held the last code."""
    return _title(header.partition("\n")[2]).lower() not in ("", "skills", "none")


def _skill(label: str) -> str:
    """A skill's name may wrap, so a line end is only a space."""
    return " ".join(_BEFORE_SKILL.sub("", label[-_LONGEST_LABEL:], count=1).split()).strip(" .:-")
