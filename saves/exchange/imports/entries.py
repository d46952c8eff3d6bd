"""What every format yields: sheets within the limits, and notes for the preview."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from rules.base import limits
from rules.base.refusal import Refusal
from rules.base.text import clean, parse_name
from rules.mechanics.registry import mechanic_of
from rules.mechanics.stat_lines import CrewSheet, ShipSheet, skill_name
from rules.mechanics.two_d6.people import SCORES
from rules.model.settings import Ruleset

Note = str
Entry = ShipSheet | CrewSheet | Note

MOST_SKILLS = 300
HIGHEST_LEVEL = 99
_PRICE_NEEDED = "so its new price is needed."
_NOTHING = re.compile(
    r"$|(?:none|no|not|nil|n/?a|unarmed|false)\b|[-—]+$|[x×]? ?0(?:d|\.0+)?(?![\w.,+])", re.I
)


def name_from(title: str) -> str:
    """A title cut between words to a name's length. A block pasted without one is still worth reading."""
    name = " ".join(clean(title[: limits.NOTE_LENGTH]).split())
    if len(name) > limits.NAME_LENGTH:
        whole_words = name[: limits.NAME_LENGTH + 1].rpartition(" ")[0].rstrip(",;:-/( ")
        name = whole_words or name[: limits.NAME_LENGTH]
    return parse_name(name or "Unnamed")


@contextmanager
def reading(name: str) -> Iterator[None]:
    """A file may hold many sheets, so a refusal says whose is at fault."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(f"{name}: {refusal}") from None


def reported(name: str, entries: Iterable[Entry]) -> list[Entry]:
    """What one entry's reader yields, or else a note of why it refused, so that the rest are still offered."""
    try:
        return list(entries)
    except Refusal as refusal:
        return [f"{name} is left out: {refusal}"]


def is_fitted(rating: str) -> bool:
    """Whether a system's rating, such as x2, 3D+1, None or 0, says that the ship has one."""
    return not _NOTHING.match(rating)


def lacking(**fitted: bool) -> tuple[str, ...]:
    return tuple(system for system, present in fitted.items() if not present)


def ship_entries(ship: ShipSheet, why_unpriced: str = "gives no price") -> Iterator[Entry]:
    yield ship
    if ship.price is None:
        yield f"{ship.name} {why_unpriced}, {_PRICE_NEEDED}"


def asks_for_price(note: Note, ship: ShipSheet) -> bool:
    return note.startswith(ship.name) and note.endswith(_PRICE_NEEDED)


def crew_sheet(
    name: str, ruleset: Ruleset, attributes: dict[str, int], skills: Iterable[tuple[str, int]]
) -> CrewSheet:
    """Skills come as they were spelled. Where several spellings are one skill, the best counts."""
    for attribute, score in attributes.items():
        mechanic_of(ruleset).check_score(attribute, score, highest=len(SCORES) - 1)
    best: dict[str, int] = {}
    for count, (spelling, rating) in enumerate(skills, start=1):
        limits.room_for("skills on a sheet", count, MOST_SKILLS)
        if skill := skill_name(ruleset, spelling[: limits.NAME_LENGTH]):
            mechanic_of(ruleset).check_score(skill, rating, highest=HIGHEST_LEVEL)
            best[skill] = max(rating, best.get(skill, 0))
    return CrewSheet(name, ruleset, attributes, best)
