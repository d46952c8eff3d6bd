"""Paying the yard, by keys alone."""

import pytest

from rules.model.settings import EDITIONS
from tests.console.seat import piloted, shell, sitting


@pytest.mark.parametrize("edition", EDITIONS)
@piloted
async def test_the_yard_mends_everything_and_records_a_mortgage(tmp_path, edition):
    lines = ("earn MCr9 loot", "port A", "damage comms severe", "damage power heavy")
    folder = shell(tmp_path / "c", f"new --rules {edition}", *lines)
    async with sitting(folder) as seat:
        await seat.press("y")
        assert "Replace Comms" in seat.screen
        await seat.press("a enter")
        assert [job.hired for job in seat.campaign.jobs] == [True, True]
        await seat.press("y m '120 enter")
        assert seat.ship.mortgage.payments_left == 360
