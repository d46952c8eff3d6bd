"""Jumps that end short of a berth."""

from rules.commands.lot.offers import DrawLot
from rules.commands.ship.damage import Damage
from rules.commands.ship.ships import Go, PutIn
from rules.commands.ship.voyages import Jump
from rules.commands.time import Advance
from rules.events.fuel import FuelLow
from rules.model.calendar import DAY
from rules.port import places
from rules.stores import fuel
from tests.rules.table import Table


def test_the_port_that_she_lands_at_is_remembered():
    table = Table.aboard("traveller", jump_rolls=False)
    table.do(Jump("Orrin"), Damage("sublight", "severe"), Advance("9d"))
    assert (table.ship.at, table.ship.place) == ("Orrin", "space")
    table.do(PutIn("B"), PutIn("X"))
    assert places.known(table.game, "Orrin").port == table.game.book.port_named("B")


def low_fuel_warnings(table):
    return [each.clock for each in table.log if each.tells_of(FuelLow)]


def test_a_ship_left_in_space_with_a_days_fuel_is_warned():
    table = Table.aboard("traveller", jump_rolls=False)
    table.do(Jump("Orrin", takes="13d"), Damage("sublight", "severe"))
    fuel.set_level(table.game, table.ship, fuel.for_plant(table.game, table.ship, 14 * DAY))
    table.do(Advance("3w"))
    assert low_fuel_warnings(table) == [13 * DAY]


def test_so_is_one_that_lifts_off_with_it():
    table = Table.aboard("traveller")
    table.do(Go("ground"))
    fuel.set_level(table.game, table.ship, fuel.for_plant(table.game, table.ship, DAY))
    table.do(Go("space"))
    assert low_fuel_warnings(table) == [0]


def test_a_jump_leaves_an_old_lot_behind_but_not_one_drawn_for_the_port_ahead():
    table = Table.aboard("traveller", jump_rolls=False)
    table.do(DrawLot("A"), Jump("Orrin"))
    table.wait("9d")
    assert len(table.campaign.lot) == 6
    kept = table.campaign.lot[0]
    kept.prepared = True
    table.do(Jump("Bespin"))
    assert [each.id for each in table.campaign.lot] == [kept.id]
    assert set(table.campaign.secrets.faults) == {table.ship.id, kept.id}
