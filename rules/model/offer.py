"""A ship that is for sale, as it is saved."""

from typing import Literal

from rules.model.record import Record
from rules.model.ship import Fault, Port, Ship, Wear


class Offer(Record):
    """A ship on the lot. It keeps its id when it is bought, and so its hidden faults."""

    id: int
    name: str
    preset: str
    model: str
    origin: str
    reason: str
    book_price: int
    discount: int
    price: int
    wear: Wear
    port: Port
    armed: bool
    auction: bool = False
    inspection: Literal["none", "walk-through", "thorough"] = "none"
    faults: list[Fault] = []
    test_flown: bool = False
    drawn: int | None = None
    """When it came on the lot. One that was prepared, or saved by an older release, does not say."""
    prepared: bool = False
    """The GM's own, which stays when a new lot is drawn."""
    imported: Ship | None = None
    """Its systems, figures and damage, if they come from a sheet and not from the preset."""
