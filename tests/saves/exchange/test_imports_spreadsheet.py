"""A crew spreadsheet gives the same people however it was laid out and saved."""

import csv
import io
from contextlib import suppress
from random import Random

import pytest

from rules.base.refusal import Refusal
from saves.exchange.imports import read_text
from saves.exchange.user_text import text_of
from tests.console.cli.terminal import INPUTS

INPUT = INPUTS / "20-crew-spreadsheet.csv"
PEOPLE = {
    "traveller": (
        {"EDU": "11"},
        {"Engineering": "2", "Mechanic": "1"},
        "-",
        {"engineering": 2, "mechanical": 1},
    ),
    "d6": (
        {"Technical": "3D+1"},
        {"Space transports repair": "5D", "Droid repair": "4D+2"},
        " ",
        {"space transports repair": 15, "droid repair": 14},
    ),
}


def test_each_row_is_a_person():
    hana, teo = read_text(text_of(INPUT)).crew
    assert (hana.name, hana.attributes["edu"], hana.skills["mechanical"]) == ("Hana Brook", 11, 1)
    assert hana.skills["engineering (power)"] == 2
    assert (teo.name, teo.skills) == ("Teo Lark", {"electronics": 1})


@pytest.mark.parametrize("ruleset", PEOPLE)
@pytest.mark.parametrize("seed", range(40))
def test_the_layout_changes_nothing(ruleset, seed, tmp_path):
    pick, (attributes, skills, joint, expected) = Random(seed), PEOPLE[ruleset]
    listed = pick.choice([", ", "; ", "\n"]).join(joint.join(each) for each in skills.items())
    columns = [("Name", "Zoë Brook"), *attributes.items(), *pick.choice([skills, {"Skills": listed}]).items()]
    pick.shuffle(columns)
    labels, values = zip(*columns, strict=True)
    above = pick.choice([[], [["Crew of the Mudlark"], []], [["Crew", "", ""]]])
    out = io.StringIO()
    writer = csv.writer(out, delimiter=pick.choice(",;\t"), quoting=pick.choice([csv.QUOTE_ALL, 0]))
    writer.writerows([*above, map(pick.choice([str, str.upper, str.lower]), labels), values, ["", ""]])
    path = tmp_path / "crew.csv"
    path.write_bytes(out.getvalue().encode(pick.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"])))
    (person,) = read_text(text_of(path)).crew
    assert (person.name, person.ruleset, person.skills) == ("Zoë Brook", ruleset, expected)
    assert person.attributes.items() & {("edu", 11), ("technical", 10)}


@pytest.mark.parametrize(
    ("row", "note"),
    [
        (",7,Pilot-1", "no name"),
        ("Bo,7,Pilot-1,Mechanic-2", "under no heading"),
        ('Bo,7,"Pilot', "quotation"),
    ],
)
def test_a_bad_row_is_reported_and_the_rest_are_offered(row, note):
    found = read_text(f"Name,EDU,Skills\nHana,9,Mechanic-1\n{row}\n")
    assert [each.name for each in found.crew] == ["Hana"]
    assert note in " ".join(found.notes)


def test_a_damaged_spreadsheet_gives_people_or_a_refusal():
    pick, text = Random(1), text_of(INPUT)
    for _ in range(300):
        at, noise = pick.randrange(len(text)), "".join(pick.choices('",;\t\r\n\0-9D(é ', k=3))
        with suppress(Refusal):
            assert all(
                each.name for each in read_text(text[:at] + noise + text[at + pick.randrange(9) :]).crew
            )


@pytest.mark.parametrize("nine", ["9.0", '"9,00"', "9.00E+00", "9E+00", "９"])
def test_a_number_may_be_formatted_and_a_total_is_nobody(nine):
    plain = read_text("Name,EDU,Mechanic\nHana,9,1\n")
    assert read_text(f"Name,EDU,Mechanic\nHana,{nine},1\nTotal,9,1\n") == plain
