"""Figures and digests that say where they come from."""

from msgspec.structs import astuple

from rules.commands.gm import Finish
from rules.commands.lot.faults import PlantFault
from rules.commands.ship.damage import Damage
from rules.commands.ship.hold import Carry
from rules.commands.ship.voyages import Jump
from rules.commands.time import Advance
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
    table.do(PlantFault("21", severity=5, known=True), Jump("Orrin"), gm=True)
    terms = [astuple(each)[:2] for each in table.question.check.modifiers]
    assert terms == [("Jump DM", -1), ("other damage and faults", -2)]


def digest(table):
    return [each.text for each in table.told if each.kind == "digest"]


def test_days_in_jump_are_not_days_dead_in_space():
    table = Table.aboard("traveller", jump_rolls=False)
    table.do(Jump("Orrin"), Damage("sublight", "severe"), Advance("5d", auto=True))
    assert not any("dead in space" in line for line in digest(table))


def test_the_digest_tells_of_a_load_that_fell_overdue():
    table = Table.aboard()
    table.do(Carry(to="Orrin", what="Ore", tons=10, pays="9000", due="1w"), Advance("5w", auto=True))
    assert "Heron: overdue at Orrin with Ore, which will pay 4,500 cr less." in digest(table)


def test_light_damage_is_never_called_a_graze():
    """A table's light result may take most of what a system gives."""
    assert not any("graze" in line for line in Table().game.book.voice["damage.light"])
