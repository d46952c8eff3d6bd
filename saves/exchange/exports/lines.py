"""A recap's lines, and fitting them into one Discord message. A line is shown whole or not at all."""

from enum import IntEnum
from typing import NamedTuple

from rules.base.text import counted
from saves.exchange.exports.markdown import escaped

DISCORD_LIMIT = 2000
_FOOTNOTE_ROOM = 50


class Rank(IntEnum):
    """When not all of a recap will fit, the later ranks are left out."""

    ALWAYS = 0
    UNRESOLVED = 1
    NOTE = 2
    MONEY = 3
    DRAMA = 4
    LASTING = 5
    TROUBLE = 6
    LESSER = 7
    QUOTE = 8


class Line(NamedTuple):
    rank: Rank
    text: str
    lead: str = "- "
    """Our own Markdown. Only the text is escaped."""
    date: str = ""


def fitted(story: list[Line], ending: list[Line]) -> str:
    lines = [*story, *ending]
    whole = _written(lines)
    if _length(whole) < DISCORD_LIMIT:
        return whole

    def worth(place: int) -> tuple[int, int]:
        """Of the story keep the latest, and of the ending what stands first."""
        return lines[place].rank, -place if place < len(story) else place

    kept = []
    room = DISCORD_LIMIT - _FOOTNOTE_ROOM
    for place in sorted(range(len(lines)), key=worth):
        length = _length(_written([lines[place]]))
        if length <= room:
            kept.append(place)
            room -= length
    kept.sort()
    footnote = Line(Rank.ALWAYS, f"…and {counted(len(lines) - len(kept), 'more line')} in the log.")
    told = [lines[place] for place in kept if place < len(story)]
    return _written([*told, footnote, *(lines[place] for place in kept[len(told) :])])


def _written(lines: list[Line]) -> str:
    """A date is given only where it changes."""
    text = ""
    today = ""
    for line in lines:
        date = f"{line.date}: " if line.date not in ("", today) else ""
        today = line.date or today
        text += f"{line.lead}{date}{escaped(line.text)}\n"
    return text


def _length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2
