"""Sentences about a ship that the reports and the exports share."""

from rules.base.chance import percentage
from rules.snapshot import Snapshot
from rules.snapshot.ship import ShipFacts


def foolproof(snapshot: Snapshot, ship: ShipFacts) -> str:
    but = " but those of jumps, fights and burns" if snapshot.now.settings.pace == "story" else ""
    return f"{ship.upkeep.foolproof_hours:,} h a week would stop all breakdowns{but}"


def spares_left(ship: ShipFacts) -> str:
    stores = ship.stores
    used = f"{stores.cache_used} used up" if stores.cache_used else "full"
    return f"Spares: {used}, {percentage(stores.in_stock)} chance to have what a job needs"
