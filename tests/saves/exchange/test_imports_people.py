"""Characters as they are pasted."""

import random
from contextlib import suppress

import pytest

from rules.base.refusal import Refusal
from rules.commands.setup import Import
from rules.mechanics.two_d6.people import parse_upp
from saves.exchange.imports import read_text
from tests.console.cli.terminal import INPUTS
from tests.rules.table import Table

REPAIR = "space transports repair"
DARA = {"engineering (m-drive)": 2, "mechanical": 1, "electronics (computers)": 1, "vacc suit": 0}


def found_in(file):
    return read_text((INPUTS / file).read_text())


@pytest.mark.parametrize(
    ("file", "name", "attributes", "skills"),
    [
        ("10-characteristics-no-upp.txt", "Dara Venn", parse_upp("697AC5"), DARA),
        (
            "11-homeworld-hex.txt",
            "Petra Ulm",
            parse_upp("68A9B7"),
            {"engineering (power)": 2, "mechanical": 1},
        ),
        (
            "12-history-read-as-skills.txt",
            "Mina Roke",
            parse_upp("8896A7"),
            {"engineering": 2, "survival": 0},
        ),
        (
            "13-sheet-page-cells.txt",
            "Nilo Prask",
            {"technical": 10, "mechanical": 9},
            {REPAIR: 16, "security": 12},
        ),
        (
            "21-code-ranges.txt",
            "Tikk",
            {"technical": 12, "mechanical": 9},
            {REPAIR: 15, "starfighter repair": 14},
        ),
    ],
)
def test_only_the_person_is_read_from_a_sheet(file, name, attributes, skills):
    [sheet] = found_in(file).crew
    assert (sheet.name, sheet.attributes, sheet.skills, sheet.droid) == (name, attributes, skills, False)


def test_an_imported_droid_works_a_droids_day():
    table = Table.aboard(crew=[])
    table.do(Import(crew=tuple(found_in("14-droid-hours.txt").crew)))
    assert [(each.name, each.daily) for each in table.campaign.people] == [("K9-T4", 1200)]


def test_known_travellers_are_read_in_many_layouts():
    dice = random.Random(3)
    scores = [
        "697AC5",
        "UPP: 697AC5",
        "STR 6 DEX 9 END 7 INT 10 EDU 12 SOC 5",
        "STR: 6 (+0), DEX: 9 (+1), END: 7 (+0), INT: 10 (+1), EDU: 12 (+2), SOC: 5 (-1)",
        "STR\t6\tINT\t10\nDEX\t9\tEDU\t12\nEND\t7\tSOC\t5",
        "STR\tDEX\tEND\tINT\tEDU\tSOC\n6\t9\t7\t10\t12\t5",
        "Strength\n6\nDexterity\n9\nEndurance\n7\nIntellect\n10\nEducation\n12\nSocial Standing\n5",
    ]
    names = ["Dara Venn", "Oru"]
    for _ in range(150):
        text = ""
        for name in names:
            skills = ["Engineer (m-drive)", "Mechanic", "Electronics (computers)", "Vacc Suit"]
            dash = dice.choice(["-", " ", "–", ": ", "\t"])
            listed = [f"{skill}{dash}{level}" for skill, level in zip(skills, DARA.values(), strict=True)]
            lines = [
                dice.choice(["", "Name: "]) + name,
                dice.choice(
                    ["Age: 34", "SPECIES\tGENDER\tAGE\nHuman\tFemale\t34", "Homeworld: Veil 1422 C540678-9"]
                ),
                dice.choice(scores),
                dice.choice(["", "Skills: ", "SKILLS\n"]) + dice.choice([", ", "\n"]).join(listed),
                dice.choice(["", "Equipment: Medkit 2\n", "Term 1\nSurvival: 9\n"]),
            ]
            text += "\n".join(lines) + "\n"
        crew = [(each.name, each.attributes, each.skills) for each in read_text(text).crew]
        assert crew == [(name, parse_upp("697AC5"), DARA) for name in names], text


def test_a_known_d6_character_is_read_in_many_layouts():
    dice = random.Random(4)
    for _ in range(100):
        gap, end = dice.choice([" ", ": ", "\t", "\n"]), dice.choice([", ", "\n"])
        header = dice.choice(["Nilo", "Name: Nilo", "Name\nNilo\nSpecies\nHuman", "Nilo\nMove\n10"])
        skill = dice.choice(["Space transports repair", "space transport repair", "Freighter repair"])
        text = f"{header}\nMECHANICAL{gap}2D{end}Technical{gap}3D+1{end}{skill}{gap}5D{end}Security{gap}4D"
        [sheet] = read_text(text).crew
        assert (sheet.name, sheet.skills) == ("Nilo", {REPAIR: 15, "security": 12}), text


def test_any_sheet_is_read_or_refused():
    dice = random.Random(5)
    bits = [
        "Jo",
        "\n",
        "\t",
        " ",
        "(",
        ")",
        "-",
        "4D",
        "2",
        "TECHNICAL 3D",
        " 786A9A ",
        "EDU 9",
        "Skills",
        "Mech",
    ]
    for _ in range(1000):
        with suppress(Refusal):
            found = read_text("".join(dice.choices(bits, k=12)))
            assert all(each.name for each in found.crew)
