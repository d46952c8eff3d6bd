"""Fixing known faults, and the GM's hand in the hidden ones. --ship names one on the lot or in the fleet."""

from typing import Annotated

from rules import lookup
from rules.base import limits
from rules.base.money import parse_credits
from rules.base.refusal import Refusal
from rules.base.text import capital, find, parse_name, parse_note, slug
from rules.commands import Command
from rules.commands.fields import Explained, FaultName, ShipName, StockFaultName, Sum, SystemName
from rules.game import Game
from rules.hazards import faults
from rules.model.offer import Offer
from rules.model.ship import Fault, Ship
from rules.model.tables.stock import stock_table
from rules.port import market

# What the article calls a fault, where our name or spelling differs.
_ALSO_CALLED = {
    "16": ["Another bridge console"],
    "32": ["Stabilizer"],
    "35": ["Fuel"],
    "65": ["Windows"],
}


def _spellings(name: str, id: str, code: str) -> list[str]:
    return [name, id, code, *_ALSO_CALLED.get(code, [])]


def _named(word: str, among: list[Fault]) -> Fault:
    return find("fault", word, among, lambda each: _spellings(each.name, each.id, each.code))


def fault_named(game: Game, word: str) -> str:
    """The id of a row of the table."""
    rows = game.book.faults

    def spellings(id: str) -> list[str]:
        plain = stock_table("faults").get(id, {}).get("name", rows[id].name)
        return [*_spellings(rows[id].name, id, rows[id].code), plain]

    return find("fault", word, rows, spellings)


def checked_severity(severity: int) -> int:
    return limits.within("Severity", severity, 1, 10)


def _book_price(subject: Ship | Offer) -> int:
    return subject.price if isinstance(subject, Ship) else subject.book_price


class Fix(Command):
    """Buy the parts for a known fault, so that its job can start. --hire also pays port hands to do it."""

    fault: FaultName
    hire: bool = False

    def run(self, game: Game) -> None:
        faults.arrange_fix(game, game.ship, _named(self.fault, game.ship.faults), hire=self.hire)


class FaultFiat(Command):
    fault: FaultName
    ship: ShipName | None = None

    @property
    def secret(self) -> bool:
        return True

    def subject(self, game: Game) -> tuple[Ship | Offer, Fault]:
        ship = lookup.ship_or_offer(game, self.ship)
        return ship, _named(self.fault, [*ship.faults, *faults.hidden(game, ship.id)])


class PlantFault(FaultFiat):
    """Hide a fault in a ship, by its name or D66 code, or give a name of your own and the --system it is in.

    With --known, it shows itself at once.
    """

    fault: StockFaultName
    severity: int = 5
    system: Annotated[SystemName | None, Explained("Only for a fault of your own naming")] = None
    known: bool = False

    def run(self, game: Game) -> None:
        ship = lookup.ship_or_offer(game, self.ship)
        built = ship if isinstance(ship, Ship) else market.ship_of(game, ship, ship.name)
        fault = self._own(game, ship, built, self.system) if self.system else self._stock(game, ship, built)
        for each in (*ship.faults, *faults.hidden(game, ship.id)):
            if each.mark == fault.mark:
                raise Refusal(f"{ship.name} already has fault {fault.code or fault.name}.")
        faults.hide(game, ship.id, fault)
        game.ruling(f"planted {fault.name} {fault.severity} in {ship.name}")
        if self.known:
            _bring_to_light(game, ship, fault)

    def _stock(self, game: Game, ship: Ship | Offer, built: Ship) -> Fault:
        try:
            id = fault_named(game, self.fault)
        except Refusal as refusal:
            raise Refusal(f"For a fault of your own, give --system. {refusal}") from None
        role = game.book.faults[id].system
        if not (homes := built.with_role(role)):
            raise Refusal(f"{ship.name} has no {game.book.words.system(role)} for that fault to be in.")
        fault = faults.make_fault(game, id, checked_severity(self.severity), _book_price(ship))
        fault.system = homes[0].id
        return fault

    def _own(self, game: Game, ship: Ship | Offer, built: Ship, system: str) -> Fault:
        name = capital(parse_name(self.fault))
        home = lookup.system(game, system, built)
        row = faults.own_row(name, home.role)
        severity = checked_severity(self.severity)
        fault = faults.make_fault(game, faults.OWN + slug(name), severity, _book_price(ship), row)
        fault.system = home.id
        return fault


def _bring_to_light(game: Game, ship: Ship | Offer, fault: Fault) -> None:
    if isinstance(ship, Ship):
        faults.show(game, ship, fault)
    else:
        faults.disclose(game, ship, fault)


class EditFault(FaultFiat):
    """Change a fault's severity, its quote for parts, or its symptom."""

    severity: int | None = None
    quote: Sum | None = None
    symptom: str | None = None

    def run(self, game: Game) -> None:
        ship, fault = self.subject(game)
        if self.severity is not None and self.severity != fault.severity:
            if not (fault.id in game.book.faults or fault.id.startswith(faults.OWN)):
                raise Refusal(f"The house rules no longer have {fault.name}.")
            faults.regrade(game, ship, fault, checked_severity(self.severity), _book_price(ship))
        if self.quote is not None:
            fault.quote = parse_credits(self.quote)
        if self.symptom is not None:
            fault.symptom = parse_note(self.symptom)
        game.ruling(f"set {fault.name} in {ship.name} to severity {fault.severity}, parts {fault.quote:,}")


class RevealFault(FaultFiat):
    """Have a hidden fault show itself now."""

    def run(self, game: Game) -> None:
        ship, fault = self.subject(game)
        if fault in ship.faults:
            raise Refusal(f"That fault ({fault.name}) is already known.")
        game.ruling(f"revealed {fault.name} in {ship.name}")
        _bring_to_light(game, ship, fault)


class RemoveFault(FaultFiat):
    """Remove a fault, known or hidden."""

    def run(self, game: Game) -> None:
        ship, fault = self.subject(game)
        if fault not in ship.faults:
            faults.unhide(game, ship.id, fault)
        elif isinstance(ship, Ship):
            faults.forget(game, ship, fault)
        else:
            ship.faults.remove(fault)
        game.ruling(f"removed {fault.name} from {ship.name}")
