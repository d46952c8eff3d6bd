"""What a ship on the lot costs now, and how that would be paid."""

import re

from msgspec import Struct

from rules.base import limits
from rules.base.money import parse_credits, percent
from rules.base.refusal import Refusal
from rules.base.text import counted, quoted
from rules.finance import mortgage
from rules.game import Game
from rules.model.deal import Deal, DealRules
from rules.model.offer import Offer

_LEAST_BARE_SUM = 1000


class Terms(Struct, frozen=True):
    price: int
    shares: int
    """How many were counted. None are, where they were given as a sum."""
    traded: int
    """The worth of the shares and the trade-in."""
    down: int
    due: int
    """What leaves the purse today."""
    loan: int
    monthly: int


def rules_of(game: Game) -> DealRules:
    return game.book.section("deals", DealRules)


def share_value(game: Game) -> int:
    return rules_of(game).share


def deal_on(game: Game, offer: Offer) -> Deal:
    """To be read. `open_deal` gives one to change."""
    return game.campaign.deals.get(offer.id) or Deal()


def open_deal(game: Game, offer: Offer) -> Deal:
    return game.campaign.deals.setdefault(offer.id, Deal())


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


def typed_terms(
    game: Game, offer: Offer, price: str | None, shares: str, trade_in: str, cash: bool = False
) -> Terms:
    """The terms at whatever has been typed. What is left blank is the going price, and what was pledged."""
    agreed = parse_credits(price) if price else price_of(game, offer)
    count, worth = read_shares(game, shares or "0")
    traded = (worth + parse_credits(trade_in or "0")) or deal_on(game, offer).pledged
    down = max(agreed if cash else mortgage.deposit(agreed), min(traded, agreed))
    return Terms(
        agreed, count, traded, down, max(down - traded, 0), agreed - down, mortgage.payment_on(agreed, down)
    )


def spare_shares(game: Game, agreed: Terms) -> str:
    """Why these terms would throw shares away, if they would."""
    spare = min((agreed.traded - agreed.price) // share_value(game), agreed.shares)
    return f"That is {counted(spare, 'share')} more than the ship costs." if spare > 0 else ""
