"""Hits that are told by their damage, and what each game's table brings of them."""

import pytest

from rules.base.refusal import Forbidden, Refusal
from rules.combat import criticals, hits
from rules.commands.gm import Finish
from rules.commands.ship.damage import EndFight, TakeHit
from rules.commands.ship.ships import Go
from rules.commands.work import Assign, Mend
from rules.port import mending
from rules.ship import condition, figures, ships
from rules.work import jobs, repairs
from tests.rules.combat.test_hits import aboard, now
from tests.rules.table import PASS, Table


def criticals_told(table):
    return [each.text.removeprefix("Critical hit: ") for each in table.told if each.variant == "critical"]


def test_each_tenth_of_the_hull_is_a_critical_however_the_damage_comes():
    table = aboard("mongoose", hull=80)
    table.do(TakeHit(damage=7))
    assert (now(table, "hull"), criticals_told(table)) == (73, [])
    table.do(TakeHit(damage=9, dice="2 2"))
    assert now(table, "hull") == 64
    assert criticals_told(table) == ["Sensors, severity 1.", "Sensors, severity 2."]


def test_a_hull_critical_comes_off_the_same_total_and_may_bring_another():
    table = aboard("mongoose", hull=80)
    table.script(hit_amount=[6])
    table.do(TakeHit(damage=10, dice="7 3"))
    assert now(table, "hull") == 64
    assert criticals_told(table) == ["Hull, severity 1.", "Power, severity 1."]


@pytest.mark.parametrize(("effect", "told"), [(5, []), (8, ["Sensors, severity 3."])])
def test_a_high_effect_is_a_critical(effect, told):
    table = aboard("mongoose", hull=80)
    table.always(hit=1)
    table.do(TakeHit(damage=1, effect=effect))
    assert criticals_told(table) == told


def test_a_destroyed_drive_still_rises_in_severity_and_raises_the_hulls():
    table = aboard("mongoose", hull=800)
    table.always(hit_amount=1)
    table.do(TakeHit("j-drive 3"), TakeHit("j-drive 1"), TakeHit("j-drive 1"))
    assert now(table, "hull") == 800 - 1 - 2


def test_the_worst_power_hit_raises_the_hulls_severity_by_a_die():
    table = aboard("mongoose", hull=800)
    table.always(hit_amount=2, hit_rise=4)
    table.do(TakeHit("power 6"))
    assert now(table, "hull") == 800 - 4 * 2


def test_the_last_hull_point_waits_for_the_gm():
    table = aboard("mongoose", hull=40)
    with pytest.raises(Forbidden, match="hull is gone"):
        table.do(TakeHit(damage=40))
    table.do(TakeHit(damage=40), forced=True)
    assert (table.system("hull").damage, criticals_told(table)) == ("severe", [])


def test_hull_points_take_an_hour_each_and_no_rig_brings_them_back():
    table = aboard("mongoose", hull=800)
    table.do(TakeHit(damage=25), Assign("Vessa", "hull"))
    table.wait("1d")
    left = table.job("hull").left
    table.do(TakeHit(damage=7))
    job = table.job("hull")
    assert 0 < left < 25 * 60
    assert (job.left, job.parts, jobs.target(table.game, job), job.crew) == (left + 7 * 60, 4, 6, [1])
    with pytest.raises(Refusal, match="No jury-rig"):
        table.do(Mend("hull", "rig"))
    table.wait("2w", PASS)
    assert now(table, "hull") == 800


@pytest.mark.parametrize("is_mended", [False, True])
def test_life_support_fails_when_its_hours_are_up(is_mended):
    table = aboard("mongoose")
    table.script(hit_amount=[3])
    table.do(TakeHit("crew 2"))
    if is_mended:
        table.do(Finish("life-support"))
    table.wait("179m")
    assert not table.system("life-support").is_wrecked
    table.wait("1m")
    assert table.system("life-support").is_wrecked != is_mended


@pytest.mark.parametrize("severity", range(1, 7))
def test_every_critical_leaves_a_ship_that_can_be_rigged_to_fly_and_then_mended(severity):
    table = Table.aboard("mongoose", credits=10**9)
    figures.add(table.game, table.ship, "hull", 8000)
    table.do(*(TakeHit(f"{id} {severity}") for id in criticals.named_places(table.game)))
    for system in table.ship.systems:
        if "rig" in repairs.ways_to_mend(system):
            table.do(Mend(system.id, "rig"), Finish(system.id))
    assert [each.id for each in table.ship.systems if each.is_wrecked and each.damage != "severe"] == []
    destroyed = {each.role for each in table.ship.systems if each.damage == "severe"}
    assert destroyed <= {"hyperdrive", "weapons", "fuel", "computer"}
    assert not condition.cannot(table.ship, "fly")
    assert condition.cannot(table.ship, "air") == ("fuel" in destroyed)
    table.ship.place = "port"
    mending.mend_everything(table.game, table.ship, used=False)
    for job in list(table.jobs):
        table.do(Finish(job.id))
    assert condition.ailing(table.ship) == []
    assert not any(each.changed for each in figures.readings(table.game, table.ship))


