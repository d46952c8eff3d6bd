"""Two dice and a DM, as in Traveller. A rating is the total DM."""

import re
from collections.abc import Callable
from functools import cache

from rules.base import limits
from rules.base.dice import Dice, Key, at_least, ways
from rules.base.refusal import Refusal
from rules.base.text import parse_name, parse_whole, quoted
from rules.mechanics.checks import Check, Result, Skill
from rules.mechanics.mechanic import Stats, Task
from rules.model.person import Person
from rules.model.settings import Settings

UNSKILLED = -3
FLAWLESS_MARGIN = 6
CHARACTERISTICS = ("str", "dex", "end", "int", "edu", "soc")
SCORES = "0123456789ABCDEFGHJKLMNPQRSTUVWXYZ"
_UPP = r"(?<!\S)(?=[A-Z]*[0-9]|[A-F]{6})[0-9A-HJ-NP-Z]{6}(?:-[0-9A-Z])?(?![^\s,;])"


class TwoD6:
    example = "a DM, such as +2"

    def resembles(self, text: str) -> bool:
        return bool(re.fullmatch(r"[-−+]?[0-9]+", text))

    def parse(self, text: str) -> int:
        return limits.within("A DM", parse_whole(text), -limits.TARGET, limits.TARGET)

    def code(self, rating: int) -> str:
        return f"{rating:+}"

    def dice(self, rating: int) -> str:
        return f"2D6{rating:+}"

    def throw(self, dice: Dice, key: Key, check: Check, settings: Settings) -> Result:
        faces = dice.faces(("check", *key), 2, 6)
        return Result(sum(faces) + check.rating, tuple(faces))

    def odds(self, check: Check, settings: Settings) -> tuple[int, int]:
        return _ways_to_reach(check.target - check.rating), 36

    def is_flawless(self, total: int, target: int) -> bool:
        return total >= target + FLAWLESS_MARGIN

    def skills(self, person: Person, task: Task, settings: Settings) -> list[Skill]:
        return [_skill(person, name, self.natural_rating(person, task.attribute)) for name in task.skills]

    def natural_rating(self, person: Person, attribute: str) -> int:
        return person.attributes.get(attribute, 7) // 3 - 2

    def read_person(self, line: str, skill_named: Callable[[str], str]) -> Stats:
        if upp := re.compile(_UPP).search(line, 1) or re.search(r"(?<= )[0-9][0-9a-f]{5}(?!\S)", line):
            name, scores, rest = line[: upp.start()], upp[0], line[upp.end() :]
        elif skill := re.search(r" [\w'-]+( \([^()]*\))?-[0-9]", line):
            name, scores, rest = line[: skill.start()], "777777", line[skill.start() :]
        else:
            raise Refusal(
                f"{quoted(line)} needs a name, a UPP and skills, such as Ines 786A9A Engineering-2."
            )
        *pieces, tail = re.split(r"[ -]([0-9]{1,2})(?![^\s,;])", rest)
        if tail.strip(" ,;."):
            raise Refusal(f"{quoted(tail.strip(' ,;'))} needs a level, as in Engineering-2.")
        skills: dict[str, int] = {}
        for label, level in zip(pieces[::2], pieces[1::2], strict=True):
            key = skill_named(label.strip(" ,;-"))
            skills[key] = max(int(level), skills.get(key, 0))
        return Stats(parse_name(name.strip(" ,;:")), parse_upp(scores), skills)

    def write_person(self, stats: Stats) -> str:
        upp = "".join(SCORES[stats.attributes.get(each, 7)] for each in CHARACTERISTICS)
        levels = ", ".join(f"{skill.title()}-{level}" for skill, level in sorted(stats.skills.items()))
        return f"{stats.name} {upp} {levels}".strip()

    def on_sheet(self, score: int) -> str | int:
        return score

    def check_unknown_skill(self, label: str) -> None:
        """The UPP ends the name, so whatever follows it is a skill."""

    def check_score(self, what: str, score: int, highest: int) -> None:
        limits.within(what.capitalize(), score, 0, highest)


def parse_upp(upp: str) -> dict[str, int]:
    return dict(zip(CHARACTERISTICS, map(SCORES.index, upp[:6].upper()), strict=True))


@cache
def _ways_to_reach(need: int) -> int:
    return at_least(ways(2), need)


def _skill(person: Person, name: str, modifier: int) -> Skill:
    if (level := person.skills.get(name)) is not None:
        return Skill(name, level + modifier, True, level)
    return Skill("unskilled", min(UNSKILLED + person.skills.get("jack-of-all-trades", 0), 0) + modifier)
