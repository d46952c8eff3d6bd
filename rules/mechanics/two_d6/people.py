"""People under 2D6 and a DM: their ratings, the assistants that they direct, and their lines."""

import re
from collections.abc import Callable

from rules.base import limits
from rules.base.refusal import Refusal
from rules.base.text import parse_name, quoted
from rules.mechanics.checks import Skill
from rules.mechanics.mechanic import Stats, Task
from rules.model.person import Person
from rules.model.settings import Settings

UNSKILLED = -3
CHARACTERISTICS = ("str", "dex", "end", "int", "edu", "soc")
SCORES = "0123456789ABCDEFGHJKLMNPQRSTUVWXYZ"
_UPP = r"(?<!\S)(?=[A-Z]*[0-9]|[A-F]{6})[0-9A-HJ-NP-Z]{6}(?:-[0-9A-Z])?(?![^\s,;])"


class TwoD6People:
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


def _skill(person: Person, name: str, modifier: int) -> Skill:
    if (level := person.skills.get(name)) is not None:
        return Skill(name, level + modifier, True, level)
    return Skill("unskilled", min(UNSKILLED + person.skills.get("jack-of-all-trades", 0), 0) + modifier)
