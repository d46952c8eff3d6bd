"""Loans, from the ledger."""

from tests.console.seat import piloted, sitting


@piloted
async def test_repaying_a_part_starts_at_the_sum(freighter):
    async with sitting(freighter) as seat:
        await seat.press(": 'loan_take_1000_--from_Orsk_--due_3mo enter")
        before = seat.campaign.credits
        await seat.press("l o 1 p '400 enter")
        assert seat.campaign.credits == before - 400
