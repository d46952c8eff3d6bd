from rules.port.dealing import selling
from tests.console.seat import piloted, sitting


@piloted
async def test_the_selling_form_suggests_a_price_and_enter_takes_it(freighter):
    async with sitting(freighter) as seat:
        game, before = seat.desk.view.game, seat.campaign.credits
        price = selling.valuation(game, game.ship).price
        await seat.press("s s")
        await seat.sees(f"A dealer would give {price:,} cr")
        await seat.press("enter")
        assert (seat.campaign.credits, seat.campaign.ships) == (before + price, [])
