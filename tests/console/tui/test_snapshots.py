import pytest

from console.tui.dialogs.books.campaigns import CannotOpen
from console.tui.kit.busy import Busy
from saves.storage.format import Damaged
from tests.console.scenes import SCENES, Scene
from tests.console.seat import TV


@pytest.fixture(autouse=True)
def short_pauses(monkeypatch):
    """A scene has settled before the plugin begins its own half-dozen pauses."""
    monkeypatch.setattr("textual._wait.SLEEP_GRANULARITY", 0.002)


@pytest.mark.parametrize("name", SCENES)
def test_scene(name, snap_compare, tmp_path):
    scene = SCENES[name]
    assert snap_compare(scene.app(tmp_path), terminal_size=scene.size, run_before=scene.play)


def test_progress(snap_compare, tmp_path):
    async def midway(pilot):
        busy = Busy(pilot.app.desk, "365 days passing", None, None)
        pilot.app.desk.dialogs.append(busy)
        busy.report(0.4)
        await pilot.pause()

    assert snap_compare(Scene().app(tmp_path), terminal_size=TV, run_before=midway)


def test_cannot_open(snap_compare, tmp_path, freighter):
    async def refused(pilot):
        desk = pilot.app.desk
        damage = Damaged("campaign.json is cut short or garbled. It has been left as it is.")
        pilot.app.soon(lambda: desk.open(CannotOpen(desk, freighter, damage)))
        await pilot.pause()

    assert snap_compare(Scene().app(tmp_path), terminal_size=TV, run_before=refused)
