"""The forecast's totals can be checked by eye, and its options compared."""

import re

import pytest

from console.tui.dialogs.time.plot import plot
from tests.console.cli.terminal import data, run
from tests.console.scenes import CALM, TRADERS, Scene
from tests.console.seat import DESK, TV, Seat, piloted


@pytest.mark.parametrize("edition", TRADERS)
def test_the_parts_add_up_to_the_total_and_the_verdict_names_only_totals(edition):
    for line in (*TRADERS[edition], "set wear 6", "damage power heavy"):
        run(line)
    report = data("forecast 4w --runs 3")
    for option in report["options"]:
        assert sum(option["costs"].values()) == option["all_told"]
        assert option["costs"]["paid"] == round(option["credits"])
        assert option["costs"]["crew_time"] > 0
    totals = {f"{abs(option['all_told']):,}" for option in report["options"]}
    named = re.findall(r"\d(?:[\d,]*\d)?", report["verdict"].partition("total cost")[2])
    assert named and set(named) <= totals


def test_every_option_shows_on_the_plot_by_its_number_even_where_lines_run_together():
    lines = plot("wear", [[5, 5], [5, 5], [2, 2], [2, 5]], 0, "4w", 60, 5)
    top, *_, bottom, _ = ("".join(text for text, _ in line).partition("│") for line in lines)
    assert (top[0].strip(), set(top[2]) - set(" ─")) == ("5", set("124"))
    assert (bottom[0].strip(), set(bottom[2]) - set(" ─")) == ("2", set("34"))


@pytest.mark.parametrize("size", [TV, DESK])
@piloted
async def test_the_console_shows_the_parts_of_each_total(tmp_path, size):
    app = Scene(campaign=(*CALM, "set wear 5")).app(tmp_path)
    async with app.run_test(size=size) as pilot:
        seat = Seat(pilot)
        await seat.settle()
        await seat.press(": 'forecast_1w_--runs_2 enter")
        await app.workers.wait_for_complete()
        await seat.settle()
        assert "breakdowns so far" in seat.screen
        await seat.press("tab")
        for number, result in enumerate(seat.desk.dialog.results, 1):
            row = next(line for line in seat.screen.splitlines() if re.search(f"║ . {number} \\D", line))
            *parts, total = (
                int(each.replace(",", "")) for each in re.findall(r"-?\d[\d,]*", row.replace("−", "-"))[-7:]
            )
            assert sum(parts) == total == result.all_told
