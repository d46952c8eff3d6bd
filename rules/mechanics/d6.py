"""The D6 pool: a handful of dice, one of them wild. A rating is in pips, so 5D+2 is 17."""

import re
from collections.abc import Callable
from functools import cache

from rules.base import limits
from rules.base.dice import Dice, Key, at_least, ways
from rules.base.refusal import Refusal
from rules.base.text import parse_name, quoted
from rules.mechanics.checks import Check, Result, Skill
from rules.mechanics.mechanic import Stats, Task
from rules.model.person import Person
from rules.model.settings import Settings
from rules.model.ship import ShipClass

PIPS = 3
_SHIP_REPAIR = {
    "transport": "space transports repair",
    "starfighter": "starfighter repair",
    "capital": "capital ship repair",
}
_UNDER_MECHANICAL = {"machinist", "piloting", "gunnery", "sensors", "communications"}
_OFF_MACHINISTS_TRADE = {"drive", "electronic", "weapon"}
MACHINIST_CAP = 5 * PIPS
_CODE = r"(?<![^\s,:])[0-9]{1,6} ?[dD]6?(?: ?[+-] ?[0-9]{1,3})?(?![^\s,;])"


class D6:
    example = "a die code, such as 5D+2"

    def resembles(self, text: str) -> bool:
        return "d" in text.lower()

    def parse(self, text: str) -> int:
        return parse_code(text)

    def code(self, rating: int) -> str:
        return code(rating)

    def dice(self, rating: int) -> str:
        return code(rating)

    def throw(self, dice: Dice, key: Key, check: Check, settings: Settings) -> Result:
        wild_one = settings.wild_one
        count, pips = divmod(max(check.rating, 0), PIPS)
        if wild_one == "none" or not count:
            faces = dice.faces(("check", *key), count, 6)
            return Result(sum(faces) + pips, tuple(faces))
        others = dice.faces(("check", *key), count - 1, 6)
        wild = dice.faces(("wild", *key, 0), 1, 6)
        while wild[-1] == 6:
            wild = wild + dice.faces(("wild", *key, len(wild)), 1, 6)
        if wild == [1] and wild_one == "drops":
            return Result(sum(others) - max(others, default=0) + pips, (*others, *wild))
        return Result(sum(others) + sum(wild) + pips, (*others, *wild), complication=wild == [1])

    def odds(self, check: Check, settings: Settings) -> tuple[int, int]:
        return _odds(settings.wild_one, check.rating, check.target)

    def is_flawless(self, total: int, target: int) -> bool:
        return total >= 2 * target

    def skills(self, person: Person, task: Task, settings: Settings) -> list[Skill]:
        skills = [_skill(person, name, task.ship_class) for name in task.skills]
        if task.craft in _OFF_MACHINISTS_TRADE and "machinist" in person.skills:
            skills.append(_machinist_off_trade(person, settings.machinist_penalty))
        return skills

    def natural_rating(self, person: Person, attribute: str) -> int:
        return _attribute(person, "ship repair")

    def read_person(self, line: str, skill_named: Callable[[str], str]) -> Stats:
        name, *labels = (label.strip(" ,;:") for label in re.split(_CODE, line))
        if not name or not labels:
            raise Refusal(f"{quoted(line)} needs a name and a repair code, such as Vessa 5D+2.")
        general, *codes = map(parse_code, re.findall(_CODE, line))
        if labels[-1] or not all(labels[:-1]):
            raise Refusal(f"In {quoted(line)}, give each skill a name and a code, such as machinist 4D.")
        skills = {skill_named(label): pips for label, pips in zip(labels, codes, strict=False)}
        attributes = {key: skills.pop(key, pips) for key, pips in _usual_attributes(general).items()}
        return Stats(parse_name(name), attributes, {"ship repair": general} | skills)

    def write_person(self, stats: Stats) -> str:
        attributes, skills = stats.attributes, stats.skills
        general = skills.get("ship repair", attributes.get("technical", 2 * PIPS))
        usual = _usual_attributes(general) | {"ship repair": general}
        rest = [(key, pips) for key, pips in sorted((attributes | skills).items()) if usual.get(key) != pips]
        codes = [f"{key} {code(pips)}" for key, pips in [(stats.name, general), *rest]]
        return ", ".join(codes)

    def on_sheet(self, score: int) -> str | int:
        return code(score)

    def check_unknown_skill(self, label: str) -> None:
        if label[0].isupper():
            raise Refusal(
                f"Is {quoted(label)} a person? Add one at a time. If it is a skill, use lower case."
            )

    def check_score(self, what: str, score: int, highest: int) -> None:
        limits.within(f"The dice in {what}", score // PIPS, 1, limits.DICE)


def parse_code(text: str) -> int:
    """The pips in a die code such as 5D+2."""
    match = re.fullmatch(r"([0-9]{1,6}) ?d6?(?: ?([+-]) ?([0-9]{1,3}))?", text.strip().lower())
    if not match:
        raise Refusal(f"{quoted(text)} is not a die code. Write it as 4D or 5D+2.")
    pips = int(match[1]) * PIPS + int(f"{match[2] or '+'}{match[3] or 0}")
    limits.within("The dice in a code", pips // PIPS, 1, limits.DICE)
    return pips


def code(rating: int) -> str:
    dice, pips = divmod(max(rating, 0), PIPS)
    return f"{dice}D+{pips}" if pips else f"{dice}D"


@cache
def _odds(wild_one: str, rating: int, target: int) -> tuple[int, int]:
    count, pips = divmod(max(rating, 0), PIPS)
    need = target - pips
    if wild_one == "none" or not count:
        return at_least(ways(count), need), 6**count
    # Count the wild die's outcomes as if it were always thrown as often as the target could call for.
    throws = max(need, 0) // 6 + 1
    good = 0
    for total, number in ways(count - 1).items():
        sixes, face = divmod(max(need - total, 1) - 1, 6)
        good += number * (6 - face) * 6 ** (throws - 1 - sixes)
    if wild_one == "drops":
        gained = at_least(_without_highest(count - 1), need) - at_least(ways(count - 1), need - 1)
        good += gained * 6 ** (throws - 1)
    return good, 6 ** (count - 1 + throws)


def _without_highest(count: int) -> dict[int, int]:
    totals: dict[int, int] = {} if count else {0: 1}
    for highest in range(1, 7):
        for total, number in ways(count, highest).items():
            exactly = number - ways(count, highest - 1).get(total, 0)
            totals[total - highest] = totals.get(total - highest, 0) + exactly
    return totals


def _attribute(person: Person, skill: str) -> int:
    if skill.startswith("(a)"):
        return 0
    return person.attributes.get("mechanical" if skill in _UNDER_MECHANICAL else "technical", 2 * PIPS)


def _skill(person: Person, name: str, ship_class: ShipClass) -> Skill:
    attribute = _attribute(person, name)
    pips = person.skills.get(name, attribute)
    if name == "ship repair":
        name = _SHIP_REPAIR[ship_class]
        pips = person.skills.get(name, pips)
    return Skill(name, max(pips, attribute), pips > attribute, max(pips - attribute, 0) // PIPS)


def _machinist_off_trade(person: Person, penalty: int) -> Skill:
    pips = max(min(person.skills["machinist"] - penalty * PIPS, MACHINIST_CAP), 0)
    above = pips - _attribute(person, "machinist")
    return Skill("machinist", pips, above > 0, max(above, 0) // PIPS)


def _usual_attributes(general: int) -> dict[str, int]:
    return {"technical": min(general, 3 * PIPS), "mechanical": min(general, 2 * PIPS)}
