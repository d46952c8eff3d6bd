"""Files and lines as users really have them."""

import io
import re
import shlex
from pathlib import Path

import pytest

from saves import paths, preferences
from saves.exchange.user_text import lines_of
from tests.console.cli.terminal import INPUTS, PROGRAM, data, refused, run, spawn, start

TESTS = Path(__file__).parents[2]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp1252"]


def play(name):
    run(["new", "--rules", name.split(".")[1], "--seed", "3"])
    return run(["run", str(INPUTS / name)])


def test_every_sample_is_named_by_a_test():
    sources = "".join(path.read_text("utf-8") for path in TESTS.rglob("test_*.py"))
    assert [path.name for path in sorted(INPUTS.iterdir()) if path.name.split(".")[0] not in sources] == []


@pytest.mark.parametrize(
    ("file", "name", "price"),
    [("22-utf16.txt", "Zoë’s Luck", 91_000), ("23-windows-1252.txt", "Dray’s Bargain", 77_000)],
)
def test_a_ship_saved_on_windows_is_read(file, name, price):
    (ship,) = data(shlex.join(["import", str(INPUTS / file), "--dry-run"]))["ships"]
    assert (ship["name"], ship["price"]) == (name, price)


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_scripts_house_rules_and_keys_are_read_in_any_encoding(encoding):
    Path("house.toml").write_bytes("# René’s rules\r\n[settings]\r\nweek_days = 5\r\n".encode(encoding))
    script = "new --rules d6\r\nrules load house.toml\r\nnote René’s café\r\n".encode(encoding)
    Path("night.txt").write_bytes(script)
    assert "René’s café" in run(["run", "night.txt"])
    assert data("rules show")["settings"]["week_days"] == 5
    assert spawn([*PROGRAM, "run", "-"], input="note Zoë’s turn".encode(encoding)).returncode == 0
    assert "Zoë’s turn" in run(["log"])
    paths.config_file().parent.mkdir(parents=True, exist_ok=True)
    paths.config_file().write_bytes('# René’s keys\n[keys]\nundo = "é"\n'.encode(encoding))
    assert preferences.remapped_keys() == {"undo": ["é"]}


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_stream_may_arrive_in_pieces(encoding):
    class Trickle(io.BytesIO):
        def read1(self, _):
            return self.read(2)

    lines = ["note one", "note René’s café", "note Zoë"]
    assert list(lines_of(Trickle("\r\n".join(lines).encode(encoding)), "It")) == lines


def test_systems_answer_to_the_names_in_the_books():
    play("27-traveller-system-names.traveller.run")
    systems = data("status")["ship"]["systems"]
    assert {each["name"] for each in systems if each["damage"] == "light"} == {
        "Jump drive",
        "Manoeuvre drive",
    }


def test_a_job_takes_a_sound_spare_before_scrap():
    assert "holds 1 from the spares" in play("28-substandard-part-fitted.d6.run")
    assert "scrap relay" in run(["parts"])


def test_a_slow_job_has_a_date():
    assert re.search(
        r"Fit Winch: .* left of 90 h; about day \d+", play("29-slow-job-shown-as-stalled.d6.run")
    )


def test_a_target_may_end_in_a_plus():
    assert "72.2%" in play("30-typed-target.traveller.run")


def test_a_span_in_words_needs_no_quotes():
    run(["new", "--rules", "d6", "--seed", "3"])
    assert data("advance an hour and a half --auto")["clock"] == 90
    run("crew add Vessa 5D", "crew edit Vessa --hours six and a half hours")
    assert data("status")["crew"][0]["minutes_a_day"] == 390
    assert "Patrol in 7 days" in run(["deadline", "a", "week", "patrol"])


def test_the_backups_say_how_a_zip_is_opened(empty_folder):
    start()
    run("archive penny.zip")
    assert "unpack FILE" in run("backup list")
    assert "unpack FILE" in refused("backup restore penny.zip")
