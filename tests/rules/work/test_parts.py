import pytest

from rules.base.refusal import Forbidden, Refusal
from rules.commands.gm import Finish
from rules.commands.parts import (
    AddPart,
    AddWreck,
    BuyParts,
    DropPart,
    Fabricate,
    Remanufacture,
    Restock,
    Salvage,
    Strip,
)
from rules.commands.ship.damage import Damage
from rules.commands.ship.ships import AddSystem, Go, PutIn
from rules.commands.ship.yard import Overhaul
from rules.commands.time import Advance
from rules.commands.work import Assign, Cancel, Mend
from rules.model.calendar import HOUR
from rules.work import jobs
from tests.rules.table import MISS, PASS, Table


def short_of(count, ruleset="d6", system="power", **setup):
    """A bare cache, and a heavy rig that needs so many parts."""
    table = Table.aboard(ruleset, upkeep="0", **setup)
    table.set(used=50)
    table.hit(system, "heavy", parts=[count])
    table.do(Assign("all"))
    return table


@pytest.mark.parametrize(("cache", "missing"), [([4, 3, 3], 0), ([4, 2, 2], 2), ([1, 1, 1], 5)])
def test_case_17_the_margin_is_how_many_are_missing(cache, missing):
    table = Table.aboard()
    table.set(used=10)
    assert table.hit("power", "heavy", parts=[5], cache=cache).missing == missing
    assert table.ship.cache_used == 15 - missing


def test_case_18_no_part_serves_two_jobs():
    table = Table.aboard()
    table.set(used=50)
    table.do(AddSystem("machine-shop"), Fabricate(kind="mechanical"), Advance("3d"), PASS)
    for system in ("power", "hull"):
        table.hit(system, "heavy", parts=[1])
    assert [job.missing for job in table.jobs] == [0, 1]
    table.do(Cancel("power"))
    assert (table.job("hull").missing, table.ship.parts) == (0, [])


def test_a_job_waits_for_its_parts():
    table = short_of(1)
    table.do(Advance("1d"))
    assert table.job().left == table.job().work


def test_named_stock_of_the_right_kind_goes_before_the_cache():
    table = Table.aboard()
    table.do(AddPart("Relay", "electronic"), AddPart("Valve"))
    job = table.hit("comms", "heavy", parts=[3])
    assert ([part.name for part in job.held], job.from_cache) == (["Relay"], 2)
    table.do(DropPart("Valve"))
    assert table.ship.parts == []


