"""Cepheus Engine ships: a heading such as `TL9 Courier`, and one paragraph."""

import re
from collections.abc import Iterator
from itertools import count

from rules.base.text import capital
from saves.exchange.imports.entries import Entry, lacking, name_from, reading, ship_entries
from saves.exchange.imports.manifest import Manifest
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
_NUMBER_WORDS = re.split(
    " ",
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen",
)
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_NUMBERS = {"a": 1, "an": 1} | dict(zip(_NUMBER_WORDS, count(1))) | dict(zip(_TENS, count(20, 10)))
# Any word, for speed: `_count` tells whether it is a number.
_COUNT = r"(?<![\w,.-])(?:[a-z]{3,5}ty )?[\w,.-]{1,15}+"
_FIGURES = {
    id: re.compile(pattern.replace("#", f"({_COUNT})"))
    for id, pattern in {
        "jump": r"\bjump[ -]?([1-9])\b",
        "thrust": r"\b([1-9][0-9]?)[ -]?g\b|\bthrust[ -]?([1-9])\b",
        "hull": r"\(# hull\b",
        "structure": r"# structure\b",
        "armour": r"armou?r[^.(]{0,60}\(# points?",
        "fuel": r"fuel (?:tankage|capacity) (?:of|is) #|# tons of fuel(?! proc)",
        "hold": r"cargo (?:capacity|space|hold) (?:of|is) #|# tons of cargo",
        "staterooms": r"# staterooms?",
        "low-berths": r"# low (?:passage )?berths?",
    }.items()
}
# Looking for these first spares most of the searches above.
_KEY_WORDS = {
    "thrust": "",
    "armour": "armo",
    "hold": "cargo",
    "staterooms": "stateroom",
    "low-berths": "berth",
}
_ARM = re.compile(
    r"\b(?:(?P<mount>(?:(?:single|double|triple|pop-up) ){0,2}(?:turret|barbette))"
    r"|(?P<gun>(?:(?:pulse|beam|mining) )?laser(?! comm)|missile(?: (?:rack|launcher|bank|bay))?|sand ?caster"
    r"|torpedo|railgun|(?:particle|plasma|fusion|meson) (?:beam|gun|accelerator|bay)(?: bay)?))"
)
_STORES = re.compile(r"ammunition|magazine|\bstore[sd]\b|\bcarried\b", re.I)
_NO_PLACE = {
    "Drive letters": r"drive s?[a-z]\b",
    "Computer model": "computer",
    "Sensor suite": "sensors",
    "Screens": "screen|damper",
    "Ammunition": "ammunition",
    "Small craft": "hangar|air/raft|small craft",
    "Fuel scoops and processors": "scoop|processor",
    "Crew and passengers": "crew|passenger",
}
_LONGEST_DESCRIPTION = 5000


def read(text: str) -> Iterator[Entry]:
    for title, description in _descriptions(text):
        name = name_from(title.strip(" .:#"))
        with reading(name):
            price = _price(description)
        words, tons = description[:_LONGEST_DESCRIPTION].lower(), _tons(description)
        clauses = _CLAUSE_END.split(words)
        aboard = _manifest(words, clauses, tons)
        without = lacking(hyperdrive=_has(_JUMP_DRIVE, clauses), weapons=_has(_WEAPON, clauses))
        if "hyperdrive" in without:
            aboard.figures.pop("jump", None)
        ship = traveller_ship(name, price, without, tons=tons)
        yield from ship_entries(aboard.onto(ship, name))


def _manifest(description: str, clauses: list[str], tons: int) -> Manifest:
    aboard = Manifest()
    if tons:
        aboard.figure("tons", tons)
    for id, pattern in _FIGURES.items():
        if _KEY_WORDS.get(id, id) in description:
            values = (_count(found[found.lastindex or 0]) for found in pattern.finditer(description))
            if value := next(filter(None, values), 0):
                aboard.figure(id, value)
    for clause in clauses:
        if _ARM.search(clause) and not _STORES.search(clause):
            _arm(clause, aboard)
    for what, words in _NO_PLACE.items():
        if re.search(words, description):
            aboard.leave(what)
    aboard.leave("The rest of its description")
    return aboard


def _arm(clause: str, aboard: Manifest) -> None:
    """A turret is one system, with the guns that are named after it. A bay is never in a turret."""
    denial = _DENIAL.search(clause)
    mounts: list[tuple[int, str, list[str]]] = []
    for arm in _ARM.finditer(clause, 0, denial.start() if denial else len(clause)):
        *_, tens, word = ["", "", *clause[max(arm.start() - 30, 0) : arm.start()].split()]
        many, name = int(_count(f"{tens} {word}" if tens in _TENS else word)) or 1, arm[0]
        last = mounts[-1] if mounts else None
        if arm["mount"] and last and not last[1] and {tens, word} & {"in", "on"}:
            mounts[-1] = (many, name, last[2])
        elif arm["mount"]:
            mounts.append((many, name, []))
        elif last and last[1] and not name.endswith(("bay", "bank")):
            last[2].append(name)
        else:
            mounts.append((many, "", [name]))
    for many, mount, guns in mounts:
        if guns:
            names = ", ".join(dict.fromkeys(guns))
            aboard.arm(capital(f"{mount} ({names})" if mount else names), {}, count=many)
        else:
            aboard.leave("Empty turrets")


def _count(written: str) -> float:
    """Nought for a word that is no number."""
    if re.fullmatch(r"[0-9][0-9,]{0,11}(?:\.[0-9]{1,3})?", written := written.rstrip(".,")):
        return float(written.replace(",", ""))
    return sum(_NUMBERS.get(word, 0) for word in re.split("[ -]", written))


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


def _has(system: re.Pattern[str], clauses: list[str]) -> bool:
    """Whether it is mentioned other than as in "there is no jump drive"."""
    mentions = filter(None, map(system.search, clauses))
    return any(not _DENIAL.search(mention.string, 0, mention.start()) for mention in mentions)
