"""A chase: the fuel that it takes, and work that ends as the pursuers come."""

import pytest

from rules.base.refusal import Forbidden, Refusal
from rules.commands.countdowns import SetDeadline
from rules.commands.ship.damage import TakeHit
from rules.commands.ship.voyages import Jump
from rules.commands.time import Advance
from rules.commands.work import Assign, Cancel, Plan
from rules.events.time import CountdownRanOut
from rules.model.campaign import Deadline
from rules.predict import deadline_odds
from rules.stores import fuel
from rules.work import countdowns
from tests.rules.table import PASS, Table


def leaking(tons_an_hour):
    """Both drives are out, and a jump takes half of what the tanks hold."""
    table = Table.aboard("mongoose", crew=["Kesh 8A9CB7 Engineer 3, Mechanic 3"], quirks=False)
    table.always(needs_parts=1)
    table.hit("hyperdrive", "heavy")
    table.hit("sublight", "heavy")
    table.do(TakeHit("fuel 1"))
    table.system("fuel").leak = tons_an_hour * fuel.capacity(table.game, table.ship) / 40
    table.do(SetDeadline("20-40h", "pursuers"))
    return table


def gets_away(table):
    return deadline_odds.of_getting_away(table.game, table.ship)


def test_the_odds_of_getting_away_count_the_fuel_that_leaks_meanwhile():
    table = leaking(5)
    table.do(Assign("Kesh", "hyperdrive"), Assign("Kesh", "sublight"))
    assert gets_away(table) < 0.2


def test_a_plan_stops_the_leak_while_there_is_fuel_to_jump_with():
    table = leaking(5)
    table.do(Plan())
    assert table.jobs[0].system == "fuel"
    assert gets_away(table) > 0.5


def test_no_tension_is_offered_where_the_leak_must_win():
    with pytest.raises(Refusal, match="before the leak takes her fuel"):
        leaking(500).do(SetDeadline("fair"))


def test_work_that_ends_as_the_pursuers_come_is_in_time():
    table = Table.aboard()
    table.hit("sublight", "heavy")
    table.do(Assign("Vessa", "sublight"))
    ready = table.campaign.clock + table.job().left
    ranges = (Deadline("pursuers", ready + late, earliest=ready) for late in range(1, 50))
    dead_heat = next(each for each in ranges if countdowns.true_moment(table.game, each) == ready)
    table.campaign.set_countdowns([dead_heat])
    table.do(Advance())
    assert (bool(table.question), table.campaign.deadline) == (True, dead_heat)
    table.do(PASS)
    told = table.do(Advance())
    assert [entry.clock for entry in told if entry.tells_of(CountdownRanOut)] == [ready + 1]


def test_only_in_a_chase_must_she_fly_to_jump():
    table = Table.aboard()
    table.hit("sublight", "heavy")
    table.do(SetDeadline("2-4h", "pursuers"))
    with pytest.raises(Forbidden, match="cannot get clear"):
        table.do(Jump("Orrin"))
    table.do(SetDeadline("none"), Jump("Orrin"))
    assert table.ship.place == "jump"


def test_a_leak_that_nobody_will_stop_still_leaves_the_drive_first():
    table = Table.aboard("mongoose", crew=["Kesh 8A9CB7 Engineer 3, Mechanic 3, Electronics 2"])
    table.always(needs_parts=1, hit_amount=3)
    for system in ("sensors", "weapons", "comms", "hyperdrive"):
        table.hit(system, "heavy")
    table.do(TakeHit("fuel 1"), SetDeadline("2-4h", "pursuers"), Cancel("fuel"), Plan())
    assert table.jobs[0].system == "hyperdrive"


def test_a_dead_heat_on_the_last_minute_but_one_runs_out_once():
    table = Table.aboard()
    table.hit("sublight", "heavy")
    table.do(Assign("Vessa", "sublight"))
    ready = table.campaign.clock + table.job().left
    ranges = (Deadline(f"pursuers {number}", ready + 1, earliest=ready) for number in range(50))
    table.campaign.set_countdowns(
        [next(each for each in ranges if countdowns.true_moment(table.game, each) == ready)]
    )
    table.wait("1d", PASS)
    assert sum(entry.tells_of(CountdownRanOut) for entry in table.told) == 1
