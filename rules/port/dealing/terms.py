"""What a ship on the lot costs now, and how that would be paid."""

import re

from msgspec import Struct

from rules import lookup
from rules.base import limits
from rules.base.money import parse_credits, percent
from rules.base.refusal import Refusal
from rules.base.text import counted, quoted
from rules.events.lot import LotLeft
from rules.finance import mortgage
from rules.game import Game
from rules.model import calendar
from rules.model.deal import Deal
from rules.model.offer import Offer
from rules.model.ship import Ship
from rules.port.dealing import selling

_LEAST_BARE_SUM = 1000


class Backing(Struct, frozen=True):
    """What is put toward a ship in place of money."""

    worth: int = 0
    """The worth of the shares, and of any trade-in that is only a sum."""
    ship: int | None = None
    """The id of a ship that is traded in."""
    allowance: int | None = None
    """What is allowed for her, if not the dealer's own price."""


class Terms(Struct, frozen=True):
    price: int
    shares: int
    """How many ship shares were counted. None are, where they were given as a sum."""
    traded: int
    """The worth of the shares and the trade-in, less what is owed on a ship that is traded."""
    down: int
    due: int
    """What leaves the purse today. It is below 0 where a ship is traded for a cheaper one."""
    loan: int
    monthly: int
    backing: Backing
    handed_over: str
    """The name of the ship that is traded, if one is."""


def share_value(game: Game) -> int:
    return selling.rules_of(game).share


def deal_on(game: Game, offer: Offer) -> Deal:
    """How the bargaining over an offer stands, only to be read. `open_deal` gives one to change."""
    return game.campaign.deals.get(offer.id) or Deal()


def open_deal(game: Game, offer: Offer) -> Deal:
    return game.campaign.deals.setdefault(offer.id, Deal())


def leave_lot_behind(game: Game) -> None:
    """As a ship jumps. A lot under a week old may have been drawn for the port ahead, and so it stays."""
    campaign = game.campaign
    week_ago = campaign.clock - calendar.week(game.settings)
    old = [each for each in campaign.lot if each.drawn is not None and each.drawn <= week_ago]
    gone = [each for each in old if not (each.prepared or deal_on(game, each).won)]
    for offer in gone:
        take_off_lot(game, offer)
    if gone:
        game.tell(LotLeft(count=len(gone)))


def take_off_lot(game: Game, offer: Offer, *, bought: bool = False) -> None:
    """A ship that is bought keeps its hidden faults."""
    campaign = game.campaign
    campaign.lot.remove(offer)
    campaign.deals.pop(offer.id, None)
    campaign.secrets.limits.pop(offer.id, None)
    if not bought:
        campaign.secrets.faults.pop(offer.id, None)


def price_of(game: Game, offer: Offer) -> int:
    """The standing bid, or the asking price less what haggling took off."""
    deal = deal_on(game, offer)
    return (deal.bid or offer.price) if offer.auction else percent(offer.price, 100 - (deal.off or 0))


def read_shares(game: Game, text: str) -> tuple[int, int]:
    """How many shares, and their worth. A bare number under 100 is a count, and from 1,000 a sum."""
    if match := re.fullmatch(r"([0-9]{1,2})|([0-9]{1,4}) ?shares?", text.strip().lower()):
        count = int(match[1] or match[2])
        return count, limits.within("The shares' worth", count * share_value(game), 0, limits.CREDITS)
    worth = parse_credits(text)
    if 0 < worth < _LEAST_BARE_SUM and "cr" not in text.lower():
        raise Refusal(f'{quoted(text)} could be shares or credits. Write "{worth} shares" or {worth}cr.')
    return 0, worth


def _read_trade_in(game: Game, text: str, shares: int) -> Backing:
    """A sum, a ship's name, or as in "Heron for MCr3"."""
    names = {ship.name.casefold() for ship in game.campaign.ships}
    name, _, allowance = text.rpartition(" for ")
    if name and text.casefold() not in names:
        return Backing(shares, lookup.ship(game, name).id, parse_credits(allowance))
    if text.casefold() not in names and re.match(r"(?i)(?:[kmg]?cr)?[-. ]*[0-9]", text):
        return Backing(shares + parse_credits(text))
    return Backing(shares, lookup.ship(game, text).id)


def typed_terms(
    game: Game, offer: Offer, price: str | None, shares: str, trade_in: str, cash: bool = False
) -> Terms:
    """The terms at whatever has been typed. What is left blank is the going price, and what was pledged."""
    agreed = parse_credits(price) if price else price_of(game, offer)
    count, worth = read_shares(game, shares or "0")
    backing = _read_trade_in(game, trade_in.strip() or "0", worth)
    if backing == Backing():
        deal = deal_on(game, offer)
        backing = Backing(deal.pledged, deal.pledged_ship, deal.allowance)
    old = next((ship for ship in game.campaign.ships if ship.id == backing.ship), None)
    equity = _equity(game, old, backing.allowance) if old else 0
    traded = backing.worth + equity
    down = max(agreed if cash else mortgage.deposit(game, agreed), min(traded, agreed))
    return Terms(
        price=agreed,
        shares=count,
        traded=traded,
        down=down,
        due=max(down - backing.worth, 0) - equity,  # only a ship brings change
        loan=agreed - down,
        monthly=mortgage.payment_on(game, agreed, down),
        backing=backing,
        handed_over=old.name if old else "",
    )


def _equity(game: Game, ship: Ship, allowance: int | None) -> int:
    """What is left of a ship's price once her mortgage is paid off."""
    price = selling.valuation(game, ship).price if allowance is None else allowance
    return price - (mortgage.payoff(ship.mortgage) if ship.mortgage else 0)


def spare_shares(game: Game, agreed: Terms) -> str:
    """Why these terms would throw shares away, if they would."""
    spare = min((agreed.backing.worth - agreed.price) // share_value(game), agreed.shares)
    return f"That is {counted(spare, 'share')} more than the ship costs." if spare > 0 else ""
