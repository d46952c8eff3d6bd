"""A ship that is for sale, as it is saved."""

from typing import Literal

from rules.model.record import Record
from rules.model.ship import Fault, Port, Wear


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
