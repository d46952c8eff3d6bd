"""Where the ship is, and the fleet."""

from functools import partial

from console.tui.desk import Desk
from console.tui.dialogs.general.verb_form import VerbForm
from console.tui.dialogs.ship.gm import Figures
from console.tui.dialogs.ship.jump import JumpForm
from console.tui.dialogs.work.crew import has_starfighters
from console.tui.kit.menu import Menu, Option, spare_letters
from rules.commands.crew import HireHangarCrew
from rules.commands.ships import ChooseShip, Declare, Go, PutIn
from rules.commands.voyages import Jump
from rules.port.dealing import selling
from rules.snapshot.ship import ShipFacts
from rules.work import yard

_PORT_NOTES = (
    "heavy repairs are very hard here",
    "heavy repairs are very hard here",
    "parts, repairs",
    "parts, repairs, used ships",
    "parts, repairs, used ships, rebuilds",
)


class Whereabouts(Menu):
    width = 76

    def list_options(self) -> list[Option]:
        game, ship = self.desk.view.game, self.desk.snapshot.the_ship()
        self.title = f"Now: {ship.where}"
        notes, least = list(_PORT_NOTES), yard.overhaul_port(game)
        notes[least:] = [f"{note}, overhaul" for note in notes[least:]]
        none = game.book.edition.no_port
        ports = [
            Option(str(port + 1), f"Port: {game.book.port_name(port)}", PutIn(name), (notes[port],))
            for port, name in enumerate(game.book.ports)
        ]
        jump = Option("j", "Into jump", Go("jump"), ("with no end set",))
        if ship.voyage and ship.voyage.arrives is None:
            jump = Option("j", "On with the jump", Jump(), (f"to {ship.voyage.destination}",))
        return [
            Option("s", "Into space", Go("space")),
            Option("t", "Jump to a place…", partial(JumpForm, self.desk)),
            jump,
            Option("g", "Down in the wild", Go("ground"), (f"or class {none}: no port",) if none else ()),
            *ports,
            Option("d", "Declare docking", Declare("docking")),
            Option("c", "Declare combat", Declare("combat")),
            Option("b", "Declare a hard burn", Declare("burn")),
        ]


def _selling(desk: Desk) -> VerbForm:
    game = desk.view.game
    about, price = selling.in_words(game, game.ship), selling.valuation(game, game.ship).price
    return VerbForm(desk, "sell", f"Sell {game.ship.name}", about, sum=f"{price:,}")


class Fleet(Menu):
    title = "Ships"

    def list_options(self) -> list[Option]:
        desk, view = self.desk, self.desk.view
        keys = spare_letters("aefhrsuvx")
        options = [
            Option(next(keys), ship.name, ChooseShip(ship.name), self._about(ship))
            for ship in view.snapshot.fleet
        ]
        presets = view.game.book.presets
        preset = next(
            (id for id in presets if view.ship and presets[id].name == view.ship.model), next(iter(presets))
        )
        wear = str(view.snapshot.ship.wear) if view.snapshot.ship else "1"
        options.append(
            Option(
                "a",
                "Adopt another ship…",
                partial(VerbForm, desk, "ship add", preset=preset, wear=wear, hull=None, without=None),
            )
        )
        if not (ship := view.ship):
            return options
        if has_starfighters(view):
            options.append(Option("h", "Hire a hangar crew", HireHangarCrew()))
        options += [
            Option("e", "Edit this ship's name and figures…", partial(Figures, desk)),
            Option("f", "Fit a system or room…", partial(VerbForm, desk, "system add")),
            Option(
                "r", "Remove a system…", partial(VerbForm, desk, "system remove", system=desk.cursor.system)
            ),
            Option("u", "Fit an upgrade…", partial(VerbForm, desk, "upgrade add")),
        ]
        if ship.upgrades:
            options.append(
                Option(
                    "v",
                    "Remove an upgrade…",
                    partial(VerbForm, desk, "upgrade remove", name=ship.upgrades[-1].name),
                )
            )
        return [
            *options,
            Option("s", "Sell this ship…", partial(_selling, desk)),
            Option("x", "Strike this ship off…", partial(VerbForm, desk, "ship remove", name=ship.name)),
        ]

    @staticmethod
    def _about(ship: ShipFacts) -> tuple[str, ...]:
        ailing = len(ship.ailing)
        state = "NEGLECTED" if ship.upkeep.neglected else f"{ailing} to mend" if ailing else "sound"
        return f"wear {ship.wear}", f"upkeep {ship.upkeep.order_name}", state, ship.where
