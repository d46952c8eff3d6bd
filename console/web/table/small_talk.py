"""What the ship says when nothing is happening. Every line is true of her just now."""

from collections.abc import Iterator

from rules.base.chance import percentage
from rules.base.text import capital
from rules.model import calendar
from rules.snapshot import Snapshot
from rules.snapshot.ship import ShipFacts

_BY_WEAR = (
    (6, "Most of me is original. That is the trouble."),
    (4, "That noise is normal. Tell me if it stops."),
    (2, "A few scratches, and a story for each. Nothing to report."),
    (0, "Everything still fits where the drawings say. Enjoy it."),
)
"""From each point of wear up."""
_BY_PLACE = {
    "port": "The ship in the next berth has had new paint. I had not noticed.",
    "ground": "I can feel my own weight. I never know where to put it.",
    "space": "Nothing out there for a long way. I have checked twice.",
    "jump": "Do not stare out of the windows. It never helps.",
}


def lines(snapshot: Snapshot, ship: ShipFacts) -> list[str]:
    mood = next(line for least, line in _BY_WEAR if ship.wear >= least)
    return [*_complaints(snapshot, ship), mood, *_musings(snapshot, ship), _BY_PLACE[ship.place]]


def _complaints(snapshot: Snapshot, ship: ShipFacts) -> Iterator[str]:
    if ship.upkeep.neglected and ship.in_service:
        yield "Nobody is looking after me. I am keeping a list."
    if ship.overhaul_due <= snapshot.now.clock:
        yield "My overhaul is due. I will not go on about it. Much."
    for system in ship.ailing:
        if system.state == "rigged":
            yield f"About that rig on {system.name}. Somebody did say it was temporary."
    yield from (fault.symptom for fault in ship.faults if fault.symptom)


def _musings(snapshot: Snapshot, ship: ShipFacts) -> Iterator[str]:
    if voyage := ship.voyage:
        left = calendar.span(max(voyage.left, 1))
        yield f"{capital(voyage.destination)} is {left} off. Asking will not shorten it."
    for system in ship.next_in_trouble[:1]:
        odds = percentage(system.next_in_trouble)
        yield f"If anything goes next, my money is on {system.name}. I make it {odds}."
    if load := ship.hold.next_stop:
        yield f"I have not forgotten what is bound for {load.to}. Have you?"
    if ship.loan and ship.loan.payments_left:
        yield f"The bank wants {snapshot.money(ship.loan.monthly)} a month for me. I try to be worth it."
    if ship.overhaul_due > snapshot.now.clock:
        yield f"My overhaul is in {calendar.span(ship.overhaul_due - snapshot.now.clock)}. Not that I count."
