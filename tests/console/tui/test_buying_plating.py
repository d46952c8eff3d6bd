"""Hull plating, bought by keys."""

from tests.console.scenes import TRADERS
from tests.console.seat import piloted, shell, sitting


@piloted
async def test_the_price_is_on_the_schedule_and_on_the_choice_that_pays_it(tmp_path):
    async with sitting(shell(tmp_path / "c", *TRADERS["mongoose"])) as seat:
        await seat.press("H d '3 enter escape")
        assert "plating Cr30,000" in seat.screen
        await seat.press("r")
        assert "1 part, Cr30,000" in seat.screen
        await seat.press("r")
        assert seat.desk.snapshot.credits == 170_000
        assert "No change" not in seat.screen
