"""How a person was read, and what importing them again changes, are shown before anything is done."""

import pytest

from console.tui.dialogs.books.importing import Preview
from saves.exchange.imports import read_text
from tests.console.scenes import CALM, D6_ROLL, TRADERS
from tests.console.seat import piloted, shell, sitting

BLOCK = "Vessa\nTECHNICAL 3D+1 Space transports repair 7D"


@pytest.mark.parametrize(
    ("text", "change"), [(BLOCK, "Technical 3D → 3D+1"), ("vessa 7D", "Ship repair 5D+2 → 7D")]
)
@piloted
async def test_levelling_up_is_a_paste(tmp_path, text, change):
    async with sitting(shell(tmp_path / "c", *D6_ROLL[:-1], "crew edit Vessa --cp 5 --hours 6")) as seat:
        before = seat.campaign
        await seat.paste(text)
        assert "Updates Vessa, number 1" in seat.screen
        assert change in seat.screen
        assert seat.campaign == before
        await seat.press("enter")
        vessa, *others = seat.campaign.people
        assert max(vessa.skills.values()) == 21
        assert (vessa.digit, vessa.daily, vessa.character_points, others) == (1, 360, 5, before.people[1:])
        assert (seat.campaign.jobs[0].crew, seat.campaign.modifiers) == ([vessa.id], before.modifiers)
        await seat.press("u")
        assert seat.campaign.people == before.people


@pytest.mark.parametrize("keys", ["c a", "c 1 s ctrl+u", ": 'crew_add_--hours_6_"])
@piloted
async def test_a_line_is_read_while_it_is_typed(tmp_path, keys):
    async with sitting(shell(tmp_path / "c", *TRADERS["traveller"][:2])) as seat:
        await seat.press(f"{keys} 'Bo_Tan_777877_Pilot-2")
        assert "Read as “Bo Tan”: 777877 Pilot-2" in seat.screen
        assert "no repair skill" in seat.screen
        await seat.press("',_Mechanical-1")
        assert "777877 Mechanical-1, Pilot-2" in seat.screen
        assert "no repair skill" not in seat.screen


@piloted
async def test_the_first_screen_reads_the_line_in_hand(tmp_path):
    async with sitting(tmp_path / "c") as seat:
        await seat.press("1 s tab tab tab tab tab 'R4_4D_droid")
        assert "Read as “R4”, a droid: 4D" in seat.screen
        assert "Breakdowns in a year" in seat.screen


@piloted
async def test_every_note_of_an_import_can_be_read(tmp_path):
    found = read_text(BLOCK)
    found.notes = [f"Hulk {number} was skipped." for number in range(2500)]
    async with sitting(shell(tmp_path / "c", *CALM[:1])) as seat:
        seat.desk.open(Preview(seat.desk, found))
        await seat.press("down")
        assert "2,500 notes" in seat.screen
        await seat.press("n")
        assert "Hulk 0 was" in seat.screen
        seat.desk.dialog.top = 10_000
        await seat.press("down")
        assert "Hulk 2499 was" in seat.screen
        await seat.press("escape enter")
        assert [each.name for each in seat.campaign.people] == ["Vessa"]


@pytest.mark.parametrize("keys", ["c", "c a"])
@piloted
async def test_a_sheet_can_be_pasted_where_people_are_added(tmp_path, keys):
    async with sitting(shell(tmp_path / "c", *D6_ROLL[:-1])) as seat:
        await seat.press(keys)
        await seat.paste(BLOCK.replace("Vessa", "Orla"))
        assert isinstance(seat.desk.dialog, Preview)
        await seat.press("enter")
        assert seat.campaign.people[-1].name == "Orla"
