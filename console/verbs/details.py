"""The figures and names in a GM's own words, such as "take 40 tons to Orrin", for a form to start with."""

import re
from typing import Literal

Detail = Literal["sum", "reason", "span", "place", "tons", "goods", "parsecs", "pay"]

_SUM = r"(?<!\S)((?:m?cr)?\d[\d,.]*[km]?)(?:cr|\s+(?:cr|credits?))?(?!\S)"
_TONS = r"\b(\d[\d,]*)[ -]?(?:d?tons?|tonnes?|d?t)\b"
_PARSECS = r"\b(\d+)[ -]?(?:parsecs?|pc)\b|\b(?:jump|j)-(\d)\b"
_SPAN = r"\b(\d+[mhdwy]|(?:\d[\d.]*|an?|one|two|three|four|five|six) (?:hour|day|week|month|year)s?)\b"
_NO_PLACE = (
    "a|an|another|the|jump|hyperspace|lightspeed|go|fly|travel|take|carry|haul|load|land|dock|come|port"
)
_PATTERNS: dict[Detail, list[str]] = {
    "sum": [_SUM],
    "reason": [
        rf"{_SUM}\s+(?!(?:cr|credits?)$)(?:(?:for|on|in)\s+)?(?P<it>.+)",
        rf"\ban? (?P<it>.+?) of {_SUM}",
        rf"\bfor (?!{_SUM})(?P<it>.+?)(?:\s+{_SUM})?$",
    ],
    "span": [_SPAN],
    "place": [
        rf".*\b{word} (?!(?:{_NO_PLACE})\b)(.+?)(?:,| for | with |$)" for word in ("to", "at", "(?:near|on)")
    ],
    "tons": [_TONS],
    "goods": [rf"{_TONS} of (?!(?:cargo|freight)\b)(?P<it>.+?)(?:,| to | for |$)"],
    "parsecs": [_PARSECS],
    "pay": [rf"\b(?:for|pays|paying) {_SUM}(?! (?:passengers?|tons?|days?|weeks?)\b)"],
}
"""The first that fits gives the detail: in its group `it`, or else in its last."""
_MEASURE = rf"(?:\b(?:in|at|of) )?(?:{_TONS}|{_PARSECS}|{_SPAN})(?: away)?"


def found_in(text: str, detail: Detail) -> str:
    if detail == "place":  # a distance or a time may follow its name
        text = re.sub(_MEASURE, ",", text, flags=re.IGNORECASE)
    for pattern in _PATTERNS[detail]:
        if found := re.search(pattern, text.strip(), re.IGNORECASE):
            return found["it" if "it" in found.re.groupindex else found.lastindex or 0].strip()
    return ""
