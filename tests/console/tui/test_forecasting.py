"""A forecast that is begun afresh, is called off, or whose program dies."""

import subprocess
import sys
from multiprocessing import active_children

import pytest

from console import forecasting
from rules.model.calendar import DAY
from rules.view import View
from tests.console.seat import piloted, sitting
from tests.rules.table import Table

LONG = """
from console import forecasting
from rules.view import View
from tests.rules.table import Table

for _ in forecasting.results(View(Table.aboard().campaign), 365 * 1440, 10_000):
    print("running", flush=True)
"""


def test_calling_off_ends_the_workers_in_the_middle_of_a_run():
    view = View(Table.aboard().campaign)
    assert list(forecasting.results(view, 3650 * DAY, called_off=lambda: bool(active_children()))) == []
    assert not active_children()


def test_closing_the_results_ends_the_workers():
    coming = forecasting.results(View(Table.aboard().campaign), 84 * DAY, 10_000)
    next(each for each in coming if active_children())
    coming.close()
    assert not active_children()


def test_what_is_called_off_at_once_makes_no_run(monkeypatch):
    monkeypatch.setattr(forecasting, "simulate", lambda *_: pytest.fail("It ran."))
    assert list(forecasting.results(View(Table.aboard().campaign), 7 * DAY, called_off=lambda: True)) == []


def test_the_result_is_the_same_on_any_number_of_cores(monkeypatch):
    view = View(Table.aboard(wear=4).campaign)
    monkeypatch.setattr(forecasting, "_LONGEST_HERE", 20)  # so that the workers make every run
    *_, by_workers = forecasting.results(view, 21 * DAY)
    monkeypatch.undo()
    *_, shared = forecasting.results(view, 21 * DAY)
    monkeypatch.setattr(forecasting, "_WORTH_A_POOL", 10**9)
    *_, alone = forecasting.results(view, 21 * DAY)
    assert by_workers == shared == alone


def test_workers_end_when_their_parent_is_killed(pytestconfig):
    command = [sys.executable, "-c", LONG]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, cwd=pytestconfig.rootpath, text=True, **pipes) as parent:
        lines = [parent.stdout.readline() for _ in range(2)]  # the second comes from a worker's runs
        parent.kill()
        parent.communicate(timeout=30)  # the workers share its output, which stays open until they have gone
    assert lines == ["running\n"] * 2


@piloted
async def test_the_marked_option_stays_when_the_span_changes(freighter):
    async with sitting(freighter) as seat:
        await seat.press("f")
        await seat.press("2 left")
        assert "▸ 2 " in seat.screen
