"""The used-ship lot and its faults, as reports."""

from msgspec import to_builtins
from msgspec.structs import asdict

from console.present.lot import faults_text, lot_text
from console.verbs.seat import Report, Seat, Tool
from console.verbs.stepping import take
from rules.base.refusal import Refusal
from rules.commands.market import DrawLot


class Market(Tool, DrawLot):
    """Draw a new lot of used ships at a --port of this class. With no --port, show the present lot.

    Merchant ships need a class A or B port. --navy is the GM's word for the buyer's standing.
    """

    port: str = ""

    def perform(self, seat: Seat) -> Report:
        if not self.port and self != Market():
            raise Refusal("To draw a lot, say which class of port, as in `market --port A`.")
        drawn = take(seat, DrawLot(**asdict(self))) if self.port else None
        lot = seat.view.snapshot.lot
        text = "\n".join(filter(None, [drawn.text if drawn else "", lot_text(lot, seat.view.snapshot.words)]))
        return Report(
            text or "The lot is empty. Draw one with `market --port A`.",
            to_builtins(lot),
            wrote=bool(drawn),
            taken=drawn.taken if drawn else None,
        )


class ListFaults(Tool):
    """List a ship's known faults, and with --gm its hidden ones."""

    ship: str | None = None

    def perform(self, seat: Seat) -> Report:
        faults = seat.view.snapshot.faults_of(self.ship)
        return Report(faults_text(faults, seat.view.snapshot.words), to_builtins(faults))
