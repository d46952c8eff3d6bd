"""Fields keep what is typed, and a paste is never run as keys."""

import pytest

from rules.base import limits
from tests.console.seat import piloted, shell, sitting
from tests.console.tui.test_slips import ROLL

HUGO = "Hugo Lang 786A9A Engineering-2\r"


@piloted
async def test_a_roll_takes_a_sum(freighter):
    async with sitting(shell(freighter, *ROLL)) as seat:
        await seat.press("'17_+_4")
        assert "= 21" in seat.screen
        await seat.press("enter")
        assert seat.log[-1].dice == "Vessa 21 vs 15"


@piloted
async def test_a_roll_keeps_every_character_and_refuses_what_is_no_total(freighter):
    async with sitting(shell(freighter, *ROLL)) as seat:
        before = seat.campaign
        for typed in ("17x4", "17 4", "1.5", "17 plus 4", "1234567"):
            await seat.press(f"ctrl+u '{typed.replace(' ', '_')} enter")
            assert (seat.desk.dialog.field.text, seat.campaign) == (typed, before)
            assert seat.desk.dialog.error


@piloted
async def test_a_field_says_what_it_cannot_take():
    async with sitting() as seat:
        await seat.press("1 s")
        await seat.paste("x" * (limits.NOTE_LENGTH + 1))
        assert ("The limit is" in seat.screen, seat.desk.dialog.field.text) == (True, "")
        await seat.press("a \u200c b")
        assert seat.desk.dialog.field.text == "a\u200cb"
        await seat.press("tab 7")
        assert "No choice begins with" in seat.screen
        await seat.paste("scout")
        assert "takes one of its choices" in seat.screen


@pytest.mark.parametrize("opening", ["n", ":", "/", ".", "s a"])
@piloted
async def test_left_right_home_and_end_move_through_what_was_typed(freighter, opening):
    async with sitting(freighter) as seat:
        await seat.press(f"{opening} 'ce left d home a right right X end f left left delete")
        assert seat.desk.dialog.field.text == "acdXf"


@piloted
async def test_left_and_right_turn_through_choices_until_something_is_typed():
    async with sitting() as seat:
        await seat.press("1 s")
        await seat.press("tab tab right right left")
        assert seat.desk.dialog.field.text == "4"
        await seat.press("0 left 1")
        assert seat.desk.dialog.field.text == "10"


@pytest.mark.parametrize("opening", ["n", ":", "/", ".", "space"])
@piloted
async def test_ctrl_c_empties_a_field_and_then_backs_out(freighter, opening):
    async with sitting(shell(freighter, *ROLL)) as seat:
        await seat.press(f"escape {opening} '12 left ctrl+c")
        assert seat.desk.dialog.field.text == ""
        await seat.press("ctrl+c")
        assert (seat.desk.dialog, seat.app.return_code) == (None, None)


@piloted
async def test_ctrl_c_does_not_throw_away_the_first_screen():
    async with sitting() as seat:
        await seat.press("1 s")
        await seat.press("'Moth tab ctrl+c")
        assert ("Moth" in seat.screen, seat.app.return_code) == (True, None)


@piloted
async def test_neither_the_wheel_nor_the_history_erases_the_command_line(freighter):
    async with sitting(freighter) as seat:
        await seat.press(": 'note_one enter : 'earn_5")
        seat.app.screen.sheet.on_mouse_scroll_up()
        assert seat.desk.dialog.field.text == "earn 5"
        await seat.press("up down down")
        assert seat.desk.dialog.field.text == "earn 5"


@pytest.mark.parametrize("reads", [[HUGO], [HUGO[:9], HUGO[9:-3], HUGO[-3:]]])
@piloted
async def test_an_unmarked_paste_is_a_paste(tmp_path, reads):
    async with sitting(shell(tmp_path / "c", "new --rules traveller", "note a spy --gm")) as seat:
        before = seat.campaign
        await seat.receive(*reads)
        assert "[x] Hugo Lang" in seat.screen
        assert (seat.desk.gm, seat.campaign) == (False, before)


@piloted
async def test_an_unmarked_paste_neither_rolls_nor_runs_on_past_its_field(freighter):
    async with sitting(shell(freighter, *ROLL)) as seat:
        before = seat.campaign
        await seat.receive(HUGO)
        assert "is not a total" in seat.screen
        await seat.press("escape n")
        await seat.receive("one line\rguu and another\r")
        assert seat.desk.dialog.field.text == "one line guu and another"
        assert (seat.desk.gm, seat.campaign) == (False, before)


@piloted
async def test_fast_typing_held_keys_and_macros_land_in_order(freighter):
    async with sitting(freighter) as seat:
        await seat.receive("dhh", *"ngood fast hands\r", "n", "o" * 12, "\r")
        assert seat.ship.system("hyperdrive").damage == "heavy"
        assert [entry.text for entry in seat.log[-2:]] == ["good fast hands", "o" * 12]
        await seat.receive(":earn 500 salvage\r")
        assert seat.campaign.credits == 20_500
        await seat.receive("n", "bcdefg\x1b[Ha\r")
        assert seat.log[-1].text == "abcdefg"
