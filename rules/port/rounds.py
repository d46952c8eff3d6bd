"""Where a ship goes in downtime: a call at a port every so many days, and the jump that leads to it."""

from rules.game import Game
from rules.model.calendar import DAY
from rules.model.ship import Ship
from rules.model.voyage import Voyage
from rules.port import travel, voyages
from rules.ship import condition


def follow(game: Game, ship: Ship) -> None:
    """At each dawn of downtime. A voyage that is under way is finished first."""
    orders, voyage = game.campaign.orders, ship.voyage
    if not ship.in_service or (voyage and voyage.arrives is not None):
        return
    if voyage and not voyage.routine and _can_jump(ship):
        voyages.set_off(game, ship, voyage)
    elif orders.port_every:
        _keep_the_round(game, ship, game.campaign.clock // DAY % orders.port_every)
    elif orders.flies and ship.place == "jump":
        travel.go(game, ship, "space")


def _keep_the_round(game: Game, ship: Ship, day: int) -> None:
    orders = game.campaign.orders
    if day == 0 and ship.place != "port":
        travel.go(game, ship, "port", orders.port)
        ship.calling = True
    if day < orders.port_days:
        return
    sets_out = orders.flies and ship.place in ("port", "ground") and not _is_kept(game, ship)
    if (ship.calling or sets_out) and not condition.cannot(ship, "fly"):
        travel.go(game, ship, "space")
    days_left = orders.port_every - day
    is_free = orders.flies and ship.place == "space"
    if is_free and days_left <= voyages.rules_of(game).round_days and _can_jump(ship):
        way = days_left * DAY
        leg = ship.voyage or Voyage("the next port", orders.port, ship.at, way, way, routine=True)
        voyages.set_off(game, ship, leg, game.campaign.clock + way)


def _is_kept(game: Game, ship: Ship) -> bool:
    """By hired hands at work, or for want of anyone to fly it."""
    return bool(travel.hired_time(game, ship)) or (game.is_crewed(ship) and not game.aboard(ship))


def _can_jump(ship: Ship) -> bool:
    is_held = ship.trouble or condition.cannot(ship, "fly") or condition.cannot(ship, "jump")
    return not is_held and condition.drive_in_use(ship) is not None
