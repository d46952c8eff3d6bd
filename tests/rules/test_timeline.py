from contextlib import suppress

import pytest
from msgspec.structs import replace

from rules import timeline
from rules.calendar import DAY, HOUR
from rules.commands.parts import Fabricate, Strip
from rules.commands.ships import AddSystem
from rules.commands.time import SetDeadline
from rules.commands.work import Assign, Plan
from rules.game import Game
from rules.refusal import Refusal
from rules.state import copy_of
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
        return timeline.next_stop(game := Game(table.campaign), timeline.project(game))

    assert next_stop() == DAY
    table.hit("power", "heavy", time=[4])
    table.do(Assign("Vessa", "power"))
    assert next_stop() == 4 * HOUR
    table.do(SetDeadline("1h"))
    assert next_stop() == HOUR
