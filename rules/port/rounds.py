"""Where a ship goes in downtime: a call at a port every so many days, and the jump that leads to it.

All of it goes by the date and the ship's state at dawn, so it does not matter how time is cut up.
"""

from msgspec.structs import replace

from rules.events.voyages import PutInForAir
from rules.game import Game
from rules.model.calendar import DAY
from rules.model.ship import Ship
from rules.model.voyage import Voyage
from rules.port import air, towing, travel, voyages
from rules.ship import condition
from rules.stores import filling, fuel


def follow(game: Game, ship: Ship, *, fly: bool) -> None:
    """Move a ship on at a dawn of downtime. A voyage comes first, and a berthed ship moves only to `fly`."""
    orders = game.campaign.orders
    voyage = ship.voyage
    if orders.port_every and ship.stores.larder and _is_on_the_round(ship):
        filling.resupply_if_short(game, ship)
    if not ship.in_service or (voyage and voyage.arrives is not None):
        return
    if ship.is_berthed and not fly:
        return
    filling.skim_if_short(game, ship, fuel.WARNING + DAY, jumps=False)
    if voyage and not voyage.routine and _can_jump(ship):
        voyages.set_off(game, ship, voyage)
    elif orders.port_every:
        _keep_the_round(game, ship, game.campaign.clock // DAY % orders.port_every)
    elif orders.flies and ship.place == "jump":
        travel.go(game, ship, "space")


def berthed(game: Game) -> list[Ship]:
    """The ships that stay where they are unless they are told to fly."""
    return [ship for ship in game.campaign.ships if ship.in_service and ship.is_berthed]


def as_ordered(game: Game, port_every: int, *, fly: bool) -> Game:
    """The game as a skip on these terms would find it, only to be looked at."""
    campaign = game.campaign
    ships = [replace(ship, calling=True) if fly and ship.is_berthed else ship for ship in campaign.ships]
    orders = replace(campaign.orders, port_every=port_every)
    return Game(replace(campaign, ships=ships, orders=orders))


def as_it_will_lie(game: Game, ship: Ship, *, fly: bool) -> Game:
    """The game to estimate a skip by, with no port calls for a ship that will stay in its berth."""
    return as_ordered(game, 0, fly=False) if ship.is_berthed and not fly else game


def _keep_the_round(game: Game, ship: Ship, day: int) -> None:
    orders = game.campaign.orders
    if ship.place != "port":
        _make_for_port(game, ship, call_is_due=day == 0)
    if day < orders.port_days:
        return
    if ship.place in ("port", "ground") and _can_set_out(game, ship):
        travel.go(game, ship, "space")
    days_left = orders.port_every - day
    is_free = orders.flies and ship.place == "space"
    rules = voyages.rules_of(game)
    if is_free and days_left <= rules.round_days and _can_jump(ship):
        way = max(days_left, rules.least_round_days) * DAY
        filling.skim_if_short(game, ship, way, jumps=True)
        if filling.lacks_jump_fuel(game, ship):
            return
        leg = ship.voyage or Voyage(
            destination="the next port", port=orders.port, origin=ship.at, route=way, left=way, routine=True
        )
        voyages.set_off(game, ship, leg, game.campaign.clock + way)


def _make_for_port(game: Game, ship: Ship, *, call_is_due: bool) -> None:
    port = game.campaign.orders.port
    if condition.cannot(ship, "fly"):
        if call_is_due and ship.place == "jump":
            travel.go(game, ship, "space")
        towing.consider(game, ship, call_is_due=call_is_due)
    elif call_is_due:
        travel.go(game, ship, "port", port)
        ship.calling = True
    elif ship.place == "space" and air.is_short(game, ship):
        travel.go(game, ship, "port", port, distress=PutInForAir)
        ship.calling = True


def _can_set_out(game: Game, ship: Ship) -> bool:
    """Whether the ship is fit for the round, has someone to fly it, and has no hired hands at work."""
    needs = ("fly", "air", "jump") if game.campaign.orders.flies else ("fly", "air")
    if any(condition.cannot(ship, ability) for ability in needs) or travel.hired_time(game, ship):
        return False
    if not filling.can_keep_fuelled(game, ship):
        return False
    return bool(game.aboard(ship)) or not game.is_crewed(ship)


def _is_on_the_round(ship: Ship) -> bool:
    """Whether the ship is between calls, on no voyage of the GM's, and able to fly."""
    is_under_way = ship.in_service and ship.place in ("space", "jump")
    is_free = not ship.voyage or ship.voyage.routine
    return is_under_way and is_free and not condition.cannot(ship, "fly")


def _can_jump(ship: Ship) -> bool:
    is_held = ship.trouble or any(condition.cannot(ship, ability) for ability in ("fly", "air", "jump"))
    return not is_held and condition.drive_in_use(ship) is not None
