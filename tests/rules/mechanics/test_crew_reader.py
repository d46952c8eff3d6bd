"""Typed crew lines and labelled scores."""

import random
import shlex
from contextlib import suppress

import pytest

from rules.base.refusal import Refusal
from rules.commands.crew import AddCrew
from rules.mechanics.crew_reader import read_line, read_pairs
from rules.mechanics.stat_lines import crew_line
from rules.work import skills
from tests.console.cli.terminal import INPUTS
from tests.rules.table import Table

REPAIR = "space transports repair"


def typed(file):
    rules = file.split(".")[1]
    lines = [shlex.split(line)[2] for line in (INPUTS / file).read_text().splitlines()]
    return Table.aboard(rules, crew=lines)


@pytest.mark.parametrize(
    ("file", "people"),
    [
        (
            "24-typed-skill-in-name.d6.run",
            {"Mira": {REPAIR: 14}, "Dov": {"starfighter repair": 15}, "Sel": {REPAIR: 13}},
        ),
        (
            "25-typed-words-in-name.traveller.run",
            {
                "Lio": {"engineering": 2},
                "Pax": {"vacc suit": 1, "engineering": 1},
                "Una": {"engineering (j-drive)": 2},
            },
        ),
        (
            "26-typed-skill-lost.traveller.run",
            {
                "Kit": {"engineering": 2, "electronics": 1, "mechanical": 1},
                "Rue": {"engineering (power)": 1, "mechanical": 2},
            },
        ),
        ("35-droid-before-skills.d6.run", {"R2": {"ship repair": 6, REPAIR: 15}, "Tam": {"machinist": 14}}),
    ],
)
def test_names_are_told_from_skills(file, people):
    crew = typed(file).campaign.people
    assert {each.name: each.skills for each in crew} == people
    assert all(each.daily == (1200 if each.name == "R2" else 480) for each in crew)
    assert all(each.attributes["edu"] == 11 for each in crew if each.name == "Lio")


def test_cascade_skills_mend_their_own_systems():
    table = typed("34-cepheus-cascade-skills.traveller.run")
    gant, oriel = table.campaign.people

    def rating(person, id):
        return skills.skill_for(table.game, person, table.system(id).trade, table.ship, id).rating

    assert rating(gant, "weapons") == 3
    assert [rating(oriel, id) for id in ("comms", "gravity", "lifters", "power")] == [3, 3, 3, -3]


@pytest.mark.parametrize(
    ("rules", "line", "said"),
    [
        ("traveller", "Ines 786A9A Pilot-2", "no repair skill"),
        ("traveller", "Ines Wrench-1, Engineer-2", "no skill of this game: “Wrench”"),
        ("mongoose", "Ines Engineer (warp) 2", "level 0 on every system"),
        ("d6", "Tam Con 4D", "part of the name"),
        ("d6", "Jo basket weaving 4D", "part of the name"),
        ("traveller", "Ines Pilot, Engineer-2", "part of the name"),
        ("d6", "Tam 4D-5D", "is a range"),
    ],
)
def test_what_is_in_doubt_is_said(rules, line, said):
    assert said in " ".join(read_line(rules, line).notes)
    table = Table.aboard(rules)
    assert said in str(table.do(AddCrew(line)))


@pytest.mark.parametrize(
    ("rules", "line", "cause"),
    [
        ("d6", "Vessa", "needs a name"),
        ("d6", "5D", "needs a name"),
        ("d6", "Vessa 5D, machinist", "needs a code"),
        ("d6", "Vessa 5D, Oru 4D", "a person"),
        ("d6", "Vessa 5D 4D", "belongs to no skill"),
        ("traveller", "Ines 786A9A Enginering-2", "Did you mean engineering"),
        ("traveller", "Ines Enginer 2", "Did you mean engineering"),
        ("traveller", "Ines 786A9A Engineering", "needs a level"),
        ("traveller", "Ines 786O9A Engineering-1", "letter I or O"),
        ("traveller", "Ines 786A9 Engineering-1", "not a UPP"),
    ],
)
def test_a_line_that_cannot_be_read_is_refused(rules, line, cause):
    with pytest.raises(Refusal, match=cause):
        read_line(rules, line)


def test_labelled_values_may_hold_lists_and_words():
    pairs = [
        ("UPP", "786A9A"),
        ("Skills", "Eng-2, Mech 1"),
        ("Type", "Robot"),
        ("Pilot", "good"),
        ("Medic", ""),
    ]
    reading = read_pairs("traveller", "Bolt", pairs)
    assert (reading.sheet.skills, reading.sheet.droid) == ({"engineering": 2, "mechanical": 1}, True)
    assert reading.notes == ["Bolt: not understood, and left out: “Pilot good”."]


def test_a_known_person_is_read_in_any_order_and_spelling():
    dice = random.Random(1)
    for _ in range(300):
        name, dash = dice.choice(["Ines", "Ines Okafor", "K-9", "Zoë O'Hara"]), dice.choice("-–—− :")
        parts = [
            dice.choice([f"Engineer (power){dash}2", f"Eng{dash}2 (power)"]),
            f"{dice.choice(['Mechanic', 'mech', 'Mechanics'])}{dash}1",
            f"Vacc Suit{dash}0",
            dice.choice(["777797", "EDU 9", "EDU 9 SOC B", "Education: 9", "UPP 777797", "EDU 9 (+1)"]),
            "droid",
        ]
        dice.shuffle(parts)
        line = f"{name} {dice.choice([', ', '; ', ' ']).join(parts)}"
        sheet = read_line("mongoose", line).sheet
        assert (sheet.name, sheet.attributes["edu"], sheet.droid) == (name, 9, True), line
        assert sheet.skills == {"engineering (power)": 2, "mechanical": 1, "vacc suit": 0}, line


@pytest.mark.parametrize(
    "name", ["Vessa", "Red Pilot", "Hand 2", "Pilot 1", "Tam Con", "K-3D", "Old droid", "R4 4D"]
)
@pytest.mark.parametrize(
    ("rules", "rest"),
    [
        ("d6", "5D+2"),
        ("d6", "Technical 3D, starfighter repair: Z-95 6D, dodge 4D, (A) engineering 1D, droid repair 4D"),
        ("traveller", "786A9A"),
        ("mongoose", "786A9A Engineer (j-drive, power) 2, Zero-G 1, JoT-1, Ship's Boat-1"),
    ],
)
def test_a_line_reads_back_the_same(name, rules, rest):
    sheet = read_line(rules, f'"{name}" {rest}').sheet
    again = read_line(rules, crew_line(rules, name, sheet.attributes, sheet.skills)).sheet
    assert (again.name, again.attributes, again.skills) == (name, sheet.attributes, sheet.skills)


def test_any_line_is_read_or_refused():
    dice = random.Random(2)
    bits = [
        "Jo",
        " ",
        " ",
        ",",
        "(",
        ")",
        "-",
        "4D",
        "2",
        "droid",
        "Eng",
        "786A9A",
        "EDU",
        '"',
        ":",
        "repair",
        "*",
    ]
    for _ in range(3000):
        with suppress(Refusal):
            line = "".join(dice.choices(bits, k=dice.randint(1, 9)))
            assert read_line(dice.choice(["d6", "traveller"]), line).sheet.name
