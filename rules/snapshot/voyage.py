"""Where a ship is bound, and how far it has to go."""

from msgspec import Struct

from rules.game import Game
from rules.model.ship import Ship
from rules.port import voyages


class VoyageFacts(Struct, frozen=True):
    destination: str
    origin: str
    port: str
    """Its class, or empty for bare ground."""
    arrives: int | None
    """None while the ship has dropped out."""
    left: int
    """Minutes to go. After dropping out, on the drive that it would go on with."""
    done: float
    routine: bool


def voyage_facts(game: Game, ship: Ship) -> VoyageFacts | None:
    if not (voyage := ship.voyage):
        return None
    now, arrives = game.campaign.clock, voyage.arrives
    return VoyageFacts(
        voyage.destination,
        voyage.origin,
        "" if voyage.port is None else game.book.port_name(voyage.port),
        arrives,
        voyages.time_for(voyage.left, voyages.multiplier(game, ship)) if arrives is None else arrives - now,
        max(1 - voyage.way_left(now) / voyage.route, 0.0),
        voyage.routine,
    )
