"""Setting off for a place, or going on after dropping out."""

from console.tui.desk import Desk
from console.tui.kit.form import Form
from console.tui.text import paint
from console.tui.text.field import Field
from console.tui.text.paint import Line
from rules.base.refusal import Refusal
from rules.commands.voyages import Jump
from rules.model import calendar
from rules.model.voyage import KnownPlace
from rules.port import voyages


class JumpForm(Form):
    """A field left blank is left to the command, which goes by what is remembered."""

    verb = "jump"

    def __init__(self, desk: Desk) -> None:
        ship, book = desk.snapshot.the_ship(), desk.view.game.book
        if ship.place == "jump":
            raise Refusal(f"{ship.name} is already {ship.where}.")
        names = [each.name for each in reversed(desk.view.campaign.places) if each.name != ship.at]
        self.to = Field("To", choices=names, about="any name")
        self.port = Field("Port", choices=[*book.ports, *filter(None, [book.edition.no_port])])
        self.takes = Field("Takes", about="such as 36h or 7d")
        super().__init__(
            desk, f"Jump from {ship.at}" if ship.at else "Jump", [self.to, self.port, self.takes]
        )

    def is_public(self) -> bool:
        return True

    def outro(self, width: int) -> list[Line]:
        rows = [(self._where(), "text"), (self._how_long(), "dim")]
        return [[], *([(paint.shorten(text, width), role)] for text, role in rows)]

    def _known(self) -> KnownPlace | None:
        typed = self.to.text.strip().casefold()
        return next((each for each in self.desk.view.campaign.places if each.name.casefold() == typed), None)

    def _where(self) -> str:
        if known := self._known():
            book = self.desk.view.game.book
            port = "no" if known.port is None else book.port_name(known.port)
            return f"{known.name} is remembered: {port} port."
        if self.to.text.strip():
            return "A new place. It will be remembered, with its port."
        if voyage := self.desk.snapshot.the_ship().voyage:
            return f"Enter goes on to {voyage.destination}, {calendar.span(voyage.left)} away."
        return f"Known: {', '.join(self.to.choices)}" if self.to.choices else "Type where to."

    def _how_long(self) -> str:
        game = self.desk.view.game
        rules = voyages.rules_of(game)
        if not rules.by_route:
            dice = f" + {rules.hour_dice}D6" if rules.hour_dice else ""
            return f"Unless you give a time, a jump takes {rules.hours}{dice} hours."
        times = voyages.multiplier(game, game.ship)
        return f"The route's time, ×{times:g} on this drive. Left blank: as last time, or {rules.hours} h."

    def submit(self) -> None:
        if not (self.to.text.strip() or self.desk.snapshot.the_ship().voyage):
            self.index = 0
            raise Refusal("Type where to.")
        takes, port = self.takes.text.strip() or None, self.port.text.strip() or None
        self.desk.control.do(Jump(self.to.text.strip(), takes=takes, port=port))
