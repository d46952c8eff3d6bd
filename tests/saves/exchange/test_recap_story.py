import pytest

from tests.console.cli.terminal import CREW, data, refused, run, start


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
    run("damage sensors heavy", "mend sensors rig", "assign 1 sensors", "deadline 1d pursuers", "mark")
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
    assert "There is no night 2" in refused("export recap --night 2")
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


def test_bookkeeping_is_not_told():
    run(
        "crew add 'Grubb 3D'",
        "system add Sauna",
        "rules set hints off",
        "mortgage",
        "adjust parts -1 miscount",
    )
    assert run("export recap").splitlines()[1:3] == ["- All quiet in the engine room.", ""]


def test_a_limp_on_the_backup_is_told_as_one():
    run("rules set jump_rolls off", "upkeep foolproof", "damage hyperdrive severe", "jump Kessel --takes 36h")
    recap = run("advance 3d", "export recap")
    assert "Set off for Kessel on the backup drive: a limp of 18 days." in recap
    assert recap.endswith("- Still 15 days out from Kessel, on the backup drive.\n")
    recap = run("advance 20d", "export recap")
    assert line_with("backup drive", recap).endswith("Limped in to Kessel after 18 days on the backup drive.")
    quiet = [entry["text"] for entry in data("log --kind quiet")]
    assert quiet and all("backup" in text for text in quiet)
    assert "backup" not in run("halt", "advance 3d")


def test_a_limp_that_began_last_night_ends_tonight():
    run("rules set jump_rolls off", "upkeep foolproof", "damage hyperdrive severe", "jump Kessel --takes 2h")
    assert "Limped in to Kessel at last" in run("mark", "advance 2d", "export recap")


def test_misses_against_the_clock_give_way_to_the_try_that_worked():
    run("damage sensors heavy", "mend sensors rig", "assign 1 sensors", "deadline 1d pursuers")
    run("crew edit 1 --push on", "advance 12h", "roll 6", "advance 12h", "roll 6")
    assert "missed at the 2nd try" in line_with("Rig Sensors", run("export recap"))
    assert "made it at the 3rd try" in line_with("Rig Sensors", run("advance 12h", "roll 40", "export recap"))


def test_a_system_that_keeps_breaking_is_one_line():
    run("fail sensors minor", "fail sensors minor", "fail sensors major")
    assert "Sensors broke down 3 times." in line_with("“", run("export recap").partition("\n>")[0])


@pytest.mark.parametrize("rules", ["traveller", "mongoose"])
def test_a_recap_ends_on_what_is_unresolved(rules):
    run(f"new --rules {rules} --seed 4 --wear 1", ["crew", "add", CREW["traveller"]])
    run(
        "upkeep foolproof",
        "loan take 500 --from Orsk --due 90d",
        "mortgage",
        "carry tea --to Yori --tons 1 --due 2d",
    )
    run("advance 3d", "advance 31d", "damage sensors heavy", "finish sensors", "damage computer light")
    run("set fuel 1", "deadline 3h pursuers", "deadline 1h bomb --gm")
    ending = run("export recap").partition("**Still hanging over us**\n")[2]
    for words in ("Pursuers: 3 h to go", "a rig: Sensors", "Lightly damaged: Computer", "Late for Yori: tea"):
        assert words in ending
    for words in ("Running low: fuel", "in arrears", "We owe Orsk Cr500, due day 91"):
        assert words in ending
    assert "Bomb" not in ending
    assert "(GM) Bomb" in run("export recap --gm")


def test_buying_a_ship_is_told_without_her_last_owners_habits():
    run("mark", "earn 900,000", "port imperial", "market --port imperial")
    run("crew edit 1 --auto-roll on", "haggle 1", "advance 1d", "buy 1")
    run("fault plant Gremlin --system comms --known --gm", "fault reveal gravity --gm")
    recap = run("export recap")
    for words in ("The dealer", "is yours for", "Mortgaged at", "came to light (Gremlin)"):
        assert words in recap
    habits = [entry["text"] for entry in data("log --kind past") if "My last owner" not in entry["text"]]
    assert habits and not any(text in recap for text in habits)


@pytest.mark.parametrize("due", ["", "--due 5d"])
def test_a_load_is_told_with_its_pay(due):
    recap = run(f"carry blasters --to Sullust --tons 8 --pays 9000 {due}", "export recap")
    assert "Aboard for Sullust: blasters (8 tons)" in recap
    assert line_with("To deliver to Sullust", recap).endswith("blasters, for 9,000 cr.")


def test_a_rig_with_no_roll_is_not_passed_off_as_a_repair():
    run("damage sensors light", "mend sensors rig", "finish sensors")
    recap = run("damage comms light", "mend comms repair", "finish comms", "export recap")
    assert "Jury-rigged: Sensors." in recap and "Repaired: Comms." in recap


def test_a_lone_arrival_is_told_in_its_turn():
    recap = run("note Cast off", "port standard --at Kessel", "note Ashore", "export recap")
    assert recap.splitlines()[1:4] == ["- Cast off", "- Reached Kessel.", "- Ashore"]


def test_earnings_outlast_a_crowded_story_and_are_not_netted_against_costs():
    run("earn 21,000 savings", "mark", "earn 505 fares")
    run(*(f"pay {number},000 toll {number}" for number in range(1, 7)))
    run(*(f"carry {'crates ' * 4}{number} --to Orrin --tons 1" for number in range(18)))
    run(*(f"loan take 1 --from 'The {number}th bank of a very long name' --due 9d" for number in range(18)))
    recap = run("export recap")
    assert "more lines in the log" in recap
    assert "+523 cr: Other income" in recap and "−3,000 cr: Other costs" in recap
