from contextlib import suppress

import pytest
from msgspec.structs import replace

from rules.base.refusal import Refusal
from rules.commands.countdowns import SetDeadline
from rules.commands.crew import EditCrew
from rules.commands.parts import Fabricate, Strip
from rules.commands.ship.ships import AddSystem, PutIn
from rules.commands.ship.yard import Overhaul
from rules.commands.work import Assign, Plan, Upgrade
from rules.game import Game
from rules.model.calendar import DAY, HOUR
from rules.model.campaign import copy_of
from rules.predict import timeline
from rules.view import View
from tests.rules.scenes import Lucky, after, finish_times, tangled_scene
from tests.rules.table import Table

WATCHED = 20 * DAY


@pytest.mark.parametrize("planned", [False, True])
@pytest.mark.parametrize("seed", range(40))
def test_finish_times_are_the_ones_that_the_clock_delivers(seed, planned):
    campaign = tangled_scene(seed)
    with suppress(Refusal):
        campaign = after(campaign, Plan()) if planned else campaign
    promised = {job: at for job, at in View(campaign).timeline.ready.items() if at <= WATCHED}
    assert promised == finish_times(campaign, WATCHED, Lucky(seed))


@pytest.mark.parametrize("seed", range(10))
def test_projecting_changes_nothing_and_needs_no_secrets(seed):
    campaign = tangled_scene(seed)
    before = copy_of(campaign)
    assert View(campaign, gm=True).timeline == View(campaign).timeline
    assert campaign == before


def test_work_stops_for_rest_and_goes_on_next_morning():
    table = Table.aboard(upkeep="0")
    job = table.hit("power", "heavy")
    table.set("power", work="10h")
    table.do(Assign("Vessa", "power"))
    projected = timeline.project(table.game)
    assert projected.ready == {job.id: DAY + 2 * HOUR}
    assert [(each.start, each.end) for each in projected.stints[1]] == [(0, 8 * HOUR), (DAY, DAY + 2 * HOUR)]


def test_a_job_waits_for_the_parts_that_another_gets():
    table = Table.aboard(crew=["Vessa 5D", "Dorn 5D"], upkeep="0")
    table.set(used=18)
    rig = table.hit("power", "heavy", time=[2], parts=[1], cache=[1, 1, 1])
    table.script(strip=[3])
    table.do(Strip("weapons"), Assign("Dorn", "power"))
    assert timeline.project(table.game).ready[rig.id] == 30 + 2 * HOUR


def test_making_parts_goes_on_once_the_shop_is_mended():
    table = Table.aboard(crew=["Vessa 5D, machinist 5D"], upkeep="0")
    table.script(time=[1, 1])
    table.do(AddSystem("machine-shop"), Fabricate(kind="mechanical"))
    make, shop = table.job(), table.hit("machine-shop", "heavy", time=[1])
    table.do(Assign("Vessa", str(shop.id)))
    assert timeline.project(table.game).ready == {shop.id: HOUR, make.id: 3 * HOUR}


def test_another_schedule_can_be_tried():
    table = Table.aboard(crew=["Vessa 5D", "Dorn 5D"], upkeep="0")
    job = table.hit("power", "heavy", time=[4])
    assert timeline.project(table.game).ready == {}
    assert timeline.project(table.game, [replace(job, crew=[1, 2])]).ready == {job.id: 2 * HOUR}


def test_the_next_stop_is_the_first_thing_known_or_else_dawn():
    table = Table.aboard(upkeep="0")

    def next_stop():
        return timeline.next_stop(Game(table.campaign))

    assert next_stop() == DAY
    table.hit("power", "heavy", time=[4])
    table.do(Assign("Vessa", "power"))
    assert next_stop() == 4 * HOUR
    table.do(SetDeadline("1h"))
    assert next_stop() == HOUR


def test_upkeep_takes_its_hours_again_once_the_ship_is_out_of_the_yard():
    table = Table.aboard(credits=100_000)
    table.do(PutIn("Imperial"), Overhaul(), Upgrade("Gadget", hours=200))
    job, out = table.job(), table.ship.stay.until
    table.do(Assign("Vessa", str(job.id)))
    projected = timeline.project(table.game)
    assert min(stint.start for stint in projected.stints[1] if not stint.job) == out
    assert projected.ready == finish_times(table.campaign, 60 * DAY, Lucky(1))


def test_slow_jobs_have_rough_dates_beyond_the_horizon():
    table = Table.aboard(upkeep="0", wear=0)
    table.do(EditCrew("Vessa", hours="1"), Upgrade("First", hours=100), Upgrade("Second", hours=50))
    first, second = (job.id for job in table.campaign.jobs)
    assert timeline.project(table.game).later == {}
    table.do(Assign("Vessa", str(first)), Assign("Vessa", str(second)))
    assert timeline.project(table.game).later == {first: 100 * DAY, second: 150 * DAY}


@pytest.mark.parametrize("seed", range(20))
def test_a_look_ahead_that_stops_early_agrees_with_the_whole_timeline(seed):
    game = Game(tangled_scene(seed))
    whole = timeline.project(game)
    assert timeline.next_stop(game) == timeline.next_stop(game, whole)
    for job in game.campaign.jobs:
        assert timeline.ready_at(game, job) == whole.ready.get(job.id)
