"""Finding things: the menu of everything, the menu of each thing, the palette and the footer."""

import pytest

from console import cli
from console.tui.actions import ACTIONS
from console.tui.menus import doing
from console.verbs import tasks
from console.verbs.table import SECTIONS, VERBS
from rules.base.refusal import Refusal
from rules.events.time import Escaped
from rules.events.work import JobKept
from tests.console.scenes import CALM, TRADERS
from tests.console.seat import piloted, shell, sitting

BUSY = (*CALM, "damage sensors heavy", "deadline 3h pursuers", "part add Coil")


def typed(words):
    return "'" + words.replace(" ", "_")


def test_every_command_has_one_home_which_is_also_its_subject_in_the_help():
    homes = sorted((verb, task.subject) for task in tasks.all_tasks().values() for verb in task.verbs)
    at_the_console = [
        (verb.name, subject)
        for subject, verbs in SECTIONS.items()
        for verb in verbs
        if not getattr(verb.struct, "shell_only", False)
    ]
    assert homes == sorted(at_the_console)


def test_what_the_shell_suggests_is_a_command():
    for task in tasks.all_tasks().values():
        words = task.shell_line.split()
        assert not words or words[0] in (*VERBS, "help") or " ".join(words[:2]) in VERBS, task.id


@pytest.mark.parametrize("edition", TRADERS)
@piloted
async def test_every_task_opens_something_does_something_or_says_why_not(tmp_path, edition):
    async with sitting(shell(tmp_path / "ship", *TRADERS[edition], "damage sensors heavy")) as seat:
        desk = seat.desk
        named = doing.Named(desk.view.campaign.people[0], "comms")
        for task in tasks.all_tasks().values():
            for whom in (
                () if task.id in ("quit", "back") else (doing.Named(), named)[: 2 if task.about else 1]
            ):
                desk.close_all()
                before = desk.view, desk.cursor.zoomed
                try:
                    doing.start(desk, task, ACTIONS, whom)
                except Refusal:
                    continue
                assert desk.dialog or (desk.view, desk.cursor.zoomed) != before, task.id
                if desk.dialog:
                    assert desk.dialog.rows(72, 20), task.id
                elif task.about:
                    desk.control.run_action("undo")


@piloted
async def test_the_menu_is_one_screen_and_its_keys_work_in_it(tmp_path):
    async with sitting(shell(tmp_path / "ship", *CALM)) as seat:
        await seat.press("?")
        assert all(task.short in seat.screen for task in tasks.all_tasks().values())
        assert all(subject.upper() in seat.screen for subject in tasks.SUBJECTS.values())
        await seat.press("down down enter 'Lucky_Penny enter")
        assert seat.ship.name == "Lucky Penny"
        await seat.press("? up enter")
        assert "Lay the ship up" in seat.screen
        await seat.press("escape d s l")
        assert seat.ship.system("shields").damage == "light"


FOUND = {
    "Dorn is hurt": "Someone is wounded, or healed: Dorn",
    "buy some spare parts": "Get spare parts",
    "rename": "Rename the ship",
    "give money": "Money comes in",
    "leave": "Someone leaves the crew",
    "land": "Land, dock",
    "gun": "Add a gun",
    "new campaign": "Start a new campaign",
    "summary": "Copy tonight's recap",
    "hide": "Show or hide",
    "calendar": "Set today's date",
    "colour": "Change the colours",
    "backup": "Back up the campaign",
    "history": "Read or search the log",
    "take off": "Lift off",
    "fix the hyperdrive": "Repair or jury-rig a system: Hyperdrive",
    "hyperdrive": "Hyperdrive…",
    "R4": "R4…",
    "forcast": "Forecast",
    "what is broken": "See how the ship stands",
    "secret failure later": "Have something happen later",
    "make her faster": "Upgrade or modify",
    "overhaul the ship": "Go to the yard",
    "switch to another ship": "Choose a ship",
    "show history": "Read or search the log",
    "monthly maintenance": "Set how much routine upkeep",
    "pay salaries": "Wages, fees",
    "they get away": "The crew escapes",
    "we escaped": "The crew escapes",
    "Dorn is away": "Someone is away",
    "away": "Someone is away",
    "damage the backup hyperdrive": "Damage a system: Backup hyperdrive",
    "backup hyperdrive": "Backup hyperdrive…",
    "add a backup hyperdrive": "Add a system",
    "misjump": "Say where the ship comes out",
    "wild die": "House rule: ",
}


