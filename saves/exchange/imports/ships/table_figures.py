"""What each row of a Traveller ship's table or summary says."""

import re

from rules.base import limits
from rules.base.text import capital
from saves.exchange.imports.entries import is_fitted
from saves.exchange.imports.ships import processors, table_weapons
from saves.exchange.imports.ships.arms import GUN, ORDNANCE
from saves.exchange.imports.ships.manifest import Manifest
from saves.exchange.imports.ships.table_rows import SIZE, TONS, Row, number

_NOT_TONS = rf"(?![0-9]|[,.][0-9]|{TONS})"
_COUNT = r"(?<![\w.,/-])([0-9]{1,4}) ?[x×]? "
_TIMES = r":? ?[x×]? ?([0-9]{1,4})\b"
# Figures that name themselves, and so may stand in any of the rows that describe the ship.
_NAMED = {
    id: re.compile(pattern, re.I)
    for id, pattern in {
        "hull": rf"(?<![\w.,/])({SIZE}) (?:hull points|hp)\b|\b(?:hull(?: points)?|hp):? ({SIZE}){_NOT_TONS}",
        "structure": r"\bstructure(?: points)?:? ([0-9]{1,5})\b",
        "armour": rf"\barmou?r:? ([0-9]{{1,2}})\b{_NOT_TONS}",
        "jump": r"\b(?:jump(?: rating| range)?|j)[ :-]{0,2}([1-9])\b(?![.,][0-9])(?: parsecs?)?",
        "thrust": r"\b(?:thrust|man\w{2,6}re?|m)[ :-]{0,2}([1-9][0-9]?)g?\b(?![.,][0-9])"
        r"|(?<![\w.,])([1-9])[ -]?g\b",
        "staterooms": rf"{_COUNT}(?:(?:standard|high|luxury|double|single) )?staterooms?",
        "low-berths": rf"{_COUNT}low (?:passage )?berths?|(?<!emergency )low berths?{_TIMES}",
        "hold": rf"\bcargo(?: hold| space| capacity| bay)?:? ({SIZE}){TONS}|({SIZE}){TONS} (?:of )?cargo",
        "fuel": rf"\bfuel(?: tanks?| tankage| capacity)?:? ({SIZE}){TONS}|({SIZE}){TONS} (?:of )?fuel",
    }.items()
}
# What a row's own label lets go unnamed.
_BARE = {
    id: re.compile(pattern, re.I)
    for id, pattern in {
        "armour": r"\b([0-9]{1,2}) (?:points?|pts)|[:,] ([0-9]{1,2})$",
        "jump": r"^(?:rating )?([1-9])$",
        "thrust": r"^(?:rating )?([1-9][0-9]?)$",
        "staterooms": r"(?:^|(?<![a-z])[x×] ?)([0-9]{1,4})\b(?![.,][0-9]| ?[a-wyz])",
        "low-berths": r"^[x×]? ?([0-9]{1,4})$",
        "hold": rf"^({SIZE})(?:{TONS}|$)",
        "fuel": rf"^({SIZE})(?:{TONS}|$)",
    }.items()
}
_ADDED_UP = ("staterooms", "low-berths", "hold", "fuel")
_ROOM = re.compile(
    r"(?:standard|high|luxury|double|single|crew|passenger)?(?: ?staterooms?)?(?![a-wyz])", re.I
)
_LARGEST_ROOM = 10
_ROOMS = {
    "machine-shop": "workshop|machine shop",
    "electronics-shop": "electronics? (?:work)?shop",
    "sickbay": "med(?:ical)? ?bay|sick ?bay",
    "lab": "lab(?:oratory)?",
}
"""What a listing calls the stock rooms."""
_FITTED_ROOM = re.compile(
    r"(?:[1-9][0-9]? ?[x×]? )?(?:"
    + "|".join(f"({names})" for names in _ROOMS.values())
    + r")s?(?: ?[x×] ?[1-9][0-9]?| \([^()]*\))?",
    re.I,
)
_OUT_OF_PLACE = re.compile(rf"hull:|stateroom|low berth|{GUN.pattern}", re.I)
_LONGEST_VALUE = 100
_ITEM = re.compile(r"[^\s,;](?:\([^()]*\)|,(?=[0-9])|[^,;])*")
_DESCRIBING = ("hull", "armour", "thrust", "jump", "performance", "fuel", "staterooms", "low-berths", "hold")
_OF_NO_USE = re.compile(
    r"\b(?:tl ?|hull |drive )[0-9a-z]{1,2}\b|\b\w+[ -](?:weeks?|months?|hours?)\b"
    r"|\b(?:(?:un|semi-|partially )?streamlined|standard|dispersed|distributed|close|structure"
    r"|sphere|planetoid|buffered|reinforced|light|self-sealing|hull|jump|crystaliron"
    r"|titanium|steel|bonded|superdense|none|of|operations?|and)\b",
    re.I,
)
_SIZE_OF_HULL = re.compile(rf"(?<![\w(])({SIZE})(?:{TONS}|$| (?=\())", re.I)
_ASIDE = re.compile(r"\([^()]*\)")
_JUMPS_OF_FUEL = re.compile(r"\b(?:jump|j)[ -]?[1-9]\b|\b[0-9]+ ?[x×]|[x×] ?[0-9]+", re.I)


