"""A length of time as it is said aloud, put into figures."""

import re
from collections.abc import Callable
from itertools import count

from rules.base.text import hyphens

_SMALL = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBERS = dict(zip(_SMALL.split(), count(1))) | dict(zip(_TENS.split(), count(20, 10)))
_FRACTIONS = {"half": 0.5, "quarter": 0.25, "½": 0.5, "¼": 0.25, "¾": 0.75}
_DIGIT = rf"(?:{'|'.join(_SMALL.split()[:9])})\b"
_FIGURE = r"([0-9]*\.[0-9]+|[0-9]+)"


def _number(words: str) -> str:
    parts = words.split()
    return str(sum(NUMBERS[part] for part in parts)) if parts[0] in NUMBERS else words


def _share(match: re.Match[str]) -> str:
    return f"{int(match[1] or 1) * _FRACTIONS[match[2]]} "


# In order: each works on what the ones before it left.
_REWRITES: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    (r"(?<=\w)-(?=[a-z])", " "),
    (r"^([0-9]+):([0-5][0-9])(?: ?h(?:ours?|rs?)?)?$|\b([0-9]+):([0-5][0-9])$", r"\1\3h \2\4m"),
    (rf"\b(?:[a-z]+ty (?={_DIGIT}))?(?:{'|'.join(NUMBERS)})\b", lambda match: _number(match[0])),
    (r"\b(?:a )?couple(?: of)?\b", "2"),
    (r"\ban?(?= )", "1"),
    (r"([0-9]+) ?([½¼¾])", r"\1 and \2"),
    (r"([0-9]+) ([13])/([24])\b", r"\1 and \2/\3"),
    (r"\b([13])/([24])(?: of)?(?: 1\b)?", lambda match: str(int(match[1]) / int(match[2]))),
    (r"(?:\b([13]) )?(half|quarter|[½¼¾])s?(?: of)?(?: 1\b)? ?", _share),
    (r"([0-9]+) and 0(\.[0-9]+)", r"\1\2"),
    (r"([0-9]+) ?([a-z]+) and 0(\.[0-9]+) ?$", r"\1\3 \2"),
    (rf"{_FIGURE} ?fortnights?\b", lambda match: f"{float(match[1]) * 14} days"),
    (r"(?<=[a-z]),? and (?=[0-9])", " "),
]


def in_figures(text: str) -> str:
    """`an hour and a half` becomes `1.5 hour`, and `1:30` becomes `1h 30m`."""
    text = " ".join(hyphens(text).lower().split())
    for pattern, figures in _REWRITES:
        text = re.sub(pattern, figures, text)
    return " ".join(text.split())
