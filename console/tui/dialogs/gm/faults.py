"""A ship's faults, known and hidden, for the GM to change."""

from functools import partial

from console.tui.desk import Desk
from console.tui.dialogs.general.verb_form import VerbForm
from console.tui.kit.dialog import Dialog
from console.tui.kit.menu import Menu, Option, ShortMenu, spare_letters
from rules import lookup
from rules.commands.faults import RemoveFault, RevealFault
from rules.hazards import faults
from rules.model.ship import Fault


class Faults(Menu):
    """Of the current ship, or of one on the lot."""

    stays_open = True

    def __init__(self, desk: Desk, ship: str | None = None) -> None:
        super().__init__(desk)
        self.ship = lookup.ship_or_offer(desk.view.game, ship).name
        self.title = f"Faults: {self.ship}"

    def list_options(self) -> list[Option]:
        game, keys = self.desk.view.game, spare_letters("p")
        ship = lookup.ship_or_offer(game, self.ship)
        listed = [(fault, "known") for fault in ship.faults] + [
            (fault, "hidden") for fault in faults.hidden(game, ship.id)
        ]
        return [
            *(
                Option(
                    next(keys),
                    fault.name,
                    partial(self._deal_with, fault, state),
                    (state, f"severity {fault.severity}", fault.occasion, game.book.money(fault.quote)),
                    note=f"{fault.symptom} {fault.effect}.",
                )
                for fault, state in listed
            ),
            Option("p", "Plant a fault…", partial(VerbForm, self.desk, "fault plant", ship=self.ship)),
        ]

    def _deal_with(self, fault: Fault, state: str) -> Dialog:
        editing = partial(
            VerbForm, self.desk, "fault edit", fault=fault.id, ship=self.ship, severity=str(fault.severity)
        )
        options = [Option("e", "Edit…", editing), Option("x", "Remove", RemoveFault(fault.id, self.ship))]
        return ShortMenu(
            self.desk,
            fault.name,
            ([Option("r", "Reveal", RevealFault(fault.id, self.ship))] if state == "hidden" else [])
            + options,
        )
