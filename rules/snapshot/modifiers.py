"""The modifiers that stand, as a viewer is shown them."""

from msgspec import Struct

from rules.game import Game
from rules.model.modifier import Bearer
from rules.model.tables.checks import ALL_ROLLS
from rules.work.modifiers import bearer_name, penalties, spell


class ModifierFacts(Struct, frozen=True):
    number: int | None
    """None for one that a fault or an extra result brings, which goes when that is mended."""
    on: Bearer
    who: str
    amount: str
    reason: str
    rolls: str
    until: int | None


def modifier_facts(game: Game) -> list[ModifierFacts]:
    given = [
        ModifierFacts(number, each.on, who, spell(game, each.amount), each.reason, ALL_ROLLS, each.until)
        for number, each in enumerate(game.campaign.modifiers, 1)
        if (who := bearer_name(game, each))
    ]
    return given + [
        ModifierFacts(None, "ship", ship.name, spell(game, penalty.amount), penalty.name, rolls, None)
        for ship in game.campaign.ships
        for penalty, rolls in penalties(game, ship)
    ]
