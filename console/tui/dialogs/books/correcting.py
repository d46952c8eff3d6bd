"""Putting a number right: by so much, or for the purse, to the total that the players have."""

from msgspec import Struct

from console.tui.desk import Desk
from console.tui.dialogs.general.verb_form import VerbForm
from console.tui.text.field import Field
from rules.base.refusal import Refusal
from rules.commands.books.corrections import Adjust
from rules.quotes import accounts


class Correction(VerbForm):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "adjust")
        self._total = Field("Or the purse holds", about=f"now {desk.snapshot.money(desk.snapshot.credits)}")
        self.fields.insert(self.fields.index(self._named["by"]) + 1, self._total)

    def request(self) -> Struct:
        if not (total := self._total.text.strip()):
            return super().request()
        texts = self.texts
        if texts["what"] != "money":
            raise Refusal("A total is only for money.")
        if texts["by"]:
            raise Refusal("Give the change or the total, and not both.")
        self.need("reason")
        return Adjust("money", f"{accounts.change_to(self.desk.view, total):+}", texts["reason"])
