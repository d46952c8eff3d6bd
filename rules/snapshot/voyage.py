"""Where a ship is bound, and how far it has to go."""

from msgspec import Struct

from rules.game import Game
from rules.model.ship import Ship
from rules.port import places, voyages


class VoyageFacts(Struct, frozen=True, kw_only=True):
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
    on_backup: bool


class PlaceFacts(Struct, frozen=True):
    name: str
    port: str
    route: int | None
    """The minutes from here, on a ×1 drive, where that is remembered."""


class JumpFacts(Struct, frozen=True):
    """What a jump from here would be like."""

    usual: int
    """Minutes, before the multiplier."""
    multiplier: float
    places: list[PlaceFacts]
    """The latest first."""


def _port(game: Game, port: int | None) -> str:
    return "" if port is None else game.book.port_name(port)


def jump_facts(game: Game, ship: Ship) -> JumpFacts:
    known = [
        PlaceFacts(each.name, _port(game, each.port), places.route(game, ship.at, each.name))
        for each in game.campaign.places
    ]
    return JumpFacts(voyages.average_time(game), voyages.multiplier(game, ship), known)


def voyage_facts(game: Game, ship: Ship) -> VoyageFacts | None:
    if not (voyage := ship.voyage):
        return None
    now = game.campaign.clock
    arrives = voyage.arrives
    left = voyages.time_for(voyage.left, voyages.multiplier(game, ship)) if arrives is None else arrives - now
    return VoyageFacts(
        destination=voyage.bound_for,
        origin=voyage.origin,
        port=_port(game, voyage.port),
        arrives=arrives,
        left=left,
        done=max(1 - voyage.way_left(now) / voyage.route, 0.0),
        routine=voyage.routine,
        on_backup=voyages.is_on_backup(ship),
    )
