import pytest

from rules.base.refusal import Forbidden, Refusal
from rules.commands.crew import AddCrew
from rules.commands.gm import Fail, Finish
from rules.commands.ship.damage import Damage
from rules.commands.ship.ships import Go, PutIn
from rules.commands.ship.yard import Overhaul, Rebuild, Restore
from rules.commands.time import Advance
from rules.commands.work import Mend
from rules.model import calendar
from rules.model.calendar import DAY
from rules.ship import ships
from rules.work import parts
from tests.rules.table import MISS, PASS, Table

PURSE = 10**8


def in_port(port, ruleset="d6", **setup):
    table = Table.aboard(ruleset, credits=PURSE, **setup)
    table.do(PutIn(port))
    return table


def cost_and_days(table, command):
    purse, start = table.campaign.credits, table.campaign.clock
    table.do(command, Advance("1y"))
    return purse - table.campaign.credits, (table.campaign.clock - start) / DAY


@pytest.mark.parametrize(
    ("ruleset", "port", "crew", "bill"),
    [
        ("d6", "Standard", False, (5000, 14)),
        ("d6", "Standard", True, (2500, 28)),
        ("d6", "Landing Field", True, (2500, 56)),
        ("traveller", "B", False, (30_000, 14)),
        ("traveller", "A", True, (15_000, 28)),
        ("traveller", "D", True, (15_000, 56)),
    ],
)
def test_case_22_overhauls(ruleset, port, crew, bill):
    table = in_port(port, ruleset)
    assert cost_and_days(table, Overhaul(crew)) == bill
    assert table.ship.overhaul_due == table.campaign.clock + 365 * DAY
    assert "wear" not in table.dice.asked


def test_case_22_restock():
    table = Table.aboard()
    assert parts.restock_price(table.game, table.ship) == 1000


def three_months_overdue(d100):
    table = in_port("Standard")
    table.set(overhaul=0)
    table.script(overdue=[100, 100, d100])
    table.wait("3mo")
    return table


@pytest.mark.parametrize(("d100", "wear"), [(3, 4), (4, 3)])
def test_case_23_each_month_overdue_may_add_wear(d100, wear):
    assert {system.wear for system in three_months_overdue(d100).ship.systems} == {wear}


def test_case_23_no_second_rise_comes_within_a_year():
    table = three_months_overdue(3)
    table.always(overdue=1)
    table.wait("364d")
    assert table.wear == 4
    table.wait("1d")
    assert table.wear == 5


@pytest.mark.parametrize(("months", "wear"), [(11, 3), (13, 4)])
def test_case_23_an_overhaul_within_a_year_takes_the_rise_back(months, wear):
    table = three_months_overdue(3)
    table.always(overdue=100)
    table.wait(f"{months}mo")
    table.do(Overhaul(), Advance("2w"))
    assert table.wear == wear


def test_an_overhaul_ends_nursing_and_light_rigs_but_no_other_wear():
    table = in_port("Standard")
    table.do(Damage("hull", "light"), Mend("hull", "rig"), Finish("hull"), Mend("hull"))
    table.do(Damage("comms", "heavy"), Mend("comms", "rig"), Finish("comms"))
    table.do(Fail("power"), PASS, Overhaul(), Advance("2w"))
    assert (table.ship.nursing, table.jobs, table.system("hull").light_rig) == (None, [], False)
    assert (table.wear, table.system("comms").heavy_rig) == (3, True)


def test_the_ship_mentions_its_overhaul_a_month_ahead_and_on_the_day():
    table = Table.aboard()
    table.wait("1y")
    settings = table.campaign.settings
    reminders = [entry.clock for entry in table.told if entry.kind == "reminder"]
    assert reminders == [11 * calendar.month(settings), calendar.year(settings)]


def test_leaving_the_yard_early_abandons_the_work():
    table = in_port("Standard")
    with pytest.raises(Forbidden, match="abandon"):
        table.do(Overhaul(), Go("space"))
    table.do(Go("space"), forced=True)
    assert (table.ship.stay, table.ship.overhaul_due) == (None, 365 * DAY)


def test_case_24_a_yard_rebuild_gets_to_one_and_then_to_two():
    table = in_port("Imperial", wear=6)
    assert cost_and_days(table, Rebuild(1, ("hyperdrive",))) == (5000, 7)
    assert (table.system("hyperdrive").wear, table.wear) == (1, 6)
    table.set("hyperdrive", wear=6)
    assert cost_and_days(table, Rebuild(1, ("hyperdrive",))) == (4000, 7)
    assert table.system("hyperdrive").wear == 2
    with pytest.raises(Refusal, match="No rebuild"):
        table.do(Rebuild(1, ("hyperdrive",)))


@pytest.mark.parametrize(("answer", "wear"), [(PASS, 1), (MISS, 6)])
def test_case_24_a_crew_rebuild_takes_a_check(answer, wear):
    table = in_port("Imperial", wear=6, crew=["Vessa 5D, (a) engineering 3D"])
    assert cost_and_days(table, Rebuild(1, ("hyperdrive",), crew=True)) == (4000, 14)
    assert (table.question.target, table.question.check.rating) == (10, 9)
    table.do(answer)
    assert (table.system("hyperdrive").wear, table.ship.stay) == (wear, None)


def test_a_traveller_crew_rebuild_needs_engineering_two():
    table = in_port("A", "traveller", crew=["Ines 7777F7 Engineering-1"])
    with pytest.raises(Forbidden, match="Engineering-2"):
        table.do(Rebuild(1, crew=True))
    table.do(AddCrew("Oru 777777 Engineering-2"), Rebuild(1, crew=True), Advance("2w"))
    assert table.question.who == "Oru"


@pytest.mark.parametrize("ruleset", ["d6", "traveller"])
def test_the_whole_ship_goes_in_together(ruleset):
    table = in_port("Imperial", ruleset, wear=6)
    assert sum(ships.system_price(table.ship, each) for each in table.ship.systems) == table.ship.price
    assert cost_and_days(table, Rebuild(4)) == (table.ship.price // 10, 7)
    assert table.wear == 4


def test_case_26_restoration():
    table = in_port("Standard")
    with pytest.raises(Refusal, match="no severe damage"):
        table.do(Restore("40,000"))
    table.do(Damage("hull", "severe"), Damage("power", "light"))
    table.script(restore=[3, 4])
    assert cost_and_days(table, Restore("40,000")) == (30_000, 49)
    assert ({system.damage for system in table.ship.systems}, table.jobs) == ({"none"}, [])


@pytest.mark.parametrize(
    ("port", "command"), [("Limited", Overhaul()), ("Stellar", Rebuild(1)), ("Limited", Restore("1000"))]
)
def test_yard_work_needs_its_port_unless_the_gm_forces_it(port, command):
    table = in_port(port)
    with pytest.raises(Forbidden, match="port"):
        table.do(Damage("hull", "severe"), command)
    table.do(command, forced=True)
    assert (table.kinds()[0], bool(table.ship.stay)) == ("ruling", True)
