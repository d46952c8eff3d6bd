"""What the readers of several systems share."""

import re
from collections.abc import Iterator

from rules.base import limits
from rules.base.refusal import Refusal
from rules.base.text import quoted
from rules.mechanics.crew_reader import read_pairs
from rules.model.settings import Ruleset
from saves.exchange.imports.entries import Entry
from saves.exchange.imports.foundry.records import FoundryRecord
from saves.exchange.imports.ships.prices import credits_in


def person(name: str, ruleset: Ruleset, scores: list[tuple[str, int]], *, droid: bool) -> Iterator[Entry]:
    found = read_pairs(ruleset, name, scores, droid=droid)
    yield found.sheet
    yield from found.notes


def megacredits(actor: FoundryRecord, path: str) -> int | None:
    """In credits, or None where the sheet has nought."""
    value = actor.words(path) or "0"
    if not re.search("[0-9]", value):
        raise Refusal(f"The field {path} should be a price in MCr, such as 47.25, not {quoted(value)}.")
    if re.fullmatch(r"[0-9]+\.[0-9]{7,}", value):
        value = f"{float(value):.6f}"  # Foundry adds up in floating point
    return credits_in(value if "cr" in value.lower() else f"MCr{value}")


def cash(amount: float) -> int:
    return limits.within("Its cash", round(amount), -limits.CREDITS, limits.CREDITS)
