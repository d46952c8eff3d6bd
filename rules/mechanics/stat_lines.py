"""People and ships as they are written down, before they join a campaign."""

import re

from msgspec import Struct

from rules.base import limits
from rules.base.refusal import Refusal
from rules.base.text import clean, nearest, parse_name, quoted
from rules.mechanics.mechanic import Stats
from rules.mechanics.registry import mechanic_of
from rules.model.rulebook import edition
from rules.model.settings import Ruleset
from rules.model.ship import ShipClass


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
    for name, pattern in edition(ruleset).spellings.items():
        if re.fullmatch(pattern, general):
            return name
    return words


def parse_crew(ruleset: Ruleset, line: str) -> CrewSheet:
    """Read `Vessa 5D+2, machinist 4D` or `Ines 786A9A Engineering-2, Electronics-1`."""
    limits.room_for("characters in a crew line", len(line), limits.NOTE_LENGTH)
    line = " ".join(clean(line).split())
    stats = mechanic_of(ruleset).read_person(line, lambda label: _typed_skill(ruleset, label))
    return CrewSheet(stats.name, ruleset, stats.attributes, stats.skills)


def crew_line(ruleset: Ruleset, name: str, attributes: dict[str, int], skills: dict[str, int]) -> str:
    """The line that `parse_crew` reads back as the same person."""
    return mechanic_of(ruleset).write_person(Stats(name, attributes, skills))


def _typed_skill(ruleset: Ruleset, label: str) -> str:
    """Skills that the rules never use are kept, but a near miss is a slip of the fingers."""
    name, known = skill_name(ruleset, parse_name(label)), edition(ruleset).spellings
    if name not in known:
        if guess := nearest(name, known, cutoff=0.87):
            raise Refusal(f"There is no skill {quoted(label)}. Did you mean {guess}?")
        mechanic_of(ruleset).check_unknown_skill(label)
    return name
