"""Looking a ship over. Each fault gets one secret roll, by whoever has the best chance."""

from msgspec import Struct

from rules.game import Game
from rules.hazards import faults
from rules.mechanics.checks import EASY, Check, Skill
from rules.model.calendar import HOUR
from rules.model.offer import Offer
from rules.model.person import Person
from rules.model.rulebook import InspectionCheck
from rules.model.ship import Fault, Ship, ShipClass
from rules.work import modifiers, skills

WALK_THROUGH, THOROUGH = 30, 4 * HOUR


class Inspector(Struct, frozen=True):
    person: Person
    check: Check
    easy: bool


def _looks(
    game: Game,
    party: list[Person],
    checks: list[InspectionCheck],
    ship: Ship | Offer,
    hull: ShipClass,
    fault: Fault,
) -> list[Inspector]:
    aboard = ship if isinstance(ship, Ship) else None
    return [
        Inspector(
            person,
            Check(skill, game.target(check.step), modifiers.on_roll(game, person, aboard, None)),
            easy=check.step <= EASY and skill.trained,
        )
        for person in party
        for check in checks
        for skill in _skills(game, person, check, ship, hull, fault.system)
    ]


def _skills(
    game: Game, person: Person, check: InspectionCheck, ship: Ship | Offer, hull: ShipClass, system: str
) -> list[Skill]:
    if not check.skills:
        return [Skill("anyone", game.mechanic.natural_rating(person, check.attribute), trained=True)]
    crafts = [craft for name in check.skills if game.book.crafts[craft := f"skill-{name}"]]
    return [skills.best_skill(game, person, craft, ship, hull, system, check.attribute) for craft in crafts]


def inspect(
    game: Game, ship: Ship | Offer, hull: ShipClass, party: list[Person], *, thorough: bool
) -> list[Fault]:
    """The hidden faults that the party finds."""
    found = []
    for fault in faults.hidden(game, ship.id):
        row = game.book.faults.get(fault.id)
        if fault.inspected or not row:
            continue
        looks = _looks(game, party, row.checks, ship, hull, fault)
        # Without the skill that makes it Easy, a glance would only waste the fault's one roll.
        if any(thorough or look.easy for look in looks):
            look = max(looks, key=lambda each: game.chance(each.check))
            fault.inspected = True
            total = game.throw(("inspect", ship.id, fault.id), look.check, secret=True).total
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
