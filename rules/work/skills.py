"""Who is how good at what."""

from rules.game import Game
from rules.mechanics.checks import PIPS, Check
from rules.mechanics.checks import Skill as Skill
from rules.model.person import Person
from rules.model.ship import Ship, ShipClass

_SHIP_REPAIR = {
    "transport": "space transports repair",
    "starfighter": "starfighter repair",
    "capital": "capital ship repair",
}
_UNDER_MECHANICAL = {"machinist", "piloting", "gunnery", "sensors", "communications"}
_OFF_MACHINISTS_TRADE = {"drive", "electronic", "weapon"}
MACHINIST_CAP = 5 * PIPS
UNSKILLED = -3


def check_for(game: Game, person: Person, craft: str, ship: Ship, target: int) -> Check:
    """What a person would roll for work of this craft aboard this ship."""
    return Check(skill_for(game, person, craft, ship), target)


def skill_for(game: Game, person: Person, craft: str, ship: Ship) -> Skill:
    """A person's best skill for a trade or other craft."""
    key = (person.id, craft, ship.ship_class)
    if (skill := game.skills.get(key)) is None:
        skill = game.skills[key] = best_skill(game, person, craft, ship.ship_class)
    return skill


def best_at(game: Game, people: list[Person], craft: str, ship: Ship) -> Person | None:
    return max(people, key=lambda person: rank(game, person, craft, ship), default=None)


def rank(game: Game, person: Person, craft: str, ship: Ship) -> tuple[int, bool, int]:
    skill = skill_for(game, person, craft, ship)
    return skill.rating, skill.trained, -person.id


def best_skill(
    game: Game, person: Person, craft: str, ship_class: ShipClass, attribute: str = "edu"
) -> Skill:
    names = game.book.crafts[craft]
    if game.campaign.ruleset == "traveller":
        skills = [_traveller_skill(person, name, attribute) for name in names]
    else:
        skills = [_d6_skill(person, name, ship_class) for name in names]
        if craft in _OFF_MACHINISTS_TRADE and "machinist" in person.skills:
            skills.append(_machinist_off_trade(person, game.settings.machinist_penalty))
    return max(skills, key=lambda skill: (skill.rating, skill.trained), default=Skill("no skill", 0))


def natural_rating(game: Game, person: Person, attribute: str) -> int:
    """For a check that needs no training."""
    if game.campaign.ruleset == "d6":
        return _d6_attribute(person, "ship repair")
    return person.attributes.get(attribute, 7) // 3 - 2


def _d6_attribute(person: Person, skill: str) -> int:
    if skill.startswith("(a)"):
        return 0
    return person.attributes.get("mechanical" if skill in _UNDER_MECHANICAL else "technical", 2 * PIPS)


def _d6_skill(person: Person, name: str, ship_class: ShipClass) -> Skill:
    attribute = _d6_attribute(person, name)
    pips = person.skills.get(name, attribute)
    if name == "ship repair":
        name = _SHIP_REPAIR[ship_class]
        pips = person.skills.get(name, pips)
    return Skill(name, max(pips, attribute), pips > attribute, max(pips - attribute, 0) // PIPS)


def _machinist_off_trade(person: Person, penalty: int) -> Skill:
    pips = max(min(person.skills["machinist"] - penalty * PIPS, MACHINIST_CAP), 0)
    above = pips - _d6_attribute(person, "machinist")
    return Skill("machinist", pips, above > 0, max(above, 0) // PIPS)


def _traveller_skill(person: Person, name: str, attribute: str) -> Skill:
    modifier = person.attributes.get(attribute, 7) // 3 - 2
    if (level := person.skills.get(name)) is not None:
        return Skill(name, level + modifier, True, level)
    return Skill("unskilled", min(UNSKILLED + person.skills.get("jack-of-all-trades", 0), 0) + modifier)
