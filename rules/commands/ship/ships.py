"""Ships, their systems, where they are, and their standing order."""

from typing import Annotated, get_args

from rules import lookup
from rules.base import limits
from rules.base.refusal import Refusal
from rules.base.text import choose, parse_name, parse_whole, pick, quoted, slug
from rules.commands import Command
from rules.commands.fields import (
    BerthClass,
    Explained,
    Hours,
    NewSystemName,
    OneOf,
    OwnShipName,
    PlaceName,
    PresetName,
    RoleName,
    Sum,
    SystemName,
    TradeName,
    UpkeepOrder,
    one_of,
)
from rules.events.ships import (
    BackInService,
    Combat,
    Docking,
    HardBurn,
    LaidUp,
    ShipChosen,
    ShipRemoved,
    SystemFitted,
    SystemRemoved,
)
from rules.events.time import UpkeepOrdered, UpkeepStopped
from rules.game import Game
from rules.hazards import breakdowns, faults, removal
from rules.model.ship import STANDARD, Place, ShipClass, Trade
from rules.model.voyage import KnownPlace
from rules.port import market, places, travel, voyages
from rules.ship import manpower, ships, upkeep, weak_spots

_OCCASIONS = {"docking": Docking, "combat": Combat, "burn": HardBurn}


def parse_order(text: str) -> int:
    word = text.strip().lower()
    if word in upkeep.PLAIN_ORDERS:
        return upkeep.PLAIN_ORDERS.index(word)
    word = word.removeprefix("routine ").strip("x×")
    for name, order in upkeep.NAMED_ORDERS.items():
        if word and name.startswith(word):
            return order
    if not word.lstrip("-").isdecimal():
        raise Refusal(
            f"{quoted(text)} is not an upkeep order. Give steady, foolproof, or a multiple such as 2."
        )
    return limits.within("An upkeep order", parse_whole(word), 0, limits.UPKEEP_ORDER)


class AddShip(Command):
    """Adopt a ship from a preset. --hours is its routine upkeep a week, and --model its make."""

    preset: PresetName | None = None
    name: str | None = None
    wear: int = 1
    price: Sum | None = None
    hours: Hours | None = None
    upkeep: UpkeepOrder = "steady"
    without: tuple[RoleName, ...] = ()
    hull: Annotated[str, OneOf(get_args(ShipClass))] | None = None
    model: str | None = None

    def run(self, game: Game) -> None:
        presets = game.book.presets
        preset = presets[ships.preset_named(game, self.preset or next(iter(presets), ""))]
        name = parse_name(preset.name.title() if self.name is None else self.name)
        wear = limits.within("Wear", self.wear, 0, upkeep.MAX_WEAR)
        without = tuple(lookup.stock_system(game, word) for word in self.without)
        ship = ships.build(game, ships.next_id(game), preset, name, wear, without)
        weak_spots.give_wear(game, ship, wear)
        ship.order = parse_order(self.upkeep)
        if self.price is not None:
            ship.price = ships.parse_price(self.price)
        if self.hours is not None:
            ship.rma = limits.within("The hours of routine upkeep", self.hours, 1, limits.HOURS)
        if self.hull is not None:
            ship.ship_class = pick("ship class", self.hull, ShipClass)
        if self.model is not None:
            ship.model = parse_name(self.model)
        ships.commission(game, ship)


class ChooseShip(Command):
    """Choose the ship that commands mean. It is only a glance, and no step to undo."""

    name: OwnShipName

    def run(self, game: Game) -> None:
        game.campaign.current = lookup.ship(game, self.name).id
        game.tell(ShipChosen(), game.ship)


class RemoveShip(Command):
    """Take a ship out of the campaign, with no sale."""

    name: OwnShipName

    def run(self, game: Game) -> None:
        ship = lookup.ship(game, self.name)
        if ship.mortgage:
            game.forbid(f"{ship.name} is mortgaged. Sell it or pay it off.")
        game.tell(ShipRemoved(), ship)
        market.part_with(game, ship)


class SetUpkeep(Command):
    """Set the standing order: steady, foolproof, a multiple of routine upkeep, or 0 for none.

    Steady is the least that holds effective wear at 1, as far as the crew has hours.
    Foolproof is enough to bring it to 0, so that the wear check finds no trouble.
    --fleet gives it to every ship.
    """

    order: UpkeepOrder
    fleet: bool = False

    def run(self, game: Game) -> None:
        ordered = game.campaign.ships if self.fleet and game.campaign.ships else [game.ship]
        for ship in ordered:
            ship.order = parse_order(self.order)
            hours = manpower.ordered_multiple(game, ship) * ship.rma
            event = UpkeepOrdered if ship.order else UpkeepStopped
            game.tell(event(order=upkeep.order_name(ship.order), hours=hours), ship)