@pytest.mark.parametrize(
    ("damage", "dice", "lost"),
    [(4, "2", 1), (5, "2 2", 2), (9, "2", 2), (20, "2 2 2", 4), (25, "2", 3), (53, "2 2 2 2", 9)],
)
def test_traveller_damage_is_looked_up_as_single_double_and_triple_hits(damage, dice, lost):
    table = aboard("traveller", hull=20)
    table.do(TakeHit(damage=damage, dice=dice))
    assert (now(table, "hull"), table.ship.hits_taken) == (20 - lost, len(dice.split()))


def test_a_triple_hit_lands_on_one_turret():
    table = aboard("traveller")
    ships.add_system(table.game, table.ship, "Aft turret", "weapons")
    table.script(hit_system=[1, 2, 2])
    table.do(TakeHit(damage=25, dice="5"))
    assert sorted(each.damage for each in table.ship.with_role("weapons")) == ["none", "severe"]


def test_a_double_hit_that_holes_the_hull_goes_on_along_its_row():
    table = aboard("traveller", hull=1, structure=2)
    table.do(TakeHit(damage=9, dice="12"))
    assert (now(table, "hull"), now(table, "structure"), table.system("bridge").damage) == (0, 2, "light")


def test_a_fourth_fuel_hit_goes_to_the_structure():
    table = aboard("traveller", hull=4, structure=4)
    table.do(TakeHit("4", "9 9 9 9"))
    assert (now(table, "hull"), now(table, "structure")) == (4, 3)


def test_as_many_ionizations_as_maneuverability_dice_kill_the_controls():
    table = aboard(maneuverability="2D", shields="0D")
    table.do(TakeHit("0"))
    assert condition.readiness(table.ship)["guns"] == "sound"
    table.do(TakeHit("0"))
    assert [condition.readiness(table.ship)[each] for each in ("fly", "guns")] == ["out", "out"]
    assert hits.astrogation(table.game, table.ship, None).ionizations == 2
    table.do(EndFight())
    assert condition.readiness(table.ship)["fly"] == "sound"


@pytest.mark.parametrize(("level", "harder", "slower"), [("light", 0, 2), ("heavy", 10, 1)])
def test_a_hyperdrive_result_hinders_astrogation(level, harder, slower):
    table = aboard()
    table.do(TakeHit(level, "4"))
    assert hits.astrogation(table.game, table.ship, table.system("hyperdrive")) == hits.Hindrance(
        harder, slower, 0
    )


@pytest.mark.parametrize(("die", "damage"), [(4, "heavy"), (5, "severe")])
def test_weapons_that_are_all_knocked_out_can_mostly_be_mended(die, damage):
    table = aboard()
    table.script(hit_outcome=[die])
    table.do(TakeHit("severe", "4"))
    assert table.system("weapons").damage == damage


@pytest.mark.parametrize("ruleset", ["d6", "traveller", "mongoose"])
def test_mishaps_harm_the_ship_and_never_destroy_it(ruleset):
    table = Table.aboard(ruleset)
    for _ in range(60):
        hits.at_random(table.game, table.ship)
    assert condition.ailing(table.ship)
    assert table.system("hull").damage != "severe"


@pytest.mark.parametrize(
    ("ruleset", "hit", "why"),
    [
        ("d6", TakeHit(damage=5), "beat the hull"),
        ("traveller", TakeHit(), "number of hits"),
        ("traveller", TakeHit("2", damage=5), "not both"),
        ("traveller", TakeHit(damage=5, effect=7), "no critical"),
        ("traveller", TakeHit(damage=10**6), "in parts"),
        ("mongoose", TakeHit(damage=0), "No damage"),
        ("mongoose", TakeHit("hull 1", effect=7), "goes with"),
        ("mongoose", TakeHit(damage=1, dice="4"), "1 total for 0 critical"),
    ],
)
def test_a_slip_is_named(ruleset, hit, why):
    with pytest.raises(Refusal, match=why):
        Table.aboard(ruleset).do(hit)


@pytest.mark.parametrize(
    ("book_costs", "credits", "paid"), [(True, 50_000, 30_000), (False, 50_000, 0), (True, 0, 0)]
)
def test_plating_is_paid_for_where_costs_go_by_the_book_and_a_purse_is_kept(book_costs, credits, paid):
    table = Table.aboard("mongoose", credits=credits, book_costs=book_costs)
    table.do(TakeHit(damage=3), Mend("hull"), Finish("hull"))
    assert (now(table, "hull"), table.campaign.credits) == (40, credits - paid)


def test_hired_hands_bill_for_the_plating_once():
    table = Table.aboard("mongoose", credits=50_000, book_costs=True)
    table.do(Go("port"), TakeHit(damage=3))
    before = table.campaign.credits
    bill = mending.repair_line(table.game, table.ship, table.system("hull")).cost
    table.do(Mend("hull", hire=True), Finish("hull"))
    assert 30_000 < bill == before - table.campaign.credits
