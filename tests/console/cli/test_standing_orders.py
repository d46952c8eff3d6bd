"""The orders that a campaign and its ships begin with."""

import pytest

from tests.console.cli.terminal import FIXTURES, data, refused, run, start


@pytest.mark.parametrize(
    ("option", "order"), [("", "steady"), ("--upkeep 1", 1), ("--upkeep fool", "foolproof")]
)
def test_a_new_or_imported_ship_is_on_steady_upkeep_unless_told(option, order):
    start(options=option)
    run(f"import '{FIXTURES / 'imports' / 'od6s_starship.json'}' {option}")
    assert [ship["upkeep"] for ship in data("ship list")] == [order, order]


@pytest.mark.parametrize(("option", "calls"), [("", True), ("--port-every 0", False)])
def test_downtime_calls_at_a_port_unless_told_not_to(option, calls):
    start(options=f"--wear 0 {option}")
    run("advance 15d --auto")
    assert ("port" in data("status")["ship"]["where"]) == calls


def test_new_quotes_the_hours_that_steady_upkeep_takes_with_a_crew():
    text = run("new --rules d6 --wear 4")
    assert "Upkeep steady: 75 h a week" in text
    assert "every 14 days" in text
    assert "from 0 to" in refused("new --rules d6 --port-every -1")


def test_status_keeps_the_capitals_of_a_deadline():
    start()
    run("deadline 3h lord Vader")
    assert "Lord Vader in" in run("status")
