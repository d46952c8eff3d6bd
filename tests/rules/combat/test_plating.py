"""Hull plating is bought by the GM alone, at a price that is on show."""

import pytest

from rules import rights
from rules.base.refusal import Forbidden
from rules.commands.books.money import Earn
from rules.commands.gm import Finish, Waive
from rules.commands.ship.damage import Damage, TakeHit
from rules.commands.ship.ships import PutIn
from rules.commands.time import Advance
from rules.commands.work import Assign, Cancel, Mend
from rules.quotes import repairs
from rules.view import View
from tests.rules.combat.test_hits import now
from tests.rules.table import PASS, Table


def holed(credits=50_000):
    table = Table.aboard("mongoose", credits=credits, book_costs=True)
    table.do(PutIn("C"), TakeHit(damage=3))
    return table


def test_the_crew_waits_for_the_gm_to_buy_it():
    table = holed()
    assert "Repair Hull waits for its plating, at Cr30,000." in [each.text for each in table.told]
    table.do(Assign("Vessa", "hull"))
    table.wait("2d", PASS)
    assert (now(table, "hull"), table.campaign.credits) == (37, 50_000)
    table.do(Mend("hull"))
    table.wait("2d", PASS)
    assert (now(table, "hull"), table.campaign.credits) == (40, 20_000)


def test_the_schedule_and_the_choice_give_the_price():
    table = holed()
    view = View(table.campaign)
    assert view.snapshot.outlook.due[table.job("hull").id] == "plating Cr30,000"
    assert "Cr30,000" in repairs.mending(view, view.the_ship.system("hull"))[0].cost


def test_a_player_cannot_buy_it():
    table = holed()
    assert not rights.allows(table.game, 1, Mend("hull"))
    table.do(Mend("hull"))
    assert rights.allows(table.game, 1, Mend("hull"))


def test_downtime_buys_none_and_says_so():
    table = holed()
    table.do(Advance("1w", auto=True))
    assert table.campaign.credits == 50_000
    assert any("until you buy its plating for Cr30,000" in each.text for each in table.told)


def test_it_overdraws_the_purse_only_on_the_gms_word():
    with pytest.raises(Forbidden, match="Cr30,000"):
        holed(credits=100).do(Mend("hull"))


def test_no_point_is_paid_for_twice():
    table = Table.aboard("mongoose", credits=50_000, book_costs=True)
    table.do(TakeHit(damage=2), Mend("hull"), Cancel("hull"), Mend("hull"), TakeHit(damage=1))
    assert (table.campaign.credits, table.job("hull").unpaid) == (30_000, 10_000)


def test_waiving_the_parts_waives_it():
    table = holed()
    table.do(Waive("hull", "parts"))
    assert (table.campaign.credits, table.job("hull").unpaid) == (50_000, 0)


def test_a_job_that_opened_with_no_price_takes_one_up():
    table = holed(credits=0)
    table.do(Earn("50000"))
    assert table.job("hull").unpaid == 30_000


def test_a_repair_that_leaves_an_old_rig_says_so():
    table = Table.aboard("mongoose")
    table.do(Damage("hull", "heavy"), Finish("hull"), TakeHit(damage=3))
    table.do(Finish("hull"))
    assert [each.variant for each in table.told if each.kind == "repaired"] == ["over_rig"]