@piloted
async def test_the_palette_takes_plain_words(tmp_path):
    async with sitting(shell(tmp_path / "ship", *CALM)) as seat:
        for words, label in FOUND.items():
            await seat.press(f". {typed(words)}")
            labels = [option.label for option in seat.desk.dialog.options]
            assert labels[0].startswith(label), words
            assert len(labels) == len(set(labels))
            assert "--" not in seat.screen
            await seat.press("escape")


@pytest.mark.parametrize(
    ("words", "detail"),
    [
        ("crew earns 5,000 credits", "5,000"),
        ("docking fee 200", "200"),
        ("jump to Ord Mantell", "Ord Mantell"),
        ("I want to jump", ""),
        ("skip 3 days", "3 days"),
        ("a week passes", "a week"),
    ],
)
@piloted
async def test_a_sum_place_or_time_that_was_said_is_not_asked_again(tmp_path, words, detail):
    async with sitting(shell(tmp_path / "ship", *CALM)) as seat:
        await seat.press(f". {typed(words)} enter")
        assert seat.desk.dialog.field.text == detail


@pytest.mark.parametrize(
    ("words", "filled"),
    [
        ("cargo to Orrin", {"To": "Orrin"}),
        ("take 40 tons to Orrin", {"To": "Orrin", "Tons": "40"}),
        ("take a load of 60 tons to Ord Mantell", {"To": "Ord Mantell", "Tons": "60"}),
        ("6 tons of tea to Yori for 9,000 cr", {"To": "Yori", "Tons": "6", "What": "tea", "Pays": "9,000"}),
        ("I want to take cargo", {}),
        ("pay 500 for docking fees", {"How much": "500", "What for": "docking fees"}),
        ("pay a fine of 200", {"How much": "200", "What for": "fine"}),
        ("earn 500 credits", {"How much": "500"}),
        ("jump 2 parsecs to Orrin", {"To": "Orrin", "Parsecs": "2"}),
        ("jump to Orrin 2 parsecs away", {"To": "Orrin", "Parsecs": "2"}),
        ("we come out at Bespin", {"Name of the place": "Bespin"}),
        ("land on Hoth", {"Name of the place": "Hoth"}),
    ],
)
@piloted
async def test_each_detail_that_was_said_goes_in_its_field(tmp_path, words, filled):
    async with sitting(shell(tmp_path / "ship", *TRADERS["traveller"])) as seat:
        await seat.press(f". {typed(words)} enter")
        assert {field.label: field.text for field in seat.desk.dialog.fields if field.text} == filled


@piloted
async def test_an_escape_ends_the_chase_and_leaves_a_secret_countdown_alone(tmp_path):
    async with sitting(shell(tmp_path / "ship", *BUSY, "deadline 1h bomb --gm")) as seat:
        await seat.press(f"g . {typed('they get away')} enter y")
        assert [each.label for each in seat.desk.snapshot.countdowns] == ["bomb"]
        assert any(entry.tells_of(Escaped) for entry in seat.log)
        await seat.press(f". {typed('we escaped')} enter")
        assert "No countdown is running" in seat.screen


@pytest.mark.parametrize("edition", ["traveller", "mongoose"])
@pytest.mark.parametrize(("setup", "title"), [((), "Usual costs"), (("regular take all",), "Regular sums")])
@piloted
async def test_monthly_maintenance_is_a_payment_where_the_edition_has_one(tmp_path, edition, setup, title):
    async with sitting(shell(tmp_path / "ship", *TRADERS[edition], *setup)) as seat:
        await seat.press(f". {typed('monthly maintenance')} enter")
        assert seat.desk.dialog.title == title


@piloted
async def test_a_job_that_was_named_is_the_one_offered(tmp_path):
    async with sitting(shell(tmp_path / "ship", *BUSY, "damage comms light")) as seat:
        await seat.press(f". {typed('put Dorn on the comms repair')} enter")
        which = seat.desk.dialog
        assert "Comms" in which.options[which.index].label


@piloted
async def test_picking_a_repair_that_nobody_is_on_offers_the_plan(tmp_path):
    async with sitting(shell(tmp_path / "ship", *TRADERS["mongoose"], "damage sublight light")) as seat:
        await seat.press(f". {typed('repair the m-drive')} enter r enter")
        job = seat.campaign.jobs[0]
        assert (job.kind, bool(job.crew)) == ("repair", True)


