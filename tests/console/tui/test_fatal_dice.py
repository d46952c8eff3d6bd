"""A die that the GM types, and that would destroy the ship."""

from tests.console.seat import piloted, shell, sitting


@piloted
async def test_the_console_shows_the_die_and_asks_without_its_being_typed_again(tmp_path):
    lines = "new --rules d6 --name Penny --seed 5", "rules set typed_dice on"
    async with sitting(shell(tmp_path / "game", *lines)) as seat:
        await seat.press("H '14 enter '6 enter")
        assert "would destroy Penny" in seat.screen
        assert "1D 6" in seat.screen
        assert seat.ship.system("hull").damage == "none"
        await seat.press("y")
        assert (seat.ship.system("hull").damage, seat.campaign.world_rolls) == ("severe", [])


@piloted
async def test_a_reroll_that_would_destroy_the_ship_asks_first(tmp_path):
    async with sitting(shell(tmp_path / "game", "new --rules d6 --name Penny --seed 7", "hit 14")) as seat:
        await seat.press("g ! r")
        assert "would destroy Penny" in seat.screen
        assert seat.ship.system("hull").damage != "severe"
        await seat.press("y")
        assert seat.ship.system("hull").damage == "severe"
