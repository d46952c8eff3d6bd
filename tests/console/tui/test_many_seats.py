"""Two consoles and a shell at one campaign."""

import pytest

from console.tui import following
from console.tui.actions import ACTIONS
from console.tui.dialogs.work import roll
from saves import verify
from saves.storage.lock import locked
from tests.console.seat import piloted, shell, sitting

WORK = ("set week 200", "damage hyperdrive heavy", "assign Vessa")


@pytest.fixture(autouse=True)
def patient_prompts(monkeypatch):
    monkeypatch.setattr(roll, "LINGER_SECONDS", 3600)


def saved(folder):
    return (folder / "campaign.json").read_bytes()


@piloted
async def test_every_seat_writes_and_every_screen_follows(freighter):
    async with sitting(freighter) as one, sitting(freighter) as two:
        await one.press("n 'from_one enter")
        await two.press("n 'from_two enter")
        shell(freighter, "note from the shell")
        for seat in (one, two):
            await seat.sees("from the shell")
            assert [entry.text for entry in seat.log[-3:]] == ["from one", "from two", "from the shell"]
    assert verify.problems(freighter) == []


@piloted
async def test_another_seats_steps_leave_the_form_the_cursor_and_the_ship(freighter):
    shell(freighter, "ship add starfighter --name Dart", "ship Bad Penny")
    async with sitting(freighter) as one, sitting(freighter) as two:
        await one.press("down down n 'half_a")
        place = one.desk.cursor.system, list(one.desk.cursor.order), one.desk.cursor.job
        await two.press("d c l escape ]")
        shell(freighter, *WORK, "advance", "ship Dart")
        await one.sees("brings it up")
        assert (one.desk.cursor.system, one.desk.cursor.order, one.desk.cursor.job) == place
        assert (one.ship.name, two.ship.name) == ("Bad Penny", "Dart")
        await one.press("'_thought enter")
        assert one.log[-1].text == "half a thought"


@piloted
async def test_a_roll_from_another_seat_is_named_and_takes_no_keys(freighter):
    async with sitting(shell(freighter, *WORK)) as seat:
        shell(freighter, "advance")
        await seat.sees("Vessa to roll")
        await seat.press("n 'still_mine enter")
        assert seat.log[-1].text == "still mine"
        await seat.press("space 3 0 enter")
        assert seat.ship.system("hyperdrive").heavy_rig


@pytest.mark.parametrize("caught_up", [True, False])
@piloted
async def test_a_total_is_refused_once_its_roll_has_been_answered(freighter, caught_up):
    async with sitting(shell(freighter, *WORK, "advance")) as seat:
        await seat.press("3")
        shell(freighter, "roll 2", "advance")
        before = saved(freighter)
        if caught_up:
            await seat.sees("no longer waiting")
        seat.desk.control.press("0")
        seat.desk.control.press("enter")
        assert seat.desk.dialog.error
        await seat.sees("no longer waiting")
        assert (seat.desk.dialog.total.text, saved(freighter)) == ("30", before)
        await seat.press("escape space 3 0 enter")
        assert seat.ship.system("hyperdrive").heavy_rig


@pytest.mark.parametrize(("begun", "ended"), [(": 'roll_3", "0 enter"), ("!", "y")])
@piloted
async def test_no_other_route_answers_a_roll_that_came_behind_it(freighter, begun, ended):
    async with sitting(shell(freighter, *WORK, "advance")) as seat:
        await seat.press(f"escape {begun}")
        before = saved(shell(freighter, "roll 2", "advance"))
        await seat.sees("brings it up")
        await seat.press(ended)
        assert "changed which roll" in seat.screen
        assert saved(freighter) == before


@piloted
async def test_an_empty_prompt_gives_way_when_its_roll_is_answered(freighter, monkeypatch):
    monkeypatch.setattr(roll, "LINGER_SECONDS", 0.01)
    async with sitting(shell(freighter, *WORK, "advance")) as seat:
        shell(freighter, "roll 30")
        await seat.sees("space run")
        assert not seat.desk.dialog
        assert "Vessa 30" in seat.desk.notice[0]


