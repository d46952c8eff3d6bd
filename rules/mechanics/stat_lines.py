"""People and ships as they are written down, before they join a campaign."""

import re

from msgspec import Struct

from rules.base import limits
from rules.base.refusal import Refusal
from rules.base.text import clean, nearest, parse_name, quoted
from rules.mechanics import checks
from rules.model.settings import Ruleset
from rules.model.ship import ShipClass

CHARACTERISTICS = ("str", "dex", "end", "int", "edu", "soc")
SCORES = "0123456789ABCDEFGHJKLMNPQRSTUVWXYZ"

# The name that the rules use, and the spellings that editions and players use for it.
_SPELLINGS: dict[Ruleset, dict[str, str]] = {
    "d6": {
        "technical": "tech?|technical",
        "mechanical": "mech?|mechanical",
        "ship repair": "(star ?)?(ship )?repair",
        "space transports repair": "space transports? repair",
        "starfighter repair": "star ?fighters? repair",
        "capital ship repair": "capital (star)?ships? repair",
        "starship weapon repair": "(star ?ship )?weapons? repair",
        "capital ship weapon repair": "capital (star)?ships? weapons? repair",
        "computer programming/repair": "computers?( prog(ramming)?)?((/| and | & | )repair)?",
        "droid repair": "droid (programming/)?repair",
        "machinist": "machinist",
        "(a) engineering": r"(\(a\) ?)?((space transports?|starfighter|(capital |star ?)ship) )?engineering",
        "piloting": "pilot(ing)?|space transports?|(star ?fighter|capital ship) piloting",
        "gunnery": "((star ?ship|capital ship) )?gunnery",
        "sensors": "sensors?",
        "communications": "comms?|communications?",
    },
    "traveller": {
        "engineering": "engineer(ing)?",
        "mechanical": "mechanic(s|al)?|repair",
        "electronics": "electronics?",
        "computer": "computers?",
        "gunnery": "gunner[y]?",
        "pilot": "pilot(ing)?",
        "sensors": "sensors?",
        "comms": "comm[os]?|communications?",
        "steward": "steward",
        "jack-of-all-trades": "jack[ -]o(f|'|-)?[ -]?(all[ -])?t(rades?)?|joat|jot",
    },
}
_CODE = r"(?<![^\s,:])[0-9]{1,6} ?[dD]6?(?: ?[+-] ?[0-9]{1,3})?(?![^\s,;])"
_UPP = r"(?<!\S)(?=[A-Z]*[0-9]|[A-F]{6})[0-9A-HJ-NP-Z]{6}(?:-[0-9A-Z])?(?![^\s,;])"


class CrewSheet(Struct, frozen=True):
    """Attributes and skills are as Person holds them, under the names that `skill_name` gives."""

    name: str
    ruleset: Ruleset
    attributes: dict[str, int]
    skills: dict[str, int]


class ShipSheet(Struct, frozen=True):
    name: str
    ruleset: Ruleset
    price: int | None
    """The new price, or None where the source gives none."""
    preset: str
    """The nearest preset, which lends its RMA and deck plan."""
    ship_class: ShipClass = "transport"
    without: tuple[str, ...] = ()
    """Ids of the default systems that it lacks."""


def skill_name(ruleset: Ruleset, spelling: str) -> str:
    """The rules' name for a skill. One that they do not use keeps its own, in lower case."""
    words = re.sub(r" ?/ ?", "/", " ".join(clean(spelling).lower().split())).strip(" *.:")
    # A speciality counts as its skill: "starfighter repair: x-wing", "Engineer (Power)".
    general = re.sub(r":.*|(?<=.) ?\(.*", "", words).strip()
    for name, pattern in _SPELLINGS[ruleset].items():
        if re.fullmatch(pattern, general):
            return name
    return words


def parse_upp(upp: str) -> dict[str, int]:
    return dict(zip(CHARACTERISTICS, map(SCORES.index, upp[:6].upper()), strict=True))


