"""What the screen says of a misjump, and naming where it ends."""

from tests.console.scenes import TRADERS
from tests.console.seat import piloted, shell, sitting

MISJUMP = ("jump Sullust", "roll 0")


@piloted
async def test_the_place_that_she_will_not_reach_is_not_counted_down_to(tmp_path):
    async with sitting(shell(tmp_path / "c", *TRADERS["mongoose"], *MISJUMP)) as seat:
        assert "THE WRONG SYSTEM IN" in seat.screen
        assert "SULLUST" not in seat.screen


@piloted
async def test_the_place_that_she_reaches_is_named_by_keys(tmp_path):
    async with sitting(shell(tmp_path / "c", *TRADERS["mongoose"], *MISJUMP, "advance 9d")) as seat:
        await seat.press("w enter 'B tab 'Bespin enter")
        assert (seat.ship.at, seat.ship.place, seat.ship.astray) == ("Bespin", "port", False)
