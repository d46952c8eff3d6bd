"""Jumping to a named place."""

from rules.base.refusal import Refusal
from rules.base.text import parse_name
from rules.commands import Command
from rules.game import Game
from rules.model import calendar
from rules.model.ship import STANDARD, Ship
from rules.model.voyage import Voyage
from rules.port import travel, voyages


class Jump(Command):
    """Jump to a place, and berth there when the time is up. With no place, go on after dropping out.

    --takes is the time of the jump, before any multiplier of the drive. --port is the class of the port
    there. A place is remembered with its port.
    """

    destination: str = ""
    takes: str | None = None
    port: str | None = None

    def run(self, game: Game) -> None:
        ship = game.ship
        if ship.place == "jump":
            raise Refusal(f"{ship.name} is already {travel.whereabouts(game, ship)}.")
        voyage = self._voyage(game, ship)
        travel.check_can_leave(game, ship, "jump")
        voyages.set_off(game, ship, voyage)

    def _voyage(self, game: Game, ship: Ship) -> Voyage:
        if not self.destination.strip():
            if not ship.voyage:
                raise Refusal("Say where to, as in `jump Tessaly`.")
            return ship.voyage
        port = STANDARD if self.port is None else game.book.port_named(self.port)
        way = (
            calendar.parse_hours(self.takes, game.settings) if self.takes else voyages.usual_time(game, ship)
        )
        return Voyage(parse_name(self.destination), port, ship.at, way, way)
