from datetime import datetime

import pytest

from saves.storage import store
from saves.undo import transaction
from tests.console.cli.terminal import data, refused, run, start
from tests.console.seat import piloted, shell, sitting
from tests.saves.format_fixtures import FIXTURES, open_copy


@pytest.fixture
def at(monkeypatch, empty_folder):
    """Sets the real time to a day and hour of January 2027."""

    def set_time(day, hour):
        monkeypatch.setattr(transaction, "time", datetime(2027, 1, day, hour).timestamp)

    set_time(2, 19)
    return set_time


def names():
    return [night["name"] for night in data("export recap --night list")]


@pytest.mark.parametrize("sealed", [False, True])
@pytest.mark.parametrize("rules", ["d6", "traveller"])
def test_a_break_of_hours_begins_a_night(at, monkeypatch, rules, sealed):
    if sealed:
        monkeypatch.setattr(store, "SEAL_ROWS", 3)
    start(rules, "--wear 1")
    run("earn 100 loot", "note first", "advance 2d --auto")
    at(3, 0)
    first = run("note after midnight", "export recap")
    at(9, 19)
    assert run("export recap") == first
    second = run("note second", "damage sensors light", "export recap")
    at(16, 19)
    third = run("pay 30 fees", "note third", "export recap")
    assert "first" in first and "after midnight" in first
    assert second.startswith("**Engine room recap, day 3**\n- second\n")
    assert "third" in third and "second" not in third
    assert names() == ["0", "2027-01-02", "2027-01-09", "2027-01-16"]
    assert [run(f"export recap --night {name}") for name in names()[1:]] == [first, second, third]
    assert "first" in run("export recap --night 0")


def test_a_day_may_see_two_nights(at):
    at(2, 9)
    start()
    at(2, 19)
    run("note evening")
    assert names() == ["0", "2027-01-02", "2027-01-02.2"]
    assert "evening" in run("export recap --night 2027-01-02.2")


def test_secret_and_undone_steps_neither_make_a_night_nor_join_two(at):
    start()
    run("note first")
    at(2, 23)
    run("note spy --gm")
    at(3, 3)
    tonight = run("note second", "export recap")
    at(6, 12)
    run("note slip", "undo", "note plot --gm")
    assert names() == ["0", "2027-01-02", "2027-01-03"]
    assert run("export recap") == tonight


def test_a_marked_night_runs_to_the_next_mark_whatever_the_breaks(at):
    start()
    at(5, 19)
    run("note unmarked")
    at(9, 19)
    run("mark The heist", "note heist")
    at(12, 12)
    whole = run("note midweek", "export recap")
    assert "- heist" in whole and "midweek" in whole
    assert "heist" not in run("export recap --night 2027-01-12")
    run("mark")
    assert names() == ["0", "2027-01-02", "2027-01-05", "1", "2"]
    assert run("export recap --night 1") == whole
    assert "--night list" in refused("export recap --night 2027-01-30")


def test_play_from_before_steps_were_dated_is_not_tonights(at, tmp_path):
    old = open_copy(FIXTURES / "format-2-jobs", tmp_path / "old")
    recap = run(f"-c '{old.folder}' note tonight", f"-c '{old.folder}' export recap")
    assert recap.splitlines()[1:3] == ["- tonight", ""]
    assert "earlier" in run(f"-c '{old.folder}' export recap --night list")


@piloted
async def test_the_console_finds_an_unmarked_night(at, tmp_path, clipboard):
    folder = shell(tmp_path / "game", "new --rules d6", "port standard --at Kessel")
    at(9, 19)
    async with sitting(shell(folder, "note second")) as seat:
        await seat.press("o r")
        assert "second" in seat.screen and "Reached Kessel" not in seat.screen
        await seat.press("escape o n")
        assert "Saturday, to Kessel" in seat.screen
        await seat.press("down enter")
        assert "Reached Kessel" in seat.screen


@pytest.mark.parametrize("sealed", [False, True])
@pytest.mark.parametrize("day", [2, 5])
def test_downtime_after_a_marked_night_has_its_own_recap(at, monkeypatch, sealed, day):
    if sealed:
        monkeypatch.setattr(store, "SEAL_ROWS", 3)
    start(options="--wear 1")
    then = run("mark Blockade", "note Ran it", "earn 900 fee", "export recap")
    at(day, 20)
    run("orders --port-every 0", "note plot --gm", "advance 1w --auto", "pay 70 rent", "advance 1w --auto")
    assert "Downtime, 14 days" in run("export recap")
    run("mark Cloud City")
    assert names() == ["0", "1", "1-downtime", "2"]
    assert run("export recap --night 1") == then
    between = run("export recap --night 1-downtime")
    assert "day 1 to day 15" in between and "Downtime, 14 days" in between and "rent" in between
    assert "Ran it" not in between and "Downtime" not in run("export recap")


def test_downtime_after_an_unmarked_night_has_its_own_recap(at):
    start(options="--wear 1")
    then = run("note Ran it", "export recap")
    run("advance 1w --auto")
    at(9, 19)
    run("note second")
    assert names() == ["0", "2027-01-02", "2027-01-02-downtime", "2027-01-09"]
    assert run("export recap --night 2027-01-02") == then


def test_downtime_stays_in_a_night_that_was_played_on_or_had_nothing_else(at):
    start(options="--wear 1")
    run("mark", "note first", "advance 1w --auto", "note second")
    run("mark", "earn 5 tips", "advance 1w --auto", "mark")
    assert names() == ["0", "1", "2", "3"]


@pytest.mark.parametrize("marked", [[], ["mark Working title"]])
def test_a_title_given_at_the_end_heads_the_night_just_played(at, marked):
    start()
    recap = run(*marked, "note Ran it", "mark Slip --title-only", "mark Home --title-only", "export recap")
    assert recap.startswith("**Home, day 1**\n- Ran it\n")
    assert data("export recap --night list")[-1]["title"] == "Home"
    assert run("undo", "export recap").startswith("**Slip, ")
    assert "blank" in refused("mark --title-only")


def test_a_title_does_not_keep_a_night_from_ending(at):
    start()
    run("note first", "mark Home --title-only")
    at(9, 19)
    assert run("note second", "export recap").startswith("**Engine room recap, day 1**\n- second\n")
    titles = [night["title"] for night in data("export recap --night list")]
    assert titles == ["All so far", "Home", "Saturday"]


@pytest.mark.parametrize("keys", ["o t", ". 'title enter", ". 'name_this_session enter"])
@piloted
async def test_the_console_titles_tonight_and_still_marks(at, tmp_path, clipboard, keys):
    async with sitting(shell(tmp_path / "game", "new --rules d6", "note Ran it")) as seat:
        await seat.press(f"{keys} 'Home enter o r")
        assert "**Home, day 1**" in seat.screen and "- Ran it" in seat.screen
        await seat.press("escape o m 'Away enter o r")
        assert "**Away, day 1**" in seat.screen and "All quiet" in seat.screen
