"""Habits, slips and odd terminals must not change the campaign behind the user's back."""

import pytest
from textual import events

from console import workers
from console.tui.screen import key_name
from rules.base.refusal import Refusal
from tests.console.scenes import GUNSHIP
from tests.console.seat import piloted, shell, sitting

ROLL = ("set week 200", "damage hyperdrive heavy", "assign Vessa", "advance")


@piloted
async def test_space_never_rolls_a_players_dice_and_undo_returns_to_the_prompt(freighter):
    async with sitting(shell(freighter, *ROLL)) as seat:
        await seat.press("space")
        assert "Type a total" in seat.screen
        await seat.press("3 enter enter u 2 0 enter")
        assert seat.log[-1].dice == "Vessa 20 vs 15"


@piloted
async def test_forcing_at_the_prompt_means_the_roll_and_not_an_old_refusal(freighter):
    shell(freighter, "ship add --name Other", "crew add Far 4D", "ship Bad", *ROLL)
    async with sitting(freighter) as seat:
        await seat.press("escape 5")
        assert "The GM can force it" in seat.screen
        await seat.press("! y")
        assert 5 in seat.campaign.jobs[0].crew
        await seat.press("u escape 5 space ! y")
        assert seat.ship.system("hyperdrive").heavy_rig


@piloted
async def test_looking_at_another_ship_is_no_step(freighter):
    async with sitting(shell(freighter, "ship add --name Other", "damage comms light")) as seat:
        await seat.press("] g ] ] g u")
        assert (seat.ship.name, seat.campaign.jobs) == ("Other", [])
        await seat.press("] U")
        assert (seat.ship.name, len(seat.campaign.jobs)) == ("Other", 1)


@piloted
async def test_the_gms_commands_do_not_follow_into_another_campaign(freighter):
    async with sitting(freighter) as seat:
        await seat.press("g : 'note_a_spy enter O d : up")
        assert "spy" not in seat.screen


@piloted
async def test_a_click_on_a_menus_border_chooses_nothing(freighter):
    async with sitting(freighter) as seat:
        before = seat.campaign
        await seat.press("h")
        await seat.pilot.click("#sheet", offset=(5, seat.app.screen.sheet.size.height - 1))
        assert seat.campaign == before


@piloted
async def test_escape_calls_off_planning(tmp_path):
    async with sitting(shell(tmp_path / "c", *GUNSHIP[:-1])) as seat:
        await seat.press("a escape enter")
        assert not any(job.crew for job in seat.campaign.jobs)


@piloted
async def test_downtime_with_new_port_calls_is_still_one_step(freighter):
    async with sitting(freighter) as seat:
        before = seat.campaign
        await seat.press("T '2d down '99999 enter ctrl+u '10 enter enter enter")
        assert (seat.campaign.clock, seat.campaign.orders.port_every) == (2 * 24 * 60, 10)
        await seat.press("escape u")
        assert seat.campaign == before


@pytest.mark.parametrize("typed", ["2h_30m_pursuers", "pursuers_in_2.5_hours", "pursuers_150m"])
@piloted
async def test_a_deadline_is_read_either_way_round(freighter, typed):
    async with sitting(freighter) as seat:
        await seat.press(f"D '{typed} enter")
        assert "PURSUERS IN 2 h 30" in seat.screen


@piloted
async def test_the_command_line_warns_of_ruin_too(freighter):
    async with sitting(shell(freighter, "upkeep 1")) as seat:
        await seat.press(": 'advance_1y_--auto enter")
        assert ("may ruin" in seat.screen, seat.campaign.clock) == (True, 0)


@piloted
async def test_typed_dice_are_asked_for_once_and_for_a_lot_too(freighter):
    async with sitting(shell(freighter, "rules set typed_dice on")) as seat:
        await seat.press("d h h escape d h h 7 enter")
        assert len(seat.campaign.world_rolls) == 1
        assert "must be from 1 to 6" in seat.screen
        await seat.press("backspace enter enter enter b enter")
        assert "Discount on" in seat.screen


@piloted
async def test_a_forecast_that_cannot_start_its_processes_says_so(freighter, monkeypatch):
    def refuse(*_):
        raise OSError("no more processes")

    monkeypatch.setattr(workers, "ProcessPoolExecutor", refuse)
    async with sitting(freighter) as seat:
        await seat.press("f")
        assert "no more processes" in seat.screen


@pytest.mark.parametrize(
    ("key", "character", "name"),
    [
        ("alt+x", "x", "alt+x"),
        ("left_shift", None, None),
        ("shift+backspace", None, "backspace"),
        ("shift+tab", None, "shift+tab"),
        ("question_mark", "?", "?"),
        ("plus", "+", "+"),
        ("shift+u", "U", "U"),
    ],
)
def test_keys_are_named_as_they_were_meant(key, character, name):
    assert key_name(events.Key(key, character)) == name


@piloted
async def test_a_dialog_that_is_refused_its_figures_says_why_and_can_be_closed(freighter, monkeypatch):
    def refuse(*_):
        raise Refusal("That ship is gone.")

    async with sitting(freighter) as seat:
        await seat.press("m")
        monkeypatch.setattr(seat.desk.dialog, "rows", refuse)
        await seat.press("down")
        assert "That ship is gone." in seat.screen
        await seat.press("escape")
        assert not seat.desk.dialog


@piloted
async def test_keys_past_the_oldest_entry_do_not_swallow_the_way_back(freighter):
    async with sitting(freighter) as seat:
        await seat.press("shift+tab" + " pageup" * 12)
        at_the_oldest = seat.screen
        await seat.press("down")
        assert seat.screen != at_the_oldest
