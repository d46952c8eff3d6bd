"""What is being counted down to."""

from msgspec import Struct

from rules.game import Game
from rules.model.campaign import Deadline
from rules.work import countdowns


class CountdownFacts(Struct, frozen=True):
    label: str
    at: int
    secret: bool
    ship: str | None
    """The ship's name, where a rule runs it."""
    title: str
    """The label, with the ship's name if that is not the one in view."""


def countdown_facts(game: Game) -> list[CountdownFacts]:
    """Soonest first."""

    def facts(each: Deadline, secret: bool) -> CountdownFacts:
        ship = next((ship.name for ship in game.campaign.ships if ship.id == each.ship), None)
        title = f"{ship}: {each.label}" if ship and each.ship != game.campaign.current else each.label
        return CountdownFacts(each.label, each.at, secret, ship, title)

    public = [facts(each, False) for each in game.campaign.countdowns]
    return sorted(
        [*public, *(facts(each, True) for each in countdowns.secret(game))], key=lambda each: each.at
    )
