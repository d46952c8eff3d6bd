"""Looking a ship over. Each fault gets one secret roll, by whoever has the best chance."""

from msgspec import Struct

from rules import faults, skills
from rules.calendar import HOUR
from rules.checks import EASY
from rules.game import Game
from rules.rulebook import InspectionCheck
from rules.state import Fault, Person, ShipClass

WALK_THROUGH, THOROUGH = 30, 4 * HOUR


class Look(Struct, frozen=True):
    person: Person
    rating: int
    target: int


def best_look(game: Game, party: list[Person], checks: list[InspectionCheck], hull: ShipClass) -> Look | None:
    looks = [
        Look(person, rating, game.target(check.step))
        for person in party
        for check in checks
        for rating in _ratings(game, person, check, hull)
    ]
    return max(looks, key=lambda look: game.chance(look.rating, look.target), default=None)


def _ratings(game: Game, person: Person, check: InspectionCheck, hull: ShipClass) -> list[int]:
    if not check.skills:
        return [skills.natural_rating(game, person, check.attribute)]
    crafts = [craft for name in check.skills if game.book.crafts[craft := f"skill-{name}"]]
    return [skills.best_skill(game, person, craft, hull, check.attribute).rating for craft in crafts]


def inspect(game: Game, ship_id: int, hull: ShipClass, party: list[Person], *, thorough: bool) -> list[Fault]:
    """The hidden faults that the party finds."""
    found = []
    for fault in faults.hidden(game, ship_id):
        row = game.book.faults.get(fault.id)
        if fault.inspected or not row or not (thorough or any(each.step <= EASY for each in row.checks)):
            continue
        if look := best_look(game, party, row.checks, hull):
            fault.inspected = True
            total = game.check(("inspect", ship_id, fault.id), look.rating).total
            dice = f"{look.person.name} {total} vs {look.target}"
            game.confide(
                f"secret_roll.{'found' if total >= look.target else 'missed'}", None, dice, name=fault.name
            )
            if total >= look.target:
                found.append(fault)
    return found
