"""Jumps that end short of a berth."""

from rules.commands.ship.damage import Damage
from rules.commands.ship.ships import PutIn
from rules.commands.ship.voyages import Jump
from rules.commands.time import Advance
from rules.port import places
from tests.rules.table import Table


def test_the_port_that_she_lands_at_is_remembered():
    table = Table.aboard("traveller", jump_rolls=False)
    table.do(Jump("Orrin"), Damage("sublight", "severe"), Advance("9d"))
    assert (table.ship.at, table.ship.place) == ("Orrin", "space")
    table.do(PutIn("B"), PutIn("X"))
    assert places.known(table.game, "Orrin").port == table.game.book.port_named("B")
