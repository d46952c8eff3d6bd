"""Forms in which the GM says a thing in their own terms."""

import pytest

from tests.console.seat import piloted, shell, sitting


@piloted
async def test_a_made_up_fault_asks_for_its_system_in_plain_sight(freighter):
    async with sitting(freighter) as seat:
        await seat.press("g P p 'Mynocks enter")
        assert "For a fault of your own, give “In which system”." in seat.screen
        assert "In which system" in [field.label for field in seat.desk.dialog.fields]
        await seat.press("tab tab 'comms enter")
        assert "Mynocks" in seat.screen and seat.desk.dialog.title.startswith("Prep")


@pytest.mark.parametrize("opening", [". 'correct_the_purse enter", "l c"])
@pytest.mark.parametrize(("total", "credits"), [("24,414", 24_414), ("0", 0), ("-300", -300)])
@piloted
async def test_the_purse_is_corrected_to_a_total(freighter, opening, total, credits):
    async with sitting(freighter) as seat:
        await seat.press(f"{opening} tab tab '{total} tab 'their_sheet enter")
        assert seat.campaign.credits == credits
        await seat.press("escape u")
        assert seat.campaign.credits == 20_000


@pytest.mark.parametrize(
    ("keys", "why"),
    [
        ("tab '5 tab '9", "not both"),
        ("'wear tab tab '9", "only for money"),
        ("tab tab '20000", "already"),
    ],
)
@piloted
async def test_a_total_that_makes_no_sense_is_refused(freighter, keys, why):
    async with sitting(freighter) as seat:
        await seat.press(f"l c {keys} tab 'slip enter")
        assert why in seat.screen
        assert seat.campaign.credits == 20_000


@piloted
async def test_a_hook_that_has_fired_stays_on_the_prep_page_for_a_while(freighter):
    setup = ("mortgage", "hook arm 1 --gm", "arm fire 1 --gm", "arm --say Bang --gm", "arm fire --gm")
    async with sitting(shell(freighter, *setup)) as seat:
        await seat.press("g P")
        [fired] = [each for each in seat.desk.dialog.options if each.label == "Fired"]
        assert fired.note and any(fired.note in entry.text for entry in seat.log)
    async with sitting(shell(freighter, "layup --force", "advance 61d --auto", "advance 61d --auto")) as seat:
        await seat.press("g P")
        assert "Fired" not in [each.label for each in seat.desk.dialog.options]


@pytest.mark.parametrize("skip", ["t", "T"])
@piloted
async def test_a_secret_countdown_names_the_key_that_tells_more(freighter, skip):
    async with sitting(shell(freighter, "deadline 1h bomb --gm"), size=(80, 24)) as seat:
        await seat.press(f"{skip} '2h enter")
        assert "GM: g tells more." in seat.screen and "bomb" not in seat.screen.lower()