class PutIn(Command):
    """Put in at a port of this class: Landing Field to Imperial, or E to A. Class X is bare ground.

    --at names the place, so that any load for it is delivered. A place that is remembered needs no class.
    """

    grade: BerthClass = ""
    at: PlaceName | None = None

    def run(self, game: Game) -> None:
        ship = game.ship
        if self.at is None:
            if not self.grade.strip():
                raise Refusal(f"Give the class of the port: {', '.join(game.book.ports)}.")
            port = self._port(game)
            if port is not None and (here := places.known(game, ship.at)):
                here.port = port
        else:
            name = parse_name(self.at)
            place = places.known(game, name) or KnownPlace(name, STANDARD)
            if self.grade.strip():
                place.port = self._port(game)
            port = place.port
            places.remember(game, place, ship.at, None)
            voyages.put_at(game, ship, place.name)
        travel.go(game, ship, "ground" if port is None else "port", port)

    def _port(self, game: Game) -> int | None:
        return None if game.book.means_no_port(self.grade) else game.book.port_named(self.grade)


class Go(Command):
    """Say where the ship now is: space, jump or ground."""

    place: Annotated[str, one_of("space", "jump", "ground")]

    def run(self, game: Game) -> None:
        ship = game.ship
        place = pick("place", self.place, Place)
        if place == ship.place:
            raise Refusal(f"{ship.name} is there already: {travel.whereabouts(game, ship)}.")
        travel.check_can_leave(game, ship, place)
        if place == "jump" and ship.voyage:
            voyages.set_off(game, ship, ship.voyage)
        else:
            travel.go(game, ship, place)


class Declare(Command):
    """Declare docking, combat or a hard burn.

    Each may bring a hidden fault to light, and at the story pace the last two bring a wear check.
    """

    occasion: Annotated[str, one_of(*_OCCASIONS)]

    def run(self, game: Game) -> None:
        what = choose("occasion", self.occasion, _OCCASIONS)
        game.tell(_OCCASIONS[what](), game.ship)
        faults.occasion(game, game.ship, "combat" if what == "combat" else "flight")
        if what != "docking":
            breakdowns.under_strain(game, game.ship, what)


class LayUp(Command):
    """Lay the ship up, so that it needs no upkeep and makes no checks. --off returns it to service."""

    off: bool = False

    def run(self, game: Game) -> None:
        ship = game.ship
        if ship.laid_up != self.off:
            raise Refusal(f"{ship.name} is {'not' if self.off else 'already'} laid up.")
        if not self.off:
            game.forbid(travel.cannot_lay_up(ship))
            ship.trouble = None
        ship.laid_up = not self.off
        event = BackInService if self.off else LaidUp
        game.tell(event(), ship)


def _stock_named(game: Game, name: str) -> str:
    """The id of the stock system that is called so in any edition, if there is one."""
    if name in game.book.systems:
        return name
    spellings = game.book.system_spellings
    return next((id for id in game.book.systems if slug(name) in map(slug, spellings[id])), "")


class AddSystem(Command):
    """Fit a system of your own, or a stock one.

    With --role it does the work of a stock system, such as weapons, and with --backup only when the others
    are out. The stock rooms are machine-shop, electronics-shop, sickbay, lab and second-bridge.
    """

    name: Annotated[
        NewSystemName, Explained("Any name, such as Dorsal turret, or a stock system that the ship lacks.")
    ]
    role: (
        Annotated[
            RoleName, Explained("The stock system whose work it does. Blank for none, or for a stock name.")
        ]
        | None
    ) = None
    backup: Annotated[bool, Explained("A backup is used only while the others in its role are out.")] = False
    trade: (
        Annotated[
            TradeName, Explained("The kind of skill that mends it. Blank for its role's, or mechanical.")
        ]
        | None
    ) = None
    weight: (
        Annotated[int, Explained("How often it is what breaks down: most are 1, a drive 8, and 0 is never.")]
        | None
    ) = None
    share: (
        Annotated[int, Explained("Its percent of the ship's price, for yard bills. Blank to go by its role.")]
        | None
    ) = None
    room: Annotated[bool, Explained("A room never wears or breaks down. Only damage harms it.")] = False

    def run(self, game: Game) -> None:
        ship = game.ship
        name = parse_name(self.name)
        stock = _stock_named(game, name)
        role = stock if self.role is None else lookup.role(game, self.role)
        if self.backup and not role:
            raise Refusal(f"Give the role in which {name} is a backup.")
        if stock and role == stock:
            name = game.book.systems[stock].name
            name = f"Backup {name.lower()}" if self.backup else name
        twin = ship.system(stock or slug(name))
        if twin and not self.backup:
            raise Refusal(f"{ship.name} already has {twin.name}.")
        system = ships.add_system(game, ship, parse_name(name), role, self.backup)
        if self.trade is not None:
            system.trade = pick("trade", self.trade, Trade)
        if self.weight is not None:
            system.weight = limits.within("A breakdown weight", self.weight, 0, 100)
        if self.share is not None:
            system.share = limits.within("A share of the price", self.share, 0, 100)
        if self.room:
            system.room = True
            system.wear = 0
        game.tell(SystemFitted(), ship, system)


class RemoveSystem(Command):
    """Take a system out of the ship, with its jobs and faults."""

    system: SystemName

    def run(self, game: Game) -> None:
        ship = game.ship
        system = lookup.system(game, self.system)
        removal.remove_system(game, ship, system)
        game.tell(SystemRemoved(), ship, system)
