"""People and ships as they are written down, before they join a campaign."""

import re

from msgspec import Struct

from rules.base import limits
from rules.base.refusal import Refusal
from rules.base.text import clean, nearest, parse_name, quoted
from rules.mechanics import specialities
from rules.mechanics.mechanic import Stats
from rules.mechanics.registry import mechanic_of
from rules.model.rulebook import Edition, edition
from rules.model.settings import Ruleset
from rules.model.ship import Level, ShipClass


class CrewSheet(Struct, frozen=True):
    """Attributes and skills are as Person holds them, under the names that `skill_name` gives."""

    name: str
    ruleset: Ruleset
    attributes: dict[str, int]
    skills: dict[str, int]
    droid: bool = False


class SystemSheet(Struct, frozen=True):
    """A system that the source names, such as a weapon, or one of the usual ones that it says is damaged."""

    role: str
    name: str = ""
    """Empty for the ship's usual system of that role."""
    backup: bool = False
    figures: dict[str, float] = {}
    damage: Level = "none"
    lost: dict[str, float] = {}
    """What its damage has taken from the ship's figures, such as points of hull."""
    struck: dict[str, int] = {}
    """As System holds it, so that the next hit escalates."""


class LoanSheet(Struct, frozen=True):
    """Terms that the source does not give are the usual ones."""

    payment: int | None = None
    payments_left: int | None = None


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
    model: str = ""
    figures: dict[str, float] = {}
    """By the edition's ids, with dice in pips. Its size is among them."""
    systems: tuple[SystemSheet, ...] = ()
    """Named main systems take the place of the usual one of their role."""
    mortgage: LoanSheet | None = None
    cash: int = 0
    left_behind: tuple[str, ...] = ()
    """What the source says that has no place aboard."""


def skill_name(ruleset: Ruleset, spelling: str, own: Edition | None = None) -> str:
    """The rules' name for a skill. One that they do not use keeps its own, in lower case.

    `own` is a campaign's edition, which house rules may have changed.
    """
    words = re.sub(r" ?/ ?", "/", " ".join(clean(spelling).lower().split())).strip(" *.:")
    # As in "starfighter repair: x-wing" and "Engineer (Power)".
    general, *rest = re.split(r":|(?<=.)\(", words, maxsplit=1)
    speciality = " ".join(re.sub(r"[():,;]", " ", "".join(rest)).split())
    for name, pattern in (own or edition(ruleset)).spellings.items():
        if re.fullmatch(pattern, general.strip()):
            room = max(limits.NAME_LENGTH - len(f"{name} ()"), 1)
            return f"{name} ({speciality[:room].strip()})" if speciality else name
    return words


def parse_crew(ruleset: Ruleset, line: str, own: Edition | None = None) -> CrewSheet:
    """Read `Vessa 5D+2, machinist 4D` or `Ines 786A9A Engineering-2, Electronics-1`."""
    limits.room_for("characters in a crew line", len(line), limits.NOTE_LENGTH)
    line = " ".join(clean(line).split())
    stats = mechanic_of(ruleset).read_person(line, lambda label: _typed_skill(ruleset, label, own))
    return CrewSheet(stats.name, ruleset, stats.attributes, stats.skills)


def crew_line(
    ruleset: Ruleset,
    name: str,
    attributes: dict[str, int],
    skills: dict[str, int],
    own: Edition | None = None,
) -> str:
    """The line that `parse_crew` reads back as the same person."""
    labels, labelled = (own or edition(ruleset)).skill_names, {}
    for key, score in skills.items():
        skill, _ = specialities.split(key)
        labelled[labels.get(skill, skill) + key.removeprefix(skill)] = score
    return mechanic_of(ruleset).write_person(Stats(name, attributes, labelled))


def _typed_skill(ruleset: Ruleset, label: str, own: Edition | None) -> str:
    """Skills that the rules never use are kept, but a near miss is a slip of the fingers."""
    name, known = skill_name(ruleset, parse_name(label), own), (own or edition(ruleset)).spellings
    if (general := specialities.split(name)[0]) not in known:
        if guess := nearest(general, known, cutoff=0.87):
            raise Refusal(f"There is no skill {quoted(label)}. Did you mean {guess}?")
        mechanic_of(ruleset).check_unknown_skill(label)
    return name