@piloted
async def test_an_empty_prompt_shows_the_result_while_it_lingers(freighter):
    async with sitting(shell(freighter, *WORK, "advance")) as seat:
        shell(freighter, "roll 30")
        await seat.sees("esc back")
        drawn = " ".join(piece[0] for row in seat.desk.dialog.rows(200, 30) for piece in row)
        assert "Vessa 30" in drawn
        assert "Your total" not in drawn


@pytest.mark.parametrize("when", ["not drawn yet", "just drawn", "behind the line"])
@piloted
async def test_undo_refuses_a_step_that_was_not_seen_and_then_names_its_owner(freighter, when, monkeypatch):
    monkeypatch.setattr(following, "REACTION_SECONDS", 3600 * (when == "just drawn"))
    async with sitting(freighter) as seat:
        await seat.press(": 'undo" * (when == "behind the line"))
        before = saved(shell(freighter, "pay 500 fees"))
        if when != "not drawn yet":
            seat.app._follow()
        seat.desk.control.press("enter" if seat.desk.dialog else "u")
        seat.app.screen.redraw()
        await seat.sees("Another seat")
        assert saved(freighter) == before
        seat.desk.close_all()
        await seat.sees("19,500")
        monkeypatch.setattr(following, "REACTION_SECONDS", 0)
        await seat.press("u")
        assert seat.campaign.credits == 20_000
        assert "a shell" in seat.desk.notice[0]


@pytest.mark.parametrize("called_off", [True, False])
@piloted
async def test_a_wait_says_for_whom_and_can_be_called_off(freighter, called_off):
    async with sitting(freighter) as seat:
        await seat.press("n 'patience")
        with locked(freighter, "a shell to finish passing time"):
            seat.send("enter")
            await seat.sees("Waiting for a shell")
            if called_off:
                await seat.press("escape")
                assert "Called off" in seat.screen
                assert seat.desk.dialog.field.text == "patience"
        await seat.settle()
        assert (seat.log[-1].text == "patience") != called_off
        shell(freighter, "earn 1 luck")
        seat.desk.close_all()
        await seat.sees("20,001")


@piloted
async def test_a_form_does_not_reach_another_ship_when_its_own_has_gone(freighter):
    shell(freighter, "ship add starfighter --name Dart", "ship Bad Penny")
    async with sitting(freighter) as seat:
        await seat.press("= 9")
        before = saved(shell(freighter, "ship remove Bad Penny"))
        await seat.sees("DART")
        await seat.press("enter")
        assert "taken Bad Penny out" in seat.screen
        assert saved(freighter) == before


@pytest.mark.parametrize("loss", [("finish hyperdrive", "crew remove Vessa"), ("ship remove Bad Penny",)])
@piloted
async def test_no_dialog_crashes_when_its_subject_goes(freighter, loss):
    shell(freighter, "set used 30", *WORK, "market --port A")
    skipped = ("quit", "forecast", "campaigns", "undo", "redo", "look")
    openings = [each.keys.split()[0] for each in ACTIONS.values() if each.id not in skipped]
    async with sitting(freighter) as seat:
        control, desk = seat.desk.control, seat.desk
        for keys in [*openings, "y tab", "c 1", "d h", "b b", "s e", "! w"]:
            for key in keys.split():
                control.press(key)
            if not desk.dialog:
                continue
            await seat.settle()
            shell(freighter, *loss)
            seat.app._follow()
            for key in ("down", "tab", "left"):
                control.press(key)
                seat.app.screen.redraw()
            desk.close_all()
            shell(freighter, *["undo"] * len(loss))
            seat.app._follow()
        assert seat.app.is_running
    assert verify.problems(freighter) == []


@piloted
async def test_a_hidden_step_changes_nothing_on_a_players_console(freighter):
    async with sitting(freighter) as table, sitting(freighter) as gm:
        before = table.screen
        await gm.press("g n 'a_spy enter")
        table.app._follow()
        await table.settle()
        assert table.screen == before
        await table.press("g")
        assert "a spy" in table.screen
