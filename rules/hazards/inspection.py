"""Looking a ship over. Each fault gets one secret roll, by whoever has the best chance."""

from msgspec import Struct

from rules.game import Game
from rules.hazards import faults
from rules.mechanics.checks import EASY, Check, Skill
from rules.model.calendar import HOUR
from rules.model.person import Person
from rules.model.rulebook import InspectionCheck
from rules.model.ship import Fault, ShipClass
from rules.work import skills

WALK_THROUGH, THOROUGH = 30, 4 * HOUR


class Inspector(Struct, frozen=True):
    person: Person
    check: Check


def best_look(
    game: Game, party: list[Person], checks: list[InspectionCheck], hull: ShipClass
) -> Inspector | None:
    looks = [
        Inspector(person, Check(skill, game.target(check.step)))
        for person in party
        for check in checks
        for skill in _skills(game, person, check, hull)
    ]
    return max(looks, key=lambda look: game.chance(look.check), default=None)


def has_easy_check(game: Game, party: list[Person], checks: list[InspectionCheck], hull: ShipClass) -> bool:
    """Without the skill that makes it Easy, a glance would only waste the fault's one roll."""
    easy = [check for check in checks if check.step <= EASY]
    return any(
        skill.trained for person in party for check in easy for skill in _skills(game, person, check, hull)
    )


def _skills(game: Game, person: Person, check: InspectionCheck, hull: ShipClass) -> list[Skill]:
    if not check.skills:
        return [Skill("anyone", game.mechanic.natural_rating(person, check.attribute), trained=True)]
    crafts = [craft for name in check.skills if game.book.crafts[craft := f"skill-{name}"]]
    return [skills.best_skill(game, person, craft, hull, check.attribute) for craft in crafts]


def inspect(game: Game, ship_id: int, hull: ShipClass, party: list[Person], *, thorough: bool) -> list[Fault]:
    """The hidden faults that the party finds."""
    found = []
    for fault in faults.hidden(game, ship_id):
        row = game.book.faults.get(fault.id)
        if fault.inspected or not row or not (thorough or has_easy_check(game, party, row.checks, hull)):
            continue
        if look := best_look(game, party, row.checks, hull):
            fault.inspected = True
            total = game.throw(("inspect", ship_id, fault.id), look.check, secret=True).total
            dice = f"{look.person.name} {total} vs {look.check.target}"
            game.tell_gm(
                f"secret_roll.{'found' if total >= look.check.target else 'missed'}",
                None,
                dice,
                name=fault.name,
            )
            if total >= look.check.target:
                found.append(fault)
    return found