@pytest.mark.parametrize("setup", [(), ("mend sublight repair",)])
@piloted
async def test_picking_such_a_repair_does_not_say_that_nothing_changed(tmp_path, setup):
    folder = shell(tmp_path / "ship", *TRADERS["mongoose"], "damage sublight light", *setup)
    async with sitting(folder) as seat:
        await seat.press(f". {typed('repair the m-drive')} enter r")
        assert seat.desk.dialog.title == "Plan"
        assert not any(entry.tells_of(JobKept) for entry in seat.log)
        await seat.press("enter")
        assert seat.campaign.jobs[0].crew and not seat.desk.dialog


@piloted
async def test_the_palette_asks_before_it_shows_secrets(tmp_path):
    async with sitting(shell(tmp_path / "ship", *CALM)) as seat:
        await seat.press(". 'secrets enter")
        assert not seat.desk.gm
        await seat.press("y")
        assert seat.desk.gm


@piloted
async def test_a_full_ship_says_so_and_a_stray_enter_changes_nothing(tmp_path):
    async with sitting(shell(tmp_path / "ship", *CALM)) as seat:
        before = seat.desk.view
        await seat.press(". 'refuel enter")
        assert "she is full" in seat.screen
        await seat.press("enter")
        assert seat.desk.view.campaign == before.campaign


@piloted
async def test_a_stray_enter_strips_no_system_for_the_shelf(tmp_path):
    async with sitting(shell(tmp_path / "ship", *CALM)) as seat:
        await seat.press(f". {typed('buy spare parts')} enter")
        ways = seat.desk.dialog
        assert not ways.options[ways.index].label.startswith("Strip")


@piloted
async def test_with_no_match_the_palette_offers_the_nearest(tmp_path):
    async with sitting(shell(tmp_path / "ship", *CALM)) as seat:
        await seat.press(". 'jmpx")
        assert "The nearest" in seat.screen
        assert "Jump to a place" in seat.screen


@pytest.mark.parametrize(
    ("keys", "title", "first"),
    [
        ("", "Sensors", "Share out all the work"),
        ("down", "Power plant", "Damage"),
        ("up", "Pursuers", "Move it"),
        ("tab tab down down", "Coil", "Use it for a job"),
        ("tab tab tab", "Rig Sensors", "Share out all the work"),
        ("tab tab tab down down down", "Dorn", "Put on a job"),
    ],
)
@piloted
async def test_enter_acts_on_what_is_under_the_cursor_and_can_say_why(tmp_path, keys, title, first):
    async with sitting(shell(tmp_path / "ship", *BUSY)) as seat:
        await seat.press(f"{keys} enter")
        menu = seat.desk.dialog
        assert (menu.title, menu.options[0].label.startswith(first)) == (title, True)
        await seat.press("W")
        assert seat.desk.dialog not in (None, menu)


@pytest.mark.parametrize("name", ["Hyperdrive", "Rig Sensors", "Pell", "PURSUERS"])
@piloted
async def test_a_click_does_the_same(tmp_path, name):
    async with sitting(shell(tmp_path / "ship", *BUSY)) as seat:
        y, line = next((y, line) for y, line in enumerate(seat.screen.splitlines()) if name in line)
        await seat.pilot.click(offset=(line.index(name), y))
        await seat.settle()
        assert seat.desk.dialog.title.casefold() == name.casefold()


@piloted
async def test_the_footer_holds_still_and_the_header_says_who_may_look(tmp_path):
    async with sitting(shell(tmp_path / "ship", *CALM)) as seat:
        steps = []
        for keys in ("", "d s h n", "a enter", "g"):
            await seat.press(keys)
            seat.desk.close_all()
            await seat.press("down")
            footer = seat.screen.splitlines()[-1]
            assert footer.startswith(" space run  enter act  . find  u undo  ? menu ")
            assert ("players may look · phones off" in seat.screen) == (keys != "g")
            steps.append(footer.split("Next: ")[1].split()[0])
        assert steps == ["G", "a", "space", "space"]


@pytest.mark.parametrize(
    ("word", "meant"),
    [("repair", "mend"), ("recap", "export recap"), ("rename", "set name"), ("stauts", "status")],
)
def test_the_shell_knows_the_same_words(capsys, word, meant):
    assert cli.main([word]) == 1
    assert f"Did you mean {meant}?" in capsys.readouterr().err


def test_help_fits_one_screen_and_leads_to_the_rest(capsys):
    cli.main(["--help"])
    assert len(capsys.readouterr().out.splitlines()) < 24
    cli.main(["help", "money"])
    money = capsys.readouterr().out
    assert "loan take" in money
    assert "jump" not in [line.split()[0] for line in money.splitlines() if line]
    cli.main(["help", "all"])
    everything = capsys.readouterr().out
    assert all(f"  {name} " in everything for name in ("loan take", "jump", "arm fire"))