@pytest.mark.parametrize(("ruleset", "price"), [("d6", 1000), ("traveller", 6000)])
def test_a_restock_ends_a_shortage_and_one_part_costs_a_tenth(ruleset, price):
    table = short_of(4, ruleset, credits=2 * price)
    table.do(PutIn("Limited"))
    for command in (Restock(), BuyParts()):
        with pytest.raises(Forbidden, match="port or better"):
            table.do(command)
    table.do(PutIn("Standard"), BuyParts(count=1), Restock())
    assert [entry.amount for entry in table.told if entry.amount] == [-price // 10, -price]
    assert (table.job().missing, table.ship.cache_used) == (0, 3)


@pytest.mark.parametrize(
    ("days", "remote", "d6", "found"),
    [(3, False, 1, 1), (4, False, 5, 0), (4, False, 6, 1), (400, True, 1, 1)],
)
def test_an_old_wreck_in_easy_reach_is_stripped_five_times_in_six(days, remote, d6, found):
    table = Table.aboard()
    table.always(stripped=d6)
    table.do(AddWreck("Hulk", 2, days=days, remote=remote))
    assert len(table.campaign.wrecks) == found


def test_salvage_is_free_from_sound_sections_and_one_hard_try_from_the_rest():
    table = short_of(3)
    table.do(AddWreck("Hulk", undamaged=1, damaged=2), Salvage())
    assert (table.job("power").missing, table.question.target) == (2, 25)
    table.script(adapt=[5, 2])
    table.do(MISS, PASS, Advance("1d"))
    assert (table.campaign.clock, table.job("power").missing) == (3 * HOUR, 1)
    with pytest.raises(Refusal, match="Nothing is left"):
        table.do(Salvage())


def test_a_salvaged_part_may_fit_as_it_is():
    table = short_of(1)
    table.script(adapt=[2, 5])
    table.do(AddWreck("Hulk", damaged=1), Salvage(), PASS)
    assert [job.missing for job in table.jobs] == [0]


def test_a_jump_leaves_the_wreck_and_its_untried_parts_behind():
    table = short_of(1)
    table.do(AddWreck("Hulk", damaged=1), Salvage(), Go("jump"), forced=True)
    assert (table.campaign.wrecks, table.question, len(table.jobs)) == ([], None, 1)


def test_stripping_takes_ten_minutes_a_pip_and_stops_the_donor():
    table = short_of(2)
    table.script(strip=[3, 4])
    table.do(Strip("weapons"), Advance("1d"))
    assert (table.campaign.clock, table.system("weapons").damage) == (70, "heavy")
    assert [(job.system, job.missing) for job in table.jobs] == [("power", 0)]


def test_a_donor_gives_six_parts_until_it_is_repaired():
    table = Table.aboard()
    table.do(Strip("weapons", count=9), Finish("Strip"))
    assert len(table.ship.parts) == 6
    table.do(Mend("weapons", "rig"), Finish("weapons"))
    with pytest.raises(Forbidden, match="No more"):
        table.do(Strip("weapons"))
    table.do(PutIn("Standard"), Mend("weapons"), Finish("weapons"), Strip("weapons"))
    assert table.job().kind == "strip"


@pytest.mark.parametrize(("donor", "reason"), [("power", "another system"), ("comms", "are electronic")])
def test_a_donor_must_be_another_system_with_the_right_parts(donor, reason):
    with pytest.raises(Refusal, match=reason):
        short_of(1).do(Strip(donor))


@pytest.mark.parametrize(
    ("ruleset", "system", "shop", "skill", "target"),
    [
        ("d6", "power", "machine-shop", "machinist", 20),
        ("d6", "comms", "electronics-shop", "computer programming/repair", 20),
        ("traveller", "power", "machine-shop", "mechanical", 8),
        ("traveller", "comms", "electronics-shop", "electronics", 8),
    ],
)
def test_making_a_part_takes_its_shop_and_skill_and_failure_wastes_it(ruleset, system, shop, skill, target):
    table = short_of(1, ruleset, system)
    with pytest.raises(Forbidden, match="shop"):
        table.do(Fabricate())
    table.script(time=[2, 3, 1, 1])
    table.do(AddSystem(shop), Fabricate(), Advance("1d"))
    assert (table.campaign.clock, table.question.check.skill.name, table.question.target) == (
        5 * HOUR,
        skill,
        target,
    )
    table.do(MISS)
    assert (table.job().left, table.job(system).missing) == (2 * HOUR, 1)


def test_helpers_do_not_shorten_making_and_a_holed_shop_stops_it():
    table = short_of(1, crew=["Vessa 5D, machinist 6D", "Oru 4D, machinist 5D"])
    table.always(time=3)
    table.do(AddSystem("machine-shop"), Fabricate(), Assign("all", "Make"), Advance("1h"))
    assert table.job().left == 5 * HOUR
    table.do(Damage("machine-shop", "heavy"), Advance("1h"))
    assert table.job().left == 5 * HOUR


def test_making_a_part_can_be_harder_but_not_easier():
    table = short_of(1)
    with pytest.raises(Forbidden, match="or harder"):
        table.do(AddSystem("machine-shop"), Fabricate(difficulty="Easy"))
    table.do(Fabricate(difficulty="Heroic"))
    assert jobs.target(table.game, table.job()) == 31


def test_a_reworked_part_is_a_step_easier_and_adds_wear_until_an_overhaul():
    table = short_of(1, credits=5000)
    table.do(AddSystem("machine-shop"), Remanufacture())
    assert jobs.target(table.game, table.job()) == 15
    table.do(Finish("Rework"), Finish("power"))
    assert table.effective_wear == 5
    table.do(PutIn("Standard"), Overhaul(), Advance("2w"))
    assert table.effective_wear == 4


def test_parts_that_are_on_their_way_are_not_sought_twice():
    table = short_of(2)
    with pytest.raises(Refusal, match="on the way"):
        table.do(Strip("weapons"), Strip("hull", job="power"))


def test_a_strip_is_called_off_when_its_parts_are_no_longer_wanted():
    table = short_of(2)
    table.do(Strip("weapons"), Advance("1m"), Restock(), forced=True)
    assert [job.kind for job in table.jobs] == ["rig"]
    assert table.system("weapons").damage == "none"
