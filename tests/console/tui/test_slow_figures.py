"""Estimates that are worked out behind a dialog."""

from console.tui.kit.estimate import SlowFigures
from tests.console.seat import piloted, shell, sitting


@piloted
async def test_work_stops_when_its_dialog_closes(freighter):
    async with sitting(freighter) as seat:
        await seat.press("?")
        begun = []

        def work(subject):
            begun.append(subject)
            seat.desk.close()

        SlowFigures(seat.desk.dialog).of("question", "abc", work)
        await seat.settle()
        assert begun == ["a"]


@piloted
async def test_an_estimate_follows_what_another_seat_does(freighter):
    async with sitting(shell(freighter, "upkeep foolproof")) as seat:
        await seat.press("t '4w")
        before = seat.screen.partition("to expect: ")[2].split()[0]
        shell(freighter, "set wear 9 power")
        await seat.sees("Wear 9")
        await seat.settle()
        assert float(seat.screen.partition("to expect: ")[2].split()[0][:-1]) > float(before[:-1])
