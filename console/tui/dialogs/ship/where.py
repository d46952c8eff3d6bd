"""Saying where the ship is, and what it is going through."""

from functools import partial

from console.tui.dialogs.general.verb_form import VerbForm
from console.tui.dialogs.ship.hold import LoadForm, LoadsAboard
from console.tui.dialogs.ship.jump import JumpForm
from console.tui.dialogs.ship.refuel import FillUp
from console.tui.kit.menu import Menu, Option
from rules.commands.ship.ships import Declare, Go, PutIn
from rules.commands.ship.voyages import Jump
from rules.quotes import consumables, fuel, selling

_PORT_NOTES = (
    "heavy repairs are very hard here",
    "heavy repairs are very hard here",
    "parts, repairs",
    "parts, repairs, used ships",
    "parts, repairs, used ships, rebuilds",
)


class Whereabouts(Menu):
    def list_options(self) -> list[Option]:
        book = self.desk.view.book
        ship = self.desk.snapshot.the_ship()
        self.title = f"Now: {ship.where}"
        notes = list(_PORT_NOTES)
        least = selling.overhaul_port(self.desk.view)
        notes[least:] = [f"{note}, overhaul" for note in notes[least:]]
        none = book.edition.no_port
        ports = [
            Option(str(port + 1), f"Port: {book.port_name(port)}", PutIn(name), (notes[port],))
            for port, name in enumerate(book.ports)
        ]
        jump = Option("j", "Into jump", Go("jump"), ("with no end set",))
        if ship.voyage and ship.voyage.arrives is None:
            jump = Option("j", "On with the jump", Jump(), (f"to {ship.voyage.destination}",))
            if consumables.warning(self.desk.view, ship.voyage.left):  # which the form shows
                jump = jump._replace(act=partial(JumpForm, self.desk))
        loads = [Option("l", "Take on a load…", partial(LoadForm, self.desk), ("freight and passengers",))]
        if bound := ship.hold.next_stop:
            loads.append(Option("h", "Loads aboard…", partial(LoadsAboard, self.desk), (f"for {bound.to}",)))
        stores = []
        if fuel.standing_order(self.desk.view):
            aboard = fuel.aboard(self.desk.view)
            stores.append(
                Option("f", "Refuel…" if aboard else "Resupply…", partial(FillUp, self.desk), (aboard,))
            )
        naming = []
        if ship.astray:
            form = partial(VerbForm, self.desk, "port", "Where has she come out?")
            naming.append(Option("n", "Name the place…", form, ("and put in there",)))
        return [
            *naming,
            Option("s", "Into space", Go("space")),
            Option("t", "Jump to a place…", partial(JumpForm, self.desk)),
            jump,
            Option("g", "Down in the wild", Go("ground"), (f"or class {none}: no port",) if none else ()),
            *ports,
            *stores,
            *loads,
            Option("d", "Declare docking", Declare("docking")),
            Option("c", "Declare combat", Declare("combat")),
            Option("b", "Declare a hard burn", Declare("burn")),
        ]


class Landing(Whereabouts):
    """Only the places to come down."""

    def list_options(self) -> list[Option]:
        options = [each for each in super().list_options() if each.key.isdigit() or each.key in ("n", "g")]
        self.title = "Land where?"
        return options
