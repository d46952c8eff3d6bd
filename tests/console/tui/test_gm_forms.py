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
