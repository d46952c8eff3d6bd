"""What a dealer would give for a ship. Hidden faults do not count, or the price would betray them."""

from msgspec import Struct

from rules.base.money import percent
from rules.finance import mortgage
from rules.game import Game
from rules.hazards import faults
from rules.model.ship import Ship
from rules.port.dealing import terms
from rules.ship import ships, upkeep
from rules.work import yard


class Valuation(Struct, frozen=True):
    price: int
    sound: int
    """With its wear, but no damage or faults."""
    damage: int
    faults: int


def valuation(game: Game, ship: Ship) -> Valuation:
    rules = terms.rules_of(game)
    rates = {"none": 0, "light": rules.light_damage, "heavy": rules.heavy_damage, "severe": 100}
    sound = percent(yard.likely_worth(ship), rules.dealer_pays)
    damage = sum(
        # A jury-rig is no repair in a dealer's eyes.
        percent(
            ships.system_price(ship, system),
            max(rates[system.damage], rates["light"] * system.light_rig, rates["heavy"] * system.heavy_rig),
        )
        for system in ship.systems
    )
    damage = percent(damage, rules.dealer_pays)
    mending = sum(faults.hire_cost(game, each) + (0 if each.paid else each.quote) for each in ship.faults)
    return Valuation(max(sound - damage - mending, percent(ship.price, rules.scrap)), sound, damage, mending)


def in_words(game: Game, ship: Ship) -> str:
    worth, money = valuation(game, ship), game.book.money
    costs = {"damage": worth.damage, "known faults": worth.faults}
    less = " and ".join(f"{money(cost)} for {what}" for what, cost in costs.items() if cost)
    wear = f"at wear {upkeep.wear(ship)}"
    why = f": {money(worth.sound)} {wear}, less {less}" if less else f", {wear}"
    scrap = " That is its price as scrap." * (worth.price > worth.sound - worth.damage - worth.faults)
    owed = f" The mortgage takes {money(mortgage.payoff(ship.mortgage))}." if ship.mortgage else ""
    return f"A dealer would give {money(worth.price)} for {ship.name}{why}.{scrap}{owed}"
