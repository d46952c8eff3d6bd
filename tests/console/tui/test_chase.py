"""The scene after a fight, by keys: a tension, a quirk and an escape."""

import re

import pytest

from tests.console.seat import DESK, piloted, shell, sitting
from tests.rules.table import ENGINEERS


def crippled(folder, edition, *more):
    crew = f"crew add {ENGINEERS[edition]}"
    return shell(folder, f"new --rules {edition} --wear 1 --seed 2", crew, *more)


@pytest.mark.parametrize("edition", ENGINEERS)
@piloted
async def test_the_three_tensions_are_offered_with_their_times(tmp_path, edition):
    async with sitting(crippled(tmp_path / "ship", edition, "damage sublight heavy")) as seat:
        await seat.press("D")
        await seat.sees("Easy   pursuers in")
        offered = next(line for line in seat.screen.splitlines() if "Fair   " in line)
        await seat.press("down down enter")
        assert seat.campaign.deadline.earliest
        await seat.press("D")
        times = offered.split("pursuers in ")[1].split(":")[0]
        assert f"Pursuers in {times}." in seat.screen


@piloted
async def test_a_sound_ship_is_offered_no_tension(tmp_path):
    async with sitting(crippled(tmp_path / "ship", "d6")) as seat:
        await seat.press("D")
        assert "Tight" not in seat.screen


@pytest.mark.parametrize(("key", "faults", "jobs"), [("y", 1, 0), ("enter", 0, 1)])
@piloted
async def test_a_near_miss_offers_a_quirk_and_enter_starts_again(tmp_path, key, faults, jobs):
    setup = ("damage sensors light", "assign Vessa sensors", "set target 12 1")
    async with sitting(crippled(tmp_path / "ship", "d6", *setup)) as seat:
        await seat.press("space '11 enter")
        assert "It works, but…" in seat.screen
        assert "Ghost contact" in seat.screen
        await seat.press(key)
        assert (len(seat.ship.faults), len(seat.campaign.jobs), seat.desk.dialog) == (faults, jobs, None)


@piloted
async def test_jumping_away_offers_to_end_the_countdown_as_an_escape(tmp_path, capsys):
    folder = crippled(tmp_path / "ship", "d6", "rules set jump_rolls off", "deadline 2-4h pursuers")
    async with sitting(folder) as seat:
        await seat.press("G 'Orrin enter")
        assert "Have we escaped “pursuers”?" in seat.screen
        await seat.press("enter")
        assert seat.campaign.deadline is None
    capsys.readouterr()
    shell(folder, "export recap")
    assert "We got away with" in capsys.readouterr().out


@pytest.mark.parametrize("edition", ["traveller", "mongoose"])
@piloted
async def test_the_escape_is_offered_once_the_jumps_own_rolls_are_made(tmp_path, edition):
    async with sitting(crippled(tmp_path / "ship", edition, "deadline 2-4h pursuers")) as seat:
        await seat.press("G 'Orrin enter")
        assert seat.desk.roll_waits
        while seat.desk.roll_waits:
            await seat.press("enter")
        assert "Have we escaped" in seat.screen


@piloted
async def test_the_escape_is_asked_about_when_another_seat_makes_the_jumps_rolls(tmp_path):
    folder = crippled(tmp_path / "ship", "traveller", "deadline 2-4h pursuers")
    async with sitting(folder) as seat:
        shell(folder, "jump Orrin", "roll 12", "roll 12")
        await seat.sees("Next: space have we escaped?")
        await seat.press("space")
        assert "Have we escaped “pursuers”?" in seat.screen
        await seat.press("n space")
        assert seat.campaign.clock > 0


@piloted
async def test_the_hint_passes_over_a_fault_that_waits_for_parts(tmp_path):
    setup = ("fault plant gravity --gm", "fault reveal gravity --gm", "damage sublight heavy")
    async with sitting(crippled(tmp_path / "ship", "d6", *setup, "deadline 3h pursuers"), size=DESK) as seat:
        assert [job.kind for job in seat.campaign.jobs if job.missing] == ["fault"]
        assert "share out the work" in seat.screen


@piloted
async def test_the_hint_is_to_push_on_when_a_lead_would_sleep_through_the_chase(tmp_path):
    setup = (
        "damage sublight heavy",
        "set work 9h 1",
        "assign Vessa 1",
        "deadline 12h pursuers",
        "advance 8h",
    )
    async with sitting(crippled(tmp_path / "ship", "d6", *setup), size=DESK) as seat:
        assert "push on past hours" in seat.screen


@piloted
async def test_new_damage_goes_ahead_of_a_fault_that_waits_for_parts(tmp_path):
    setup = (
        "fault plant gravity --gm",
        "fault reveal gravity --gm",
        "damage sensors light",
        "damage comms light",
    )
    async with sitting(crippled(tmp_path / "ship", "d6", *setup)) as seat:
        assert [job.system for job in seat.campaign.jobs] == ["sensors", "comms", "gravity"]


@piloted
async def test_the_jump_form_warns_of_a_plot_that_damage_makes_harder(tmp_path):
    folder = crippled(tmp_path / "ship", "d6", "crew add Kessa 3D, astrogation 4D")
    async with sitting(folder) as seat:
        await seat.press("G")
        assert "to plot the jump" not in seat.screen
    async with sitting(shell(folder, "hit 10")) as seat:
        await seat.press("G")
        assert re.search(r"Kessa has \d+% to plot the jump \(damage \+\d+", seat.screen)


@piloted
async def test_the_question_comes_again_for_a_jump_that_is_made_afresh(tmp_path):
    folder = crippled(tmp_path / "ship", "d6", "rules set jump_rolls off", "deadline 2-4h pursuers")
    async with sitting(folder) as seat:
        await seat.press("G 'Orrin enter n u")
        shell(folder, "jump Tessaly")
        await seat.sees("have we escaped?")
