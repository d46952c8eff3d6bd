"""An imported ship's hull points are on the campaign's own scale."""

import pytest
from msgspec.structs import replace

from rules.commands.setup import Import
from rules.mechanics.stat_lines import SystemSheet
from rules.ship.from_sheet import to_scale
from saves.exchange.imports import read_text
from tests.rules.table import Table

MONGOOSE = "Runner\nTL12 Tons Cost (MCr)\nHull {} tons, Standard — 10\nHull: {}\nPurchase Cost: MCr51"
CEPHEUS = "TL9 Packet\nUsing a 200-ton hull (4 Hull, 5 Structure), it is slow. The ship costs MCr48."


@pytest.mark.parametrize(
    ("rules", "text", "points"),
    [
        ("traveller", MONGOOSE.format(200, 80), {"hull": 4, "structure": 4}),
        ("traveller", MONGOOSE.format(20, 8), {"hull": 1, "structure": 1}),
        ("traveller", CEPHEUS, {"hull": 4, "structure": 5}),
        ("mongoose", CEPHEUS, {"hull": 80}),
        ("mongoose", MONGOOSE.format(200, 88), {"hull": 88}),
    ],
)
def test_only_another_editions_hull_points_are_replaced(rules, text, points):
    table = Table(rules)
    table.do(Import(tuple(read_text(text).ships)))
    aboard = table.game.campaign.ships[-1].figures
    assert {each.id: each.normal for each in aboard if each.id in ("hull", "structure")} == points


def test_the_same_share_of_the_hull_is_lost():
    [sheet] = read_text(MONGOOSE.format(200, 80)).ships
    sheet = replace(sheet, systems=(SystemSheet("hull", damage="light", lost={"hull": 40}),))
    assert to_scale(Table("traveller").game, sheet).systems[0].lost == {"hull": 2}
