"""The commonest things at the table, each in its budget of keys. Enter counts."""

import pytest

from tests.console.seat import keys_in, piloted, shell, sitting

HIT = ("set week 200", "damage hyperdrive heavy", "set work 1 hyperdrive")
WORKING = (*HIT, "assign Vessa")
ROLL = (*WORKING, "advance")


def drive(seat):
    return seat.ship.system("hyperdrive")


BUDGETS = {
    "run to the next event": (WORKING, "space", 1, lambda seat: seat.campaign.clock == 60),
    "resume a skip": (
        (*WORKING, "advance 3h", "roll 30"),
        "space",
        1,
        lambda seat: seat.campaign.clock == 180,
    ),
    "have a roll rolled": (ROLL, "enter", 1, lambda seat: "(5D+2:" in seat.log[-1].dice),
    "type a total": (ROLL, "1 7 enter", 3, lambda seat: seat.log[-1].dice == "Vessa 17 vs 15"),
    "put a person on": (HIT, "4", 1, lambda seat: seat.campaign.jobs[0].crew == [4]),
    "take a person off": (WORKING, "1", 1, lambda seat: seat.campaign.jobs[0].crew == []),
    "plan and accept": (HIT, "a enter", 2, lambda seat: 1 in seat.campaign.jobs[0].crew),
    "record a hit": ((), "d h h", 3, lambda seat: drive(seat).damage == "heavy"),
    "skip time": (("set wear 0",), "t 9 d enter", 4, lambda seat: seat.campaign.clock == 9 * 24 * 60),
    "undo": (("damage hyperdrive heavy",), "u", 1, lambda seat: drive(seat).damage == "none"),
    "redo": (("damage hyperdrive heavy", "undo"), "U", 1, lambda seat: drive(seat).damage == "heavy"),
    "get a missing part": (
        ("set used 30", *HIT),
        "p s enter",
        3,
        lambda seat: seat.campaign.jobs[0].title == "Strip Weapons",
    ),
    "set the upkeep order": ((), "m 2", 2, lambda seat: seat.ship.order == 2),
    "set a number": (HIT, "= 6 enter", 3, lambda seat: drive(seat).wear == 6),
    "force a roll": (ROLL, "! y", 2, lambda seat: drive(seat).heavy_rig),
}


@pytest.mark.parametrize(("before", "keys", "budget", "done"), BUDGETS.values(), ids=BUDGETS)
@piloted
async def test_key_budget(freighter, before, keys, budget, done):
    assert len(list(keys_in(keys))) <= budget
    async with sitting(shell(freighter, *before)) as seat:
        assert not done(seat)
        await seat.press(keys)
        assert done(seat)
        assert not seat.desk.dialog or seat.desk.view.question
