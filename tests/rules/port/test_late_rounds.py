"""A ship that takes up downtime's round too late to jump in time for its call."""

import pytest

from rules.commands.books.accounts import EarnRegularly
from rules.commands.ship.ships import PutIn
from rules.commands.time import Advance, SetOrders
from rules.finance import outlook
from rules.model.calendar import DAY
from tests.rules.table import Table


def moves(entries):
    return [(each.variant, each.clock // DAY) for each in entries if each.kind == "place"]


def berthed_for_ten_days(ruleset):
    table = Table.aboard(ruleset, wear=0)
    table.do(PutIn("C"))
    table.wait("10d")
    return table


@pytest.mark.parametrize(("ruleset", "arrives"), [("d6", 14), ("traveller", 18), ("mongoose", 18)])
def test_a_traveller_jump_is_never_cut_short(ruleset, arrives):
    table = berthed_for_ten_days(ruleset)
    table.do(Advance("8d", auto=True, fly=True))
    assert moves(table.told)[1:3] == [("jump", 11), ("port", arrives)]


def test_it_comes_out_the_same_in_pieces():
    whole = berthed_for_ten_days("mongoose")
    whole.do(Advance("40d", auto=True, fly=True))
    cut = berthed_for_ten_days("mongoose")
    cut.do(*[Advance("20h", auto=True, fly=True)] * 48)
    assert moves(cut.told) == moves(whole.told)


@pytest.mark.parametrize("ruleset", ["d6", "mongoose"])
@pytest.mark.parametrize("every", [5, 7, 9, 14])
@pytest.mark.parametrize("start", [1, 4, 7, 10, 13, 14, 16])
def test_the_estimate_foresees_the_jumps_and_calls(ruleset, every, start):
    table = Table.aboard(ruleset, wear=0, stores=False)
    table.do(SetOrders(port_every=0), Advance(f"{start}d", auto=True), SetOrders(port_every=every))
    table.do(EarnRegularly("1", "Mail", every="jump"), EarnRegularly("1000", "Freight", every="port"))
    for days in (3, 9, 40):
        expected = table.campaign.credits + outlook.expected_change(table.game, days * DAY)
        table.do(Advance(f"{days}d", auto=True))
        assert table.campaign.credits == expected
