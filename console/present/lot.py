"""The used-ship lot and its faults, as text."""

from console.present import phrases
from rules.base.money import credits
from rules.snapshot.lot import FaultFacts, OfferFacts


def lot_text(lot: list[OfferFacts]) -> str:
    lines = []
    for place, offer in enumerate(lot, 1):
        lines += [
            f"{place}. {offer.name}, {offer.model}, "
            f"wear {offer.wear}{', unarmed' * (not offer.armed)}: {offer.reason}",
            f"   {credits(offer.price)}, {offer.discount}% off {credits(offer.book_price)}; "
            f"{credits(offer.deposit)} down, {credits(offer.monthly)} a month",
            *(f"   {_fault_line(fault)}" for fault in offer.faults),
        ]
    return "\n".join(lines)


def faults_text(faults: list[FaultFacts]) -> str:
    return phrases.table([[fault.code, _fault_line(fault)] for fault in faults]) or "No faults are known."


def _fault_line(fault: FaultFacts) -> str:
    hidden = "" if fault.known else "[hidden] "
    return f"{hidden}{fault.name}, severity {fault.severity}, parts {credits(fault.parts)}. {fault.effect}"
