"""What each edition calls things, and editions derived by a house-rules file."""

import subprocess
import sys
from pathlib import Path
from pkgutil import resolve_name

import pytest

from rules.model.tables.rulebook import rulebook
from rules.model.tables.stock import section_names, stock_section
from saves.session import Session
from tests.console.cli.terminal import FIXTURES, data, environment, refused, run
from tests.saves.campaigns import CREW, state

DERIVED = FIXTURES / "house" / "derived.toml"
TRAVELLERS = pytest.mark.parametrize("rules", ["traveller", "mongoose"])


pytestmark = pytest.mark.usefixtures("empty_folder")


def begin(rules):
    folder = data(f"new --rules {rules} --seed 1")["campaign"]
    run("earn MCr9")
    return lambda: state(Session.open(Path(folder)))


@pytest.mark.parametrize("rules", CREW)
@pytest.mark.parametrize(
    ("word", "id"),
    [
        ("j-drive", "hyperdrive"),
        ("hyperdrive", "hyperdrive"),
        ("m-drive", "sublight"),
        ("maneuver drive", "sublight"),
        ("manoeuvre drive", "sublight"),
        ("sublight", "sublight"),
    ],
)
def test_a_system_answers_to_any_editions_name(rules, word, id):
    campaign = begin(rules)
    run(f"damage {word} light", f"cancel '{word}'", f"ship add --name Two --without '{word}'")
    first, second = campaign().ships
    assert [each.id for each in first.systems if each.damage != "none"] == [id]
    assert second.system(id) is None


@TRAVELLERS
def test_class_x_has_no_port(rules):
    campaign = begin(rules)
    run("port X")
    assert campaign().ships[0].place == "ground"
    assert "no port at all" in refused("market --port x")
    assert "needs a port" in refused("overhaul --crew")


def test_only_cepheus_sends_the_overhaul_to_class_b():
    begin("traveller")
    run("port C")
    assert "class B port or better" in refused("overhaul")
    run("rules set overhaul_port C", "overhaul")
    campaign = begin("mongoose")
    run("port C", "overhaul")
    assert campaign().ships[0].stay.kind == "overhaul"


@TRAVELLERS
def test_a_part_can_be_formidable_to_make(rules):
    campaign = begin(rules)
    run("system add machine-shop", "fabricate --kind mechanical --difficulty formidable")
    assert [(job.step, job.target) for job in campaign().jobs] == [(0, 14)]


@TRAVELLERS
def test_a_setting_of_another_game_is_refused(rules):
    begin(rules)
    assert f"means nothing in {rules}" in refused("rules set wild_one drops")


def test_a_file_derives_an_edition():
    campaign = begin(DERIVED)
    run("damage fold drive light", "port Highport", "crew add 'Ines 777777 Wrench-2'")
    begun = campaign()
    assert (begun.ruleset, begun.settings.ladder) == ("mongoose", (3, 5, 7, 9, 11, 13))
    assert (begun.ships[0].system("hyperdrive").name, begun.ships[0].port) == ("Fold drive", 4)
    assert begun.people[0].skills == {"engineering": 2}
    assert "Long Night" in run("campaigns")


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("based_on = 'd6'", "the file is for d6, and this campaign is mongoose"),
        ("based_on = 'gurps'", "one of: d6, mongoose, traveller"),
        ("nmae = 'x'", "Did you mean name?"),
        ("ladder = [1]", "under the heading [settings]"),
        ("steps = ['Easy']", "edition.steps: expected a list of 6"),
        ("ports = ['a', 'b', 'c', 'd', 'd']", "used twice"),
        ("port_name = 'dock'", "expected {port}"),
        ("crafts.drive = ['magic']", "no skill “magic”"),
        ("crafts.drive = []", "at least one skill"),
        ("spellings.engineering = '('", "edition.spellings.engineering: expected a list"),
        ("spellings.steward = ['pilot']", "already means pilot"),
        ("system_names.warp = 'Warp'", "no system “warp”"),
        ("system_names.power = 'Hull'", "used twice"),
        ("words.sums = 3", "edition.words.sums: expected text"),
        ("words.sums = 'Cr'", "edition.words.sums: expected text"),
        ("words.extras.smoke.text = '{oops}'", "braces"),
    ],
)
def test_a_faulty_edition_is_refused_by_its_key(line, expected):
    begin("mongoose")
    Path("house.toml").write_text(f"[edition]\n{line}")
    assert expected in refused("rules load house.toml")


def test_a_file_that_starts_a_campaign_must_name_its_base():
    Path("house.toml").write_text("[settings]\nhints = false")
    assert "edition.based_on: missing" in refused("new --rules house.toml")


@pytest.mark.parametrize("rules", CREW)
@pytest.mark.parametrize("name", section_names())
def test_every_section_names_a_strict_shape_and_fits_it(rules, name):
    if stock := stock_section(rules, name):
        shape = resolve_name(stock["shape"])
        assert shape.__struct_config__.forbid_unknown_fields
        assert isinstance(rulebook(rules).section(name, shape), shape)


def test_status_reads_only_the_edition_in_play():
    begin("d6")
    spy = (
        "import sys;"
        "sys.addaudithook(lambda event, args: event == 'open' and print(args[0], file=sys.stderr));"
        "from console.cli import main; main(['status'])"
    )
    opened = subprocess.run([sys.executable, "-c", spy], env=environment(), capture_output=True, check=True)
    assert b"d6.toml" in opened.stderr
    assert b"traveller.toml" not in opened.stderr
