"""Setting off for a place, or going on after dropping out."""

from console.tui.desk import Desk
from console.tui.kit.form import Form
from console.tui.text import paint
from console.tui.text.field import Field
from console.tui.text.paint import Line
from rules.base.refusal import Refusal
from rules.base.text import parse_whole
from rules.commands.ship.voyages import Jump
from rules.model import calendar
from rules.quotes import consumables, fuel, jumps
from rules.snapshot.voyage import PlaceFacts


class JumpForm(Form):
    """A field left blank is left to the command, which goes by what is remembered."""

    verb = "jump"

    def __init__(self, desk: Desk) -> None:
        ship = desk.snapshot.the_ship()
        book = desk.view.book
        if ship.place == "jump":
            raise Refusal(f"{ship.name} is already {ship.where}.")
        names = [each.name for each in ship.jumps.places if each.name != ship.at]
        bound = None if ship.voyage else ship.hold.next_stop
        names = list(dict.fromkeys([*(load.to for load in ship.hold.loads), *names]))
        self.to = Field("To", bound.to if bound else "", choices=names, about="any name")
        self.port = Field("Port", choices=[*book.ports, *filter(None, [book.edition.no_port])])
        self.takes = Field("Takes", about="such as 36h or 7d")
        self.parsecs = Field("Parsecs", about="remembered with the route")
        distance = [self.parsecs] if fuel.goes_by_parsecs(desk.view) else []
        fields = [self.to, self.port, *distance, self.takes]
        super().__init__(desk, f"Jump from {ship.at}" if ship.at else "Jump", fields)

    def caught_up(self) -> None:
        self.desk.snapshot.the_ship()

    def is_public(self) -> bool:
        return True

    def outro(self, width: int) -> list[Line]:
        rows = [(self._where(), "text"), (self._how_long(), "dim")]
        warnings = self._food_warning(), jumps.plot_warning(self.desk.view)
        rows += [(warning, "warn") for warning in warnings if warning]
        return [[], *([(paint.shorten(text, width), role)] for text, role in rows), *self._fuel_note(width)]

    def _distance(self) -> int | None:
        text = self.parsecs.text.strip()
        return parse_whole(text) if text else None

    def _fuel_note(self, width: int) -> list[Line]:
        try:
            text, is_warning = fuel.jump_note(self.desk.view, self.to.text.strip(), self._distance())
        except Refusal:
            return []
        return paint.paragraph(text, width, "warn" if is_warning else "dim") if text else []

    def _known(self) -> PlaceFacts | None:
        typed = self.to.text.strip().casefold()
        places = self.desk.snapshot.the_ship().jumps.places
        return next((each for each in places if each.name.casefold() == typed), None)

    def _where(self) -> str:
        if known := self._known():
            return f"{known.name} is remembered: {known.port or 'no'} port."
        if self.to.text.strip():
            return "A new place. It will be remembered, with its port."
        if voyage := self.desk.snapshot.the_ship().voyage:
            return f"Enter goes on to {voyage.destination}, {calendar.span(voyage.left)} away."
        return f"Known: {', '.join(self.to.choices)}" if self.to.choices else "Type where to."

    def _way(self) -> int | None:
        """The minutes on a ×1 drive, or None while what is typed cannot be read."""
        if text := self.takes.text.strip():
            try:
                return calendar.parse_hours(text, self.desk.view.campaign.settings)
            except Refusal:
                return None
        ship = self.desk.snapshot.the_ship()
        if ship.voyage and self.to.text.strip().casefold() in ("", ship.voyage.destination.casefold()):
            return round(ship.voyage.left / ship.jumps.multiplier)
        known = self._known()
        return (known.route if known else None) or ship.jumps.usual

    def _how_long(self) -> str:
        ship = self.desk.snapshot.the_ship()
        if ship.voyage and not self.to.text.strip():
            return "Or type another place."
        if (way := self._way()) is None:
            return ""
        times = ship.jumps.multiplier
        drive = f": {calendar.hours(way)}, ×{times:g} on this drive" if times != 1 else ""
        return f"About {calendar.span(round(way * times))}{drive}."

    def _food_warning(self) -> str:
        if (way := self._way()) is None:
            return ""
        times = self.desk.snapshot.the_ship().jumps.multiplier
        return consumables.warning(self.desk.view, round(way * times))

    def submit(self) -> None:
        if not (self.to.text.strip() or self.desk.snapshot.the_ship().voyage):
            self.index = 0
            raise Refusal("Type where to.")
        takes = self.takes.text.strip() or None
        port = self.port.text.strip() or None
        self.desk.control.do(Jump(self.to.text.strip(), takes=takes, port=port, parsecs=self._distance()))
