"""Cepheus Engine ships: a heading such as `TL9 Courier`, and one paragraph."""

import re
from collections.abc import Iterator

from saves.exchange.imports.entries import Entry, lacking, name_from, reading, ship_entries
from saves.exchange.imports.presets import traveller_ship
from saves.exchange.imports.prices import NUMBER, credits_in

HEADING = re.compile(r"^TL[ -]?[0-9]{1,2}[ \t:-]+(\S.*?)(?=$|\t|: | using an? )", re.I | re.M)
_TONS = r"(?<![0-9,.])([0-9]{1,3}(?:[,. ][0-9]{3}){1,2}|[0-9]{1,7})"
_HULL = re.compile(
    rf"{_TONS}(?:-\s?d?ton\b|\s?d?tons?\s(?:\S+\s)?hull)|hull\s(?:of|is)\s{_TONS}\sd?tons", re.I
)
_COST = re.compile(
    r"(?P<own>ship |vessel )?\bcosts:? "
    rf"(?P<sum>[kmg]?cr\.? ?{NUMBER}(?: million)?|{NUMBER} ?(?:mcr|million|credits))"
    r"(?P<running> (?:per|each|an?) (?:day|week|month|year|jump|ton))?",
    re.I,
)
_JUMP_DRIVE = re.compile(r"\bj(?:ump)?[ -]drive|\bjump[ -]?[1-9]", re.I)
_WEAPON = re.compile(
    r"\b(?:armed with|lasers?\b(?! comm)|missile|sand ?caster|torpedo|railgun"
    r"|(?:particle|plasma|fusion|meson) (?:beam|gun|accelerator|bay))",
    re.I,
)
_DENIAL = re.compile(r"\b(?:no|not|nor|without|lacks?|cannot|unarmed)\b", re.I)
_CLAUSE_END = re.compile(r"[.;] |\b(?:but|though|and (?:is|has|mounts|carries))\b|, (?:and|it|the)\b", re.I)


def read(text: str) -> Iterator[Entry]:
    for title, description in _descriptions(text):
        name = name_from(title.strip(" .:#"))
        with reading(name):
            price = _price(description)
        without = lacking(hyperdrive=_has(_JUMP_DRIVE, description), weapons=_has(_WEAPON, description))
        yield from ship_entries(traveller_ship(name, price, without, tons=_tons(description)))


def _descriptions(text: str) -> Iterator[tuple[str, str]]:
    sections: list[tuple[str, list[str]]] = []
    headings = list(HEADING.finditer(text))
    for heading, end in zip(headings, [*(each.start() for each in headings), len(text)][1:], strict=True):
        if _HULL.search(text, heading.start(), end):
            sections.append((heading[1], [text[heading.start() : end]]))
        elif sections and not sections[-1][1][-1].rstrip().endswith("."):
            # No heading after all, but a wrapped line that starts with a tech level.
            sections[-1][1].append(text[heading.start() : end])
    return ((title, _up_to_cost("".join(parts))) for title, parts in sections)


def _up_to_cost(section: str) -> str:
    """The paragraph that gives the cost is the last about this ship."""
    paragraphs = []
    for paragraph in section.split("\n\n"):
        paragraphs.append(" ".join(paragraph.split()))
        if _COST.search(paragraphs[-1]) and paragraphs[-1].endswith("."):
            break
    return " ".join(filter(None, paragraphs))


def _price(description: str) -> int | None:
    """The ship's own cost comes after those of its boats and stores."""
    costs = [cost for cost in _COST.finditer(description) if not cost["running"]]
    own = [cost for cost in costs if cost["own"]] or costs
    return credits_in(own[-1]["sum"]) if own else None


def _tons(description: str) -> int:
    hull = _HULL.search(description)
    return int(re.sub(r"\D", "", hull[1] or hull[2])) if hull else 0


def _has(system: re.Pattern[str], description: str) -> bool:
    """Whether it is mentioned other than as in "there is no jump drive"."""
    mentions = filter(None, map(system.search, _CLAUSE_END.split(description)))
    return any(not _DENIAL.search(mention.string, 0, mention.start()) for mention in mentions)
