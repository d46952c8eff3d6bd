"""The used-ship lot and its faults, as text."""

from console.present import phrases
from rules.model.words import Words
from rules.snapshot.lot import FaultFacts, OfferFacts


def lot_text(lot: list[OfferFacts], words: Words) -> str:
    lines = []
    for place, offer in enumerate(lot, 1):
        lines += [
            f"{place}. {offer.name}, {condition(offer)}: {offer.reason}",
            f"   {terms(offer, words)}",
            *(f"   {fault_line(fault, words)}" for fault in offer.faults),
        ]
    return "\n".join(lines)


def condition(offer: OfferFacts) -> str:
    return f"{offer.model}, wear {offer.wear}{', unarmed' * (not offer.armed)}"


def terms(offer: OfferFacts, words: Words) -> str:
    return (
        f"{words.money(offer.asking)}, {offer.discount}% off {words.money(offer.book_price)}; "
        f"{f'{standing}; ' if (standing := dealing(offer, words)) else ''}"
        f"{words.money(offer.deposit)} down, {words.money(offer.monthly)} a month"
    )


def dealing(offer: OfferFacts, words: Words) -> str:
    """How the haggling or the bidding stands."""
    price = words.money(offer.price)
    if not (bidding := offer.bidding):
        return (
            "" if offer.haggled is None else f"haggled to {price}" if offer.haggled else "the price is firm"
        )
    if bidding.won:
        return f"won at {price}"
    return f"{bidding.leader} bids {price}" if bidding.leader else "at auction"


def fault_in_full(fault: FaultFacts, words: Words) -> str:
    return (
        f"{fault.name}, severity {fault.severity}. {fault.symptom} {fault.effect}. "
        f"Parts {words.money(fault.parts)}, and {fault.hours} h of work, "
        f"or {words.money(fault.labour)} more to hire it done."
    )


def faults_text(faults: list[FaultFacts], words: Words) -> str:
    rows = [[fault.code, fault_line(fault, words)] for fault in faults]
    return phrases.table(rows) or "No faults are known."


def fault_line(fault: FaultFacts, words: Words) -> str:
    hidden, parts = "" if fault.known else "[hidden] ", words.money(fault.parts)
    return f"{hidden}{fault.name}, severity {fault.severity}, parts {parts}. {fault.effect}"
