"""The used-ship lot and its faults, in the shell."""

from typing import Any

from console.cli.shell import Report, Shell, Tool
from console.present import phrases
from rules import lookup
from rules.base.money import credits
from rules.base.refusal import Refusal
from rules.commands.market import DrawLot
from rules.finance import mortgage
from rules.hazards import faults
from rules.model.offer import Offer
from rules.model.ship import Fault, Ship
from rules.view import View


def _faults(view: View, ship: Ship | Offer) -> list[tuple[Fault, bool]]:
    return [(each, True) for each in ship.faults] + [
        (each, False) for each in faults.hidden(view.game, ship.id)
    ]


def _fault_data(fault: Fault, known: bool) -> dict[str, Any]:
    keys = ("code", "name", "severity", "system", "symptom", "effect")
    return {key: getattr(fault, key) for key in keys} | {"parts": fault.quote, "known": known}


def _fault_line(fault: Fault, known: bool) -> str:
    hidden = "" if known else "[hidden] "
    return f"{hidden}{fault.name}, severity {fault.severity}, parts {credits(fault.quote)}. {fault.effect}"


class Market(Tool):
    """Draw a new lot of used ships at a --port of this class. With no --port, show the present lot.

    Merchant ships need a class A or B port. --navy is the GM's word for the buyer's standing.
    """

    port: str | None = None
    count: int | None = None
    scout_base: bool = False
    mining: bool = False
    navy: bool = False
    auction: bool = False

    def perform(self, shell: Shell) -> Report:
        lines, told = [], None
        if self.port is not None:
            draw = DrawLot(self.port, self.count, self.scout_base, self.mining, self.navy, self.auction)
            drawn = shell.do(draw)
            lines, told = [drawn.text], drawn.told
        elif self != Market():
            raise Refusal("To draw a lot, say which class of port, as in `market --port A`.")
        view = shell.view
        data = [self._offer_data(view, offer) for offer in view.campaign.lot]
        for place, (offer, each) in enumerate(zip(view.campaign.lot, data, strict=True), 1):
            lines += [
                f"{place}. {offer.name}, {offer.model}, "
                f"wear {offer.wear}{', unarmed' * (not offer.armed)}: {offer.reason}",
                f"   {credits(offer.price)}, {offer.discount}% off {credits(offer.book_price)}; "
                f"{credits(each['deposit'])} down, {credits(each['monthly'])} a month",
                *(f"   {_fault_line(*fault)}" for fault in _faults(view, offer)),
            ]
        text = "\n".join(lines) or "The lot is empty. Draw one with `market --port A`."
        return Report(text, data, wrote=self.port is not None, told=told)

    @staticmethod
    def _offer_data(view: View, offer: Offer) -> dict[str, Any]:
        keys = (
            "name",
            "model",
            "origin",
            "reason",
            "book_price",
            "discount",
            "price",
            "wear",
            "armed",
            "auction",
        )
        return {key: getattr(offer, key) for key in keys} | {
            "deposit": mortgage.deposit(offer.price),
            "monthly": mortgage.monthly(offer.price),
            "faults": [_fault_data(*fault) for fault in _faults(view, offer)],
        }


class Faults(Tool):
    """List a ship's known faults, and with --gm its hidden ones."""

    ship: str | None = None

    def perform(self, shell: Shell) -> Report:
        view = shell.view
        found = _faults(view, lookup.ship_or_offer(view.game, self.ship))
        text = phrases.table([[fault.code, _fault_line(fault, known)] for fault, known in found])
        return Report(text or "No faults are known.", [_fault_data(*fault) for fault in found])
