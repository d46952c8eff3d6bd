"""The roll that holds up the clock."""

from msgspec import Struct

from rules.game import Game
from rules.hazards import breakdowns
from rules.time.pending_rolls import Question


class WorldDice(Struct, frozen=True):
    """Dice to be typed. The command that waits for them may be the GM's secret, and is not here."""

    id: str
    what: str
    dice: str


class WaitingRoll(Struct, frozen=True):
    id: str
    what: str
    prompt: str
    person: int | None
    who: str | None
    skill: str | None
    """None where no roll can help."""
    target: int
    difficulty: str
    chance: float
    can_reduce_load: bool


def rating(game: Game, value: int) -> str:
    return game.mechanic.code(value)


def difficulty(game: Game, target: int) -> str:
    return f"{game.book.difficulty_at(target, game.settings.ladder) or 'target'} {target}"


def world_dice(game: Game) -> WorldDice | None:
    for roll in game.campaign.world_rolls:
        return WorldDice(roll.id, roll.label, f"{roll.count}d{roll.sides}")
    return None


def waiting_roll(game: Game, question: Question) -> WaitingRoll:
    check = question.check
    return WaitingRoll(
        id=question.id,
        what=question.what,
        prompt=str(question),
        person=question.person.id if question.person else None,
        who=question.who if check else None,
        skill=rating(game, check.rating) if check else None,
        target=question.target,
        difficulty=difficulty(game, question.target),
        chance=game.chance(check) if check else 0.0,
        can_reduce_load=bool(question.failing) and not breakdowns.cannot_reduce_load(game, question.ship),
    )
