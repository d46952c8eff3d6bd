import pytest

from tests.console.cli.terminal import refused, run, start


@pytest.fixture(autouse=True)
def campaign(empty_folder):
    start(options="--wear 1")


def line_with(words, recap):
    [line] = [line for line in recap.splitlines() if words in line]
    return line


def test_a_run_of_downtime_is_one_line():
    run("mark", *["advance 1w --auto", "earn 100 cargo"] * 6)
    assert line_with("Downtime", run("export recap")).startswith("- day 1: Downtime, 42 days")


def test_a_fight_is_one_line():
    run("damage sensors light", "damage comms heavy", "damage sensors heavy")
    assert line_with("Hit:", run("export recap")).endswith("Hit: Sensors (heavy), Comms (heavy).")


def test_a_roll_under_a_deadline_is_told_though_the_deadline_was_set_last_night():
    run("damage sensors light", "mend sensors rig", "assign 1 sensors", "deadline 1d pursuers", "mark")
    run("advance 6h", "roll 40")
    line = line_with("made it", run("export recap"))
    assert "Rig Sensors" in line and "40 against" in line and "left (pursuers)" in line


def test_an_ordinary_roll_is_not_made_much_of():
    run("damage sensors light", "mend sensors rig", "assign 1 sensors", "advance 6h", "roll 40")
    assert "against" not in run("export recap")


def test_an_earlier_night_is_as_it_was_then():
    run("earn 7 before", "mark The *heist*", "earn 100 loot", "damage sensors light", "note spy --gm")
    then, secrets = run("export recap"), run("export recap --gm")
    run("mark", "set name Later", "pay 50 fees", "advance 2w --auto", "note undone", "undo", "mark")
    assert then.startswith(r"**The \*heist\*, day 1**")
    assert run("export recap --night 1") == then
    assert run("export recap --night 1 --gm") == secrets != then
    assert run("export recap --night 3") == run("export recap")
    assert "Purse: 7 cr" in run("export recap --night 0")


def test_a_night_that_was_never_played_is_refused():
    run("mark")
    assert "The log has 1 night" in refused("export recap --night 2")
    assert "for a recap" in refused("export ledger --night 1")


def test_the_digest_tells_of_a_stuck_job_once():
    run("orders --port-every 0", "damage sensors heavy", "crew edit 1 --away on")
    first, second = run("advance 1w --auto"), run("advance 1w --auto")
    assert "stuck on" in first and "Sensors" in first
    assert "Sensors" not in second


def test_the_digest_tells_of_the_round_flown():
    assert "2 port calls" in run("advance 30d --auto")


def test_a_force_point_is_told():
    run("damage sensors light", "mend sensors rig", "assign 1 sensors", "advance 6h", "roll 40 --force-point")
    assert "spent a Force Point and made it, 40 against" in run("export recap")


def test_the_route_names_each_stop():
    run("upkeep foolproof", "jump Kessel --takes 1h", "advance 1d", "jump Bespin --takes 1h", "advance 1d")
    assert "- Route: Kessel → Bespin" in run("export recap")


def test_the_digest_passes_over_a_wrecked_system_that_was_left():
    assert "Sensors" not in run("damage sensors severe", "advance 1w --auto")


def test_a_long_shot_is_told_with_its_chance():
    run("crew add 'Pell 2D'", "damage sensors light", "mend sensors rig")
    run("crew edit 1 --away on", "assign Pell sensors", "advance 1d", "roll 12")
    assert "on a chance of" in line_with("Pell made it", run("export recap"))


def test_the_delay_of_a_ragged_jump_is_told():
    start("traveller", "--wear 1")
    run("jump Tessaly")
    for total in range(2, 14):
        if "ragged" in run(f"roll {total}"):
            break
        run("undo")
    assert "A ragged jump. It adds" in run("export recap")


def test_an_earlier_night_knows_nothing_of_a_later_ship():
    run("mark", "damage sensors light")
    then = run("export recap")
    run("mark", "ship add --name Later", "ship Later")
    assert run("export recap --night 1") == then


def test_downtime_keeps_its_date_when_the_calendar_is_corrected():
    run("mark", "advance 1w --auto", "adjust date +3 quarantine")
    assert line_with("Downtime", run("export recap")).startswith("- day 1: Downtime")
