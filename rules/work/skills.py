"""Who is how good at what."""

from rules.game import Game
from rules.mechanics.checks import Check, Skill
from rules.mechanics.mechanic import Task
from rules.model.person import Person
from rules.model.ship import Ship, ShipClass


def check_for(game: Game, person: Person, craft: str, ship: Ship, target: int) -> Check:
    """What a person would roll for work of this craft aboard this ship."""
    return Check(skill_for(game, person, craft, ship), target)


def hired_check(game: Game, target: int) -> Check:
    """What hired hands roll, for a ship with no crew."""
    return Check(Skill("repair", game.book.hired_rating), target)


def best_chance(game: Game, people: list[Person], craft: str, ship: Ship, target: int) -> float:
    """The chance of whichever of these people is likeliest to make the roll."""
    return max([game.chance(check_for(game, person, craft, ship, target)) for person in people], default=0.0)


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
    task = Task(craft, game.book.crafts[craft], ship_class, attribute)
    skills = game.mechanic.skills(person, task, game.settings)
    return max(skills, key=lambda skill: (skill.rating, skill.trained), default=Skill("no skill", 0))
