"""The one reader of people, for typed lines and imports alike."""

from collections.abc import Iterable

from msgspec import Struct

from rules.base.text import parse_name, quoted
from rules.mechanics.registry import mechanic_of
from rules.mechanics.stat_lines import CrewSheet, parse_crew, skill_name
from rules.model.rulebook import Edition, edition
from rules.model.settings import Ruleset


class Reading(Struct, frozen=True):
    sheet: CrewSheet
    notes: list[str]
    """What was not understood, and a warning if they have no repair skill. Each names the person."""


def read_line(ruleset: Ruleset, line: str, own: Edition | None = None) -> Reading:
    """A typed line. `own` is a campaign's edition, which house rules may have changed."""
    return Reading(parse_crew(ruleset, line, own), [])


def read_pairs(
    ruleset: Ruleset,
    name: str,
    pairs: Iterable[tuple[str, str | int]],
    own: Edition | None = None,
    *,
    droid: bool = False,
) -> Reading:
    """A sheet's labels and values, as spelled. A whole number is pips in D6, and otherwise a level or score."""
    attributes, skills, notes = dict[str, int](), dict[str, int](), []
    for label, value in pairs:
        key = skill_name(ruleset, label, own)
        if isinstance(value, str) and not mechanic_of(ruleset).resembles(value):
            notes.append(f"{name}: {quoted(f'{label} {value}')} was not understood.")
            continue
        score = value if isinstance(value, int) else mechanic_of(ruleset).parse(value)
        in_dice = (own or edition(ruleset)).mechanic == "d6"
        kept = ("technical", "mechanical") if in_dice else ("str", "dex", "end", "int", "edu", "soc")
        (attributes if key in kept else skills)[key] = score
    return Reading(CrewSheet(parse_name(name), ruleset, attributes, skills, droid), notes)
