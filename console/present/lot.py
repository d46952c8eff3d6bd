"""The used-ship lot and its faults, as text."""

from console.present import phrases
from rules.model.words import Words
from rules.snapshot.lot import FaultFacts, OfferFacts


def lot_text(lot: list[OfferFacts], words: Words) -> str:
    lines = []
    for place, offer in enumerate(lot, 1):
        lines += [
            f"{place}. {offer.name}, {offer.model}, "
            f"wear {offer.wear}{', unarmed' * (not offer.armed)}: {offer.reason}",
            f"   {words.money(offer.price)}, {offer.discount}% off {words.money(offer.book_price)}; "
            f"{words.money(offer.deposit)} down, {words.money(offer.monthly)} a month",
            *(f"   {_fault_line(fault, words)}" for fault in offer.faults),
        ]
    return "\n".join(lines)


def faults_text(faults: list[FaultFacts], words: Words) -> str:
    rows = [[fault.code, _fault_line(fault, words)] for fault in faults]
    return phrases.table(rows) or "No faults are known."


def _fault_line(fault: FaultFacts, words: Words) -> str:
    hidden, parts = "" if fault.known else "[hidden] ", words.money(fault.parts)
    return f"{hidden}{fault.name}, severity {fault.severity}, parts {parts}. {fault.effect}"
