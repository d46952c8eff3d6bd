"""Figures and digests that say where they come from."""

from msgspec.structs import astuple

from rules.commands.gm import Finish
from rules.commands.lot.faults import PlantFault
from rules.commands.ship.damage import Damage
from rules.commands.ship.voyages import Jump
from rules.quotes import explain
from rules.view import View
from tests.rules.table import Table


def test_the_first_weeks_upkeep_says_that_some_is_assumed():
    table = Table.aboard()
    table.wait("4d")
    assert "before she entered play" in explain.upkeep_order(View(table.campaign))[0]
    table.wait("3d")
    assert "before she entered play" not in explain.upkeep_order(View(table.campaign))[0]


def test_the_jump_roll_names_the_jump_dm_that_the_ship_shows():
    table = Table.aboard("traveller")
    table.do(Damage("hyperdrive", "heavy"), Finish("hyperdrive"))
    table.do(PlantFault("21", 5, known=True), Jump("Orrin"), gm=True)
    terms = [astuple(each)[:2] for each in table.question.check.modifiers]
    assert terms == [("Jump DM", -1), ("other damage and faults", -2)]
