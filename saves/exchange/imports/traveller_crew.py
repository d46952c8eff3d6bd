"""Traveller characters: a name, a UPP such as 786A9A, and skills, split by tabs or lines."""

import re
from collections.abc import Iterator

from rules.base.refusal import Refusal
from rules.base.text import quoted
from rules.mechanics.two_d6.people import SCORES, parse_upp
from saves.exchange.imports.cepheus_ships import HEADING
from saves.exchange.imports.entries import Entry, crew_sheet, name_from, reading
from saves.exchange.imports.pasted import split_name

# Six scores, told from a word by their digits. I and O are let in so that they can be refused.
_UPP = re.compile(
    r"(?<![^\s:,(\[])(?:(?i:upp):?\s)?"
    r"((?=[A-Z]{0,5}[0-9]|[A-F]{6})[0-9A-Z]{6}|(?=(?:[a-z]{0,3}[0-9]){3})[0-9a-z]{6})"
    r"(?:-[0-9A-Za-z])?(?![^\s,;)\]])"
)
# Numbers on a sheet that are neither a UPP nor a level, and the lines of a D6 ship that hold the like.
_OTHER_NUMBERS = re.compile(
    r"\b(?:age|terms?|rank|(?<=[ (])tl|[km]?cr|cash|credits|funds"
    r"|str|dex|end|int|edu|soc|psi):? ?[0-9][0-9,.]*"
    r"|(?<![\w,-])[0-9][0-9,]{0,15} ?(?:terms?|years?(?: old)?|credits|cr)\b(?! ?[0-9])"
    r"|\b(?:craft|model|cost|price|length|passengers|cargo capacity|space|move) ?:\s?.*",
    re.I,
)
_SKILL = re.compile(
    r"(?<![\w'’/-])(?<![^\W\d] )([^\W\d_](?:[^\W\d]|[ '’/-]){1,50}?(?:\s?\([^()]{1,40}\))?)"
    r"(?: ?[-:] ?| )([0-9]{1,9})(?![\w/-]|[.,][0-9])"
)
_BELONGINGS = re.compile(r"\b(?:equipment|gear|possessions|benefits|weapons|armou?r) ?:.*", re.I)


def read(text: str) -> Iterator[Entry]:
    for title, upp, sheet in _characters(_OTHER_NUMBERS.sub("\t", text)):
        skills = _skills(sheet)
        if skills or _is_unmistakable(upp):
            name = name_from(title)
            with reading(name):
                yield crew_sheet(name, "traveller", _scores(upp), skills)


def _characters(text: str) -> Iterator[tuple[str, str, str]]:
    """Each one's title, UPP, and the text from there to the next one's name."""
    pieces = _UPP.split(text)
    headers = [_split_header(piece) for piece in pieces[:-1:2]]
    sheets = [*(above for above, _ in headers), pieces[-1]][1:]
    return zip((title for _, title in headers), pieces[1::2], sheets, strict=True)


def _split_header(header: str) -> tuple[str, str]:
    # Where people share a line, the cells before a name are the last one's skills.
    shares_line = "\n" not in header and _SKILL.search(header)
    above, title = split_name(header.split("\t" if shares_line else "\n"))
    return "\n".join(above), title


def _skills(sheet: str) -> list[tuple[str, int]]:
    sheet = _BELONGINGS.sub("", HEADING.split(sheet, maxsplit=1)[0])
    return [(spelling, int(level)) for spelling, level in _SKILL.findall(sheet)]


def _is_unmistakable(upp: str) -> bool:
    """With no skills after it, 123456 is only a number, and DECADE only a word."""
    return bool(re.fullmatch("[0-9A-F]+", upp, re.I)) and not upp.isdigit() and not upp.isalpha()


def _scores(upp: str) -> dict[str, int]:
    if not set(upp.upper()) <= set(SCORES):
        raise Refusal(f"{quoted(upp)} is not a UPP, which never has the letter I or O. Is 1 or 0 meant?")
    return parse_upp(upp)
