"""What the table screen chooses to show."""

import re
from itertools import combinations, islice
from typing import get_args

import pytest

from console.present import deck
from console.tui.text import themes
from console.web.pages import LOG_LINES, STATIC
from console.web.table import plan, race, readings, scenes
from console.web.table.screen import Screen
from rules.base.chance import percentage
from rules.model.settings import EDITIONS
from rules.model.tables.rows import Deck
from rules.model.tables.rulebook import rulebook
from rules.predict import deadline_odds
from saves.session import Session
from tests.console.scenes import PREPARED, TRADERS
from tests.console.seat import shell
from tests.console.web.table_scenes import CHASE, OUTSIZE


def seen(folder):
    session = Session.read(folder)
    return session.view().snapshot, list(islice(session.log(), LOG_LINES))


def drawn(folder):
    return Screen(*seen(folder)).regions(in_time=True)


def test_the_scene_follows_a_night_of_play(freighter):
    for line, scene in (
        ("note All quiet", "quiet"),
        ("deadline 40d the hearing", "quiet"),
        ("deadline none", "quiet"),
        ("hit 7 --dice 1", "fight"),
        ("plan", "fight"),
        ("fight over", "work"),
        ("deadline 3h pursuers", "deadline"),
        ("damage sensors light", "fight"),
        ("assign Pell sensors", "deadline"),
        ("deadline none", "work"),
        ("jump Tessaly --takes 30h --port stellar", "voyage"),
        ("advance 5d --auto", "quiet"),
        ("market --port stellar --count 2", "lot"),
        ("mark The next night", "quiet"),
    ):
        assert scenes.scene(*seen(shell(freighter, line))) == scene, line


def test_an_old_roll_is_no_headline(freighter):
    shell(freighter, "damage sensors light", "assign Vessa 1", "advance", "roll 30")
    assert ">30<" in drawn(freighter)["card"]
    shell(freighter, "advance 2h")
    regions = drawn(freighter)
    assert ">30<" not in regions["card"] + regions["moments"]


def test_the_dice_that_are_drawn_are_those_of_the_log(freighter):
    shell(freighter, "damage sensors light", "assign Vessa 1", "advance", "roll")
    entry = next(each for each in seen(freighter)[1] if each.roll)
    faces = re.findall(r'class="die.*?aria-label="(.*?)"', drawn(freighter)["moments"])
    assert len(faces) >= 5
    assert " ".join(faces) in entry.dice


def test_a_range_shows_the_chance_of_getting_away_but_never_waits_for_it(freighter, monkeypatch):
    shell(freighter, *CHASE, "plan")
    chance = seen(freighter)[0].gets_away
    assert 0 < chance < 1
    assert f"{percentage(chance).replace('>', '&gt;')}</b></div>" in drawn(freighter)["stage"]
    for slow in ("_chances", "of_getting_away"):
        monkeypatch.setattr(deadline_odds, slow, lambda *_: pytest.fail("It waited for the odds."))
    screen = Screen(*seen(freighter))
    assert "pursuers" in screen.page(screen.regions(in_time=False))


def test_the_air_gauge_runs_down(freighter):
    shell(freighter, "damage life-support severe", "advance 36h --auto")
    assert readings.dials(seen(freighter)[0].ship)[-1] == ("Air", "36 h left", 0.5, "alarm")


def test_the_showroom_follows_the_crew_and_shows_only_the_faults_they_found(tmp_path):
    folder = shell(tmp_path / "lot", *PREPARED)
    regions = drawn(folder)
    assert "Marigold" in regions["stage"] and "Second Wind" in regions["stage"]
    assert "severity" not in regions["lists"] and 'class="room "' not in regions["stage"]
    regions = drawn(shell(folder, "inspect 1 --thorough"))
    assert "Second Wind" not in regions["stage"]
    assert "severity 7" in regions["lists"] and 'class="room "' in regions["stage"]


@pytest.mark.parametrize("name", get_args(Deck))
def test_a_hull_has_each_slot_once_and_no_room_on_another(name):
    spots = plan.hulls()[name].spots
    assert sorted(each.slot for each in spots if each.slot != "+") == sorted(deck.SLOT_OF_ROLE.values())
    assert len(spots) >= 18
    assert all(
        abs(one.x - other.x) >= 120 or abs(one.y - other.y) >= 56 for one, other in combinations(spots, 2)
    )


@pytest.mark.parametrize("edition", EDITIONS)
def test_each_stock_ship_has_its_own_outline(edition):
    presets = rulebook(edition).presets.values()
    assert len({plan.hull_of(each.deck).body for each in presets}) == len(presets)


def test_damage_moves_no_room(tmp_path):
    def layout():
        return {spot: system.id for spot, system in plan.rooms(seen(folder)[0].ship).items()}

    folder = shell(tmp_path / "scout", *TRADERS["traveller"])
    before = layout()
    shell(folder, "damage armour heavy")
    assert layout() == before
    assert set(before.values()) == set(seen(folder)[0].ship.systems)


def test_an_outsize_campaign_keeps_its_damage_on_the_plan_and_loads_in_under_100_kb(tmp_path):
    folder = shell(tmp_path / "outsize", *OUTSIZE)
    ship = seen(folder)[0].ship
    assert len(plan.rooms(ship)) < len(ship.systems)
    assert all(each in plan.rooms(ship).values() for each in ship.ailing)
    files = sum(each.stat().st_size for each in STATIC.glob("table.*"))
    for lines in ((), ("market --port A --count 20",)):
        screen = Screen(*seen(shell(folder, *lines)))
        page = screen.page(screen.regions(in_time=True)).encode()
        assert files + 2 * len(page) < 100_000  # the first event draws the page again


def test_it_has_the_consoles_amber():
    amber = dict(zip(themes._COLOURS, themes._PALETTES["amber"].split(), strict=True))
    del amber["gm"]
    assert dict(re.findall(r"--(\w+): (#\w+)", (STATIC / "table.css").read_text("utf-8"))) == amber


def test_a_jump_away_from_pursuers_is_no_race_to_arrive(freighter):
    shell(freighter, "rules set jump_rolls off", "deadline 2-4h pursuers", "jump Tessaly")
    stage = drawn(freighter)["stage"]
    assert "She has jumped" in stage
    assert "to arrive first" not in stage


def test_a_fault_is_listed_once_and_its_job_comes_last_until_it_has_parts(freighter):
    shell(freighter, "fault plant gravity --gm", "fault reveal gravity --gm")
    snapshot, _ = seen(shell(freighter, "damage sensors light", "deadline 3h pursuers"))
    assert len(readings.troubles(snapshot.ship)) == 2
    assert [job.kind == "fault" for job in readings.jobs(snapshot)] == [False, True]
    assert [lane.job.kind == "fault" for lane in race.lanes(snapshot)] == [False, True]
