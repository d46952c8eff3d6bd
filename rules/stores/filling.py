"""The standing order that fills a ship's tanks and larder in port, and has it skim in downtime."""

from msgspec.structs import replace

from rules.events.books import PurseEmpty
from rules.finance import outlook, purse, regular
from rules.game import Game
from rules.model.calendar import DAY
from rules.model.events import Category
from rules.model.ship import Ship
from rules.stores import consumables, fuel, refuelling


def is_ordered(game: Game) -> bool:
    return game.settings.stores and game.campaign.orders.fill != "off"


def on_arriving(game: Game, ship: Ship) -> None:
    if is_ordered(game):
        _fill_tanks(game, ship)
        _fill_larder(game, ship)


def on_leaving(game: Game, ship: Ship) -> None:
    """For tanks that have been mended since, and a larder that is half empty or would not last the voyage."""
    if is_ordered(game):
        _fill_tanks(game, ship)
        is_half_empty = consumables.days_wanted(game, ship) > consumables.days_left(game, ship)
        if is_half_empty or consumables.shortfall(game, ship):
            _fill_larder(game, ship)


def longest_voyage(game: Game, ship: Ship) -> int:
    """How long the consumables would last if the ship set off now, with all that the order may buy."""
    bought = consumables.days_wanted(game, ship) if is_ordered(game) and ship.in_port() else 0
    return consumables.time_left(game, ship) + bought * DAY


def resupply_if_short(game: Game, ship: Ship) -> None:
    """On downtime's round, a ship that carries too little to reach its next call buys more on the way."""
    if is_ordered(game) and consumables.days_left(game, ship) <= 1:
        _fill_larder(game, ship)


def fuel_on_leaving(game: Game, ship: Ship) -> float:
    """What the tanks would hold if the ship set off now."""
    will_fill = is_ordered(game) and ship.in_port() and _tons_to_buy(game, ship)
    return fuel.capacity(game, ship) if will_fill else fuel.level(game, ship)


def lacks_jump_fuel(game: Game, ship: Ship, parsecs: int = 1) -> str:
    """Why there is not the fuel for a jump from here, if there is not."""
    if not fuel.is_counted(game, ship):
        return ""
    return fuel.shortage(game, ship, parsecs, fuel_on_leaving(game, ship))


def can_keep_fuelled(game: Game, ship: Ship) -> bool:
    """Whether downtime may send the ship out without its tanks running dry at once."""
    if not (ship.stores.tank and fuel.is_counted(game, ship)):
        return True
    return not fuel.is_holed(game, ship) and (is_ordered(game) or not lacks_jump_fuel(game, ship))


def skim_if_short(game: Game, ship: Ship, time: int, *, jumps: bool) -> None:
    """In downtime, skim if the fuel would not last so long. It fits in the day, and takes no roll."""
    if not (ship.stores.tank and is_ordered(game) and ship.place == "space"):
        return
    needed = fuel.for_plant(game, ship, time) + (fuel.for_jump(game, ship, 1) if jumps else 0)
    is_short = fuel.level(game, ship) < min(needed, fuel.capacity(game, ship))
    if is_short and not (fuel.is_holed(game, ship) or refuelling.cannot_skim(ship)):
        refuelling.scoop(game, ship)


def expected_payments(game: Game, span: int) -> list[outlook.Movement]:
    """About what the order would spend, and when, over so much downtime."""
    every = game.campaign.orders.port_every
    if not (is_ordered(game) and regular.keeps_a_purse(game)):
        return []
    end = game.campaign.clock + span + 1
    payments: list[outlook.Movement] = []
    for ship in game.campaign.ships:
        if cost := _cost_of_a_call(game, ship):
            payments += [(at, -cost) for at in outlook.calls_of(game, ship, end, every)]
    return sorted(payments)


def _cost_of_a_call(game: Game, ship: Ship) -> int:
    orders = game.campaign.orders
    in_port = replace(ship, port=orders.port)
    cost = consumables.price(game, in_port, orders.port_every) if consumables.full_days(game, ship) else 0
    if fuel.is_counted(game, ship) and orders.flies:
        under_way = max(orders.port_every - orders.port_days, 0) * DAY
        burned = fuel.for_jump(game, ship, 1) + fuel.for_plant(game, ship, under_way)
        tons = min(burned, fuel.capacity(game, ship))
        cost += refuelling.price(game, in_port, tons, is_refined=_buys_refined(game, orders.port))
    return cost


def _buys_refined(game: Game, port: int) -> bool:
    return game.campaign.orders.fill == "on" and refuelling.ton_price(game, port, is_refined=True) > 0


def _tons_to_buy(game: Game, ship: Ship) -> float:
    if not (ship.stores.tank and fuel.is_counted(game, ship)) or fuel.leak(ship):
        return 0.0
    is_sold = refuelling.ton_price(game, ship.port, is_refined=_buys_refined(game, ship.port))
    return fuel.room(game, ship) if is_sold else 0.0


def _fill_tanks(game: Game, ship: Ship) -> None:
    if tons := _tons_to_buy(game, ship):
        is_refined = _buys_refined(game, ship.port)
        cost = refuelling.price(game, ship, tons, is_refined=is_refined)
        pay(game, ship, cost, refuelling.reason(is_refined=is_refined), "fuel")
        fuel.take_aboard(game, ship, tons, is_refined=is_refined)


def _fill_larder(game: Game, ship: Ship) -> None:
    if days := consumables.days_wanted(game, ship):
        pay(game, ship, consumables.price(game, ship, days), consumables.REASON, "living")
        consumables.take_aboard(game, ship, days)


def pay(game: Game, ship: Ship, cost: int, reason: str, category: Category) -> None:
    """Like a regular sum, it is paid even if it overdraws the purse."""
    if not regular.keeps_a_purse(game):
        return
    before = game.campaign.credits
    purse.enter(game, -cost, reason, ship, category=category)
    if game.campaign.credits < 0 <= before:
        game.tell(PurseEmpty(debt=-game.campaign.credits))
