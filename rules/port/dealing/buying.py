"""Taking a ship off the lot and into the fleet."""

from rules.finance import mortgage, purse
from rules.game import Game
from rules.hazards import faults
from rules.model.offer import Offer
from rules.model.ship import Ship
from rules.port import market
from rules.port.dealing.terms import Terms, take_off_lot
from rules.ship import ships


def buy(game: Game, offer: Offer, name: str, terms: Terms, *, cash: bool, order: int) -> Ship:
    ship = ships.build(game, offer.id, market.preset_of(game, offer), name, offer.wear, market._lacks(offer))
    ship.price, ship.place, ship.port = offer.book_price, "port", offer.port
    ship.overhaul_due, ship.order = game.campaign.clock, order
    purse.spend(game, terms.due, f"{'Price of' if cash else 'Deposit on'} {name}", ship, category="purchase")
    take_off_lot(game, offer, bought=True)
    game.tell("bought.auction" if offer.auction else "bought", ship, price=terms.price, traded=terms.traded)
    ships.commission(game, ship)
    if terms.loan:
        mortgage.take_out(game, ship, terms.price, terms.down)
    for fault in offer.faults:
        faults.take_on(game, ship, fault)
    return ship