class Tally:
    """The figures and weapons of one ship, as its rows are read in turn."""

    def __init__(self, aboard: Manifest, *, has_columns: bool) -> None:
        self._aboard = aboard
        self._has_columns = has_columns
        self.jumps = False

    def read(self, row: Row) -> bool:
        """Returns whether the row is wholly understood."""
        if row.section == "power list":
            return True
        if processors.NAME.match(row.text):
            return self._leave(row)
        if row.section == "weapons" and (row.label or table_weapons.names_one(row.words)):
            return table_weapons.read(row, self._aboard)
        if row.label in _DESCRIBING:
            return self._describe(row)
        if row.label in ("list", "crew", "other"):
            return self._leave(row)
        return not row.label and self._go_on(row)

    def _go_on(self, row: Row) -> bool:
        """A row with no label may go on from the last, or name its own figures."""
        if _NAMED["low-berths"].search(row.words) or _NAMED["staterooms"].search(row.words):
            return self._describe(row, wholly=True)
        if row.section in _DESCRIBING and self._describe(row, wholly=True):
            return True
        if row.cells and row.section not in ("", "sums", "header", "weapons") and not GUN.search(row.words):
            return self._leave(row)
        return bool(row.cells and ORDNANCE.search(row.words)) and self._leave(row)

    def _leave(self, row: Row) -> bool:
        if row.label and not (row.label == "list" and is_fitted(row.words)):
            self._aboard.leave(capital(row.written_label.strip(":\t ").lower()))
            return len(row.words) <= _LONGEST_VALUE and not _OUT_OF_PLACE.search(row.text)
        items = _ITEM.findall(row.words)
        understood = [self._stow(item, row.cells if len(items) == 1 else []) for item in items]
        return all(understood)

    def _stow(self, item: str, cells: list[str]) -> bool:
        """One thing in a list of systems, of which only a room or a fuel processor has a place aboard."""
        if room := _FITTED_ROOM.fullmatch(item.strip()):
            role = list(_ROOMS)[(room.lastindex or 0) - 1]
            if not self._aboard.has(role):
                self._aboard.fit(role, capital(room[room.lastindex or 0].lower()), {})
            return True
        if not processors.NAME.search(item):
            self._aboard.leave(capital(item))
            return len(item) <= limits.NAME_LENGTH
        tons = processors.tons_by_output(item) or (number(cells[0]) if cells else 0)
        if tons:
            self._aboard.figure("processors", self._aboard.figures.get("processors", 0) + tons)
        return bool(tons)

    def _describe(self, row: Row, *, wholly: bool = False) -> bool:
        """With `wholly`, nothing is taken from a row that has other words too, since it may be prose."""
        own = row.section
        words = row.words.replace("\t", " ")
        if row.label and not words and self._is_a_value(row):
            words = row.cells[0]
        label = " ".join(row.written_label.split())
        if row.label == "jump":
            self.jumps |= is_fitted(words) if words else any(map(number, row.cells))
        if row.label and words and not is_fitted(words):
            return True
        rest = f"{label} {words}".replace(" -", "-")
        if own == "fuel":
            rest = _JUMPS_OF_FUEL.sub(" ", rest)
        figures: dict[str, float] = {}
        for id, pattern in _NAMED.items():
            if values := [number(each[each.lastindex or 0]) for each in pattern.finditer(rest)]:
                figures[id] = sum(values) if id in _ADDED_UP else values[0]
                rest = pattern.sub(" ", rest, count=0 if id in _ADDED_UP else 1)
        rest = rest.removeprefix(label).strip()
        if row.label == "hull" and (size := _SIZE_OF_HULL.search(rest)):
            figures["tons"] = number(size[1])
            rest = rest[: size.start()] + rest[size.end() :]
        if own in _BARE and not figures.keys() & {own, "low-berths"}:
            rest = self._unnamed(row, rest, figures)
        rest = _OF_NO_USE.sub("", rest)
        if wholly and re.search(r"[^\W_]", rest):
            return False
        agree = [self._take(id, value) for id, value in figures.items()]
        is_wanting = own in _BARE and bool(row.label) and not figures
        if not all(agree) or is_wanting or GUN.search(rest) or re.search("[0-9]", _ASIDE.sub("", rest)):
            return False
        if re.search(r"[^\W_]{2}", rest):
            self._aboard.leave(capital(" ".join(re.findall(r"[\w%+-]+", rest))))
        return True

    def _is_a_value(self, row: Row) -> bool:
        """Whether its first cell is no tonnage or cost, but the figure that its label names."""
        return len(row.cells) == 3 or (len(row.cells) == 1 and (not self._has_columns or row.label == "hull"))

    def _unnamed(self, row: Row, rest: str, figures: dict[str, float]) -> str:
        """Takes the figure of the row's own section, and returns the words that are left."""
        own = row.section
        room = _ROOM.match(rest) if own == "staterooms" else None
        if own == "staterooms" and not (room and (room[0] or row.label)):
            return rest
        if row.written_label.lower().startswith("passengers") and not (room and room[0]):
            self._aboard.leave("Passengers")
            return rest
        tons = number(row.cells[0]) if row.cells else 0
        if found := _BARE[own].search(rest):
            figures[own] = number(found[found.lastindex or 0])
            rest = rest[: found.start()] + rest[found.end() :]
        elif own in ("hold", "fuel") and tons:
            figures[own] = tons
        elif room and 0 < tons <= _LARGEST_ROOM and room[0]:
            figures[own] = 1
        return rest.removeprefix(room[0]) if room else rest

    def _take(self, id: str, value: float) -> bool:
        """Returns whether it agrees with what was read before."""
        figures = self._aboard.figures
        if id in _ADDED_UP:
            value += figures.get(id, 0)
        elif figures.get(id, value) != value:
            return False
        self.jumps |= id == "jump"
        if value:
            self._aboard.figure(id, value)
        return True
