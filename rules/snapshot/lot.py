"""The used-ship lot, and the faults that this viewer knows of."""

from msgspec import Struct

from rules.finance import mortgage
from rules.game import Game
from rules.hazards import faults
from rules.model.offer import Offer
from rules.model.ship import Ship


class FaultFacts(Struct, frozen=True):
    code: str
    name: str
    severity: int
    system: str
    symptom: str
    effect: str
    parts: int
    """What its parts cost."""
    known: bool
    """False for one that only the GM sees."""


class OfferFacts(Struct, frozen=True):
    name: str
    model: str
    origin: str
    reason: str
    book_price: int
    discount: int
    price: int
    wear: int
    armed: bool
    auction: bool
    deposit: int
    monthly: int
    faults: list[FaultFacts]


def fault_facts(game: Game, ship: Ship | Offer) -> list[FaultFacts]:
    return [
        FaultFacts(
            each.code, each.name, each.severity, each.system, each.symptom, each.effect, each.quote, known
        )
        for known, found in ((True, ship.faults), (False, faults.hidden(game, ship.id)))
        for each in found
    ]


def offer_facts(game: Game, offer: Offer) -> OfferFacts:
    return OfferFacts(
        name=offer.name,
        model=offer.model,
        origin=offer.origin,
        reason=offer.reason,
        book_price=offer.book_price,
        discount=offer.discount,
        price=offer.price,
        wear=offer.wear,
        armed=offer.armed,
        auction=offer.auction,
        deposit=mortgage.deposit(offer.price),
        monthly=mortgage.monthly(offer.price),
        faults=fault_facts(game, offer),
    )