def parse_crew(ruleset: Ruleset, line: str) -> CrewSheet:
    """Read `Vessa 5D+2, machinist 4D` or `Ines 786A9A Engineering-2, Electronics-1`."""
    limits.room_for("characters in a crew line", len(line), limits.NOTE_LENGTH)
    line = " ".join(clean(line).split())
    return _parse_d6(line) if ruleset == "d6" else _parse_traveller(line)


def crew_line(ruleset: Ruleset, name: str, attributes: dict[str, int], skills: dict[str, int]) -> str:
    """The line that `parse_crew` reads back as the same person."""
    if ruleset == "traveller":
        upp = "".join(SCORES[attributes.get(each, 7)] for each in CHARACTERISTICS)
        levels = ", ".join(f"{skill.title()}-{level}" for skill, level in sorted(skills.items()))
        return f"{name} {upp} {levels}".strip()
    general = skills.get("ship repair", attributes.get("technical", 2 * checks.PIPS))
    usual = _usual_attributes(general) | {"ship repair": general}
    rest = [(key, pips) for key, pips in sorted((attributes | skills).items()) if usual.get(key) != pips]
    codes = [f"{key} {checks.code('d6', pips)}" for key, pips in [(name, general), *rest]]
    return ", ".join(codes)


def _usual_attributes(general: int) -> dict[str, int]:
    return {"technical": min(general, 3 * checks.PIPS), "mechanical": min(general, 2 * checks.PIPS)}


def _parse_d6(line: str) -> CrewSheet:
    name, *labels = (label.strip(" ,;:") for label in re.split(_CODE, line))
    if not name or not labels:
        raise Refusal(f"{quoted(line)} needs a name and a repair code, such as Vessa 5D+2.")
    general, *codes = map(checks.parse_code, re.findall(_CODE, line))
    if labels[-1] or not all(labels[:-1]):
        raise Refusal(f"In {quoted(line)}, give each skill a name and a code, such as machinist 4D.")
    skills = {_typed_skill("d6", label): pips for label, pips in zip(labels, codes, strict=False)}
    attributes = {key: skills.pop(key, pips) for key, pips in _usual_attributes(general).items()}
    return CrewSheet(parse_name(name), "d6", attributes, {"ship repair": general} | skills)


def _parse_traveller(line: str) -> CrewSheet:
    if upp := re.compile(_UPP).search(line, 1) or re.search(r"(?<= )[0-9][0-9a-f]{5}(?!\S)", line):
        name, scores, rest = line[: upp.start()], upp[0], line[upp.end() :]
    elif skill := re.search(r" [\w'-]+( \([^()]*\))?-[0-9]", line):
        name, scores, rest = line[: skill.start()], "777777", line[skill.start() :]
    else:
        raise Refusal(f"{quoted(line)} needs a name, a UPP and skills, such as Ines 786A9A Engineering-2.")
    *pieces, tail = re.split(r"[ -]([0-9]{1,2})(?![^\s,;])", rest)
    if tail.strip(" ,;."):
        raise Refusal(f"{quoted(tail.strip(' ,;'))} needs a level, as in Engineering-2.")
    skills: dict[str, int] = {}
    for label, level in zip(pieces[::2], pieces[1::2], strict=True):
        key = _typed_skill("traveller", label.strip(" ,;-"))
        skills[key] = max(int(level), skills.get(key, 0))
    return CrewSheet(parse_name(name.strip(" ,;:")), "traveller", parse_upp(scores), skills)


def _typed_skill(ruleset: Ruleset, label: str) -> str:
    """Skills that the rules never use are kept, but a near miss is a slip of the fingers."""
    name = skill_name(ruleset, parse_name(label))
    if name not in _SPELLINGS[ruleset] and (guess := nearest(name, _SPELLINGS[ruleset], cutoff=0.87)):
        raise Refusal(f"There is no skill {quoted(label)}. Did you mean {guess}?")
    if name not in _SPELLINGS[ruleset] and ruleset == "d6" and label[0].isupper():
        raise Refusal(f"Is {quoted(label)} a person? Add one at a time. If it is a skill, use lower case.")
    return name
