"""Figures and digests that say where they come from."""

from rules.quotes import explain
from rules.view import View
from tests.rules.table import Table


def test_the_first_weeks_upkeep_says_that_some_is_assumed():
    table = Table.aboard()
    table.wait("4d")
    assert "before she entered play" in explain.upkeep_order(View(table.campaign))[0]
    table.wait("3d")
    assert "before she entered play" not in explain.upkeep_order(View(table.campaign))[0]
