"""What pasted stat blocks say, line by line."""

import pytest

from rules.base.refusal import Refusal
from rules.mechanics.stat_lines import CrewSheet, ShipSheet
from saves.exchange.imports import read_text

D20 = "Craft: Dray\nClass: Space transport\nCost: 90,000\nHull Points: 120 (DR 20)\n"


def ship(text: str) -> ShipSheet:
    [sheet] = read_text(text).ships
    return sheet


def person(text: str) -> CrewSheet:
    [sheet] = read_text(text).crew
    return sheet


def skiff(lines: str) -> str:
    return f"Craft: Skiff\n{lines}\nHull: 3D\n"


@pytest.mark.parametrize(
    ("cost", "price"),
    [
        ("185,000", 185_000),
        ("185000.", 185_000),
        ("185,000 Imperial credits", 185_000),
        ("185 000", 185_000),
        ("80,000 credits", 80_000),
        ("29 million (new), 19 million (used)", 29_000_000),
        ("150.000 (new), 60.000 (used)", 150_000),
        ("1.250.000", 1_250_000),
        ("4,5 million credits", 4_500_000),
        ("190,000 credits (95,000 used)", 190_000),
        ("190,000 (used: 95,000)", 190_000),
        ("70,000 (used), 125,000 (new)", 125_000),
        ("125,000 new, 70,000 used", 125_000),
        ("New: 125,000, Used: 70,000", 125_000),
        ("(new) 125,000", 125_000),
        ("Not available for sale", None),
        ("Not for sale (estimated 500,000)", None),
        ("40,000\n(used)", None),
        ("40,000 credits, used", None),
        ("40,000 (heavily used)", None),
        ("20,000-30,000", None),
        ("20,000 to 30,000 (new)", None),
        ("New: 20,000-30,000", None),
        ("New: 2 mil", None),
        ("1e6 (new)", None),
        ("Not available (new) 40,000 (used)", None),
        ("-5,000", None),
        ("0", None),
        ("", None),
    ],
)
def test_only_a_new_price_is_taken(cost: str, price: int | None) -> None:
    found = read_text(skiff(f"Cost: {cost}"))
    assert found.ships[0].price == price
    assert len(found.notes) == (price is None)


def test_a_used_price_is_explained() -> None:
    notes = read_text(skiff("Cost: 40,000 (used)")).notes
    assert notes == ["Skiff gives only a used price (40,000), so its new price is needed."]


@pytest.mark.parametrize(
    ("rating", "fitted"),
    [(rating, True) for rating in ("x2", "×6", "x1/2", "x.75", "x0.5", "1")]
    + [(rating, False) for rating in ("None", "No", "N/A", "-", "0", "0.0", "")],
)
def test_hyperdrive_ratings(rating: str, fitted: bool) -> None:
    assert ("hyperdrive" not in ship(skiff(f"Hyperdrive: {rating}")).without) == fitted


@pytest.mark.parametrize(
    ("lines", "preset"),
    [
        ("Type: Scout ship", "survey-ship"),
        ("Type: Mining vessel", "prospector"),
        ("Type: Patrol boat\nSkill: Space transports\nCost: 80,000", "light-freighter"),
        ("Skill: Starfighter piloting\nCost: 200,000", "interceptor"),
        ("Scale: Capital", "gunship"),
    ],
)
def test_the_nearest_preset(lines: str, preset: str) -> None:
    assert ship(skiff(lines)).preset == preset


def test_a_named_ship_of_a_known_model_is_one_ship() -> None:
    assert ship("Name: Patient Heron\n" + skiff("Cost: 9,000")).name == "Patient Heron"


def test_a_character_lends_no_name_to_the_ship_below() -> None:
    assert ship("Name: Odo\nTECHNICAL 3D\n\n" + skiff("Cost: 9,000")).name == "Skiff"


def test_a_block_may_be_a_table() -> None:
    assert ship("| Craft | Skiff |\n|---|---|\n| Cost | 9,000 |\n| Hull | 3D |").price == 9000


def test_a_long_title_is_cut() -> None:
    assert ship(f"Craft: {'x' * 200}\nHull: 3D").name == "x" * 60


def test_a_d20_block_among_others_is_left_out_with_a_note() -> None:
    found = read_text(D20 + skiff("Cost: 9,000"))
    assert [each.name for each in found.ships] == ["Skiff"]
    assert "wrong game" in found.notes[0]


@pytest.mark.parametrize(
    ("cost", "price"),
    [
        ("It costs\nMCr 35.928.", 35_928_000),
        ("It costs MCr35,5.", 35_500_000),
        ("It costs MCr2.768,145.", 2_768_145_000),
        ("The ship costs MCr20. A spare boat costs MCr4.", 20_000_000),
        ("Its boat is worth MCr4.", None),
    ],
)
def test_cepheus_prices(cost: str, price: int | None) -> None:
    assert ship(f"## TL9 Packet\nIt has a 100-ton hull. {cost}").price == price


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("TECHNICAL 3D droid repair 4D", "Unnamed"),
        ("Name: Odo\nSpecies: Human\nTechnical: 3D\n- Droid repair: 4D", "Odo"),
        ("Crew\nOdo\nTEC 3D\nSkills: droid repair 4D (5D with tools)", "Odo"),
        ("Odo. All stats 2D except: Technical 3D, droid repair 4D. Move: 10.", "Odo"),
    ],
)
def test_d6_character_layouts(text: str, name: str) -> None:
    sheet = person(text)
    assert (sheet.name, sheet.attributes["technical"], sheet.skills) == (name, 9, {"droid repair": 12})


@pytest.mark.parametrize(
    "text",
    [
        "Ines 786A9A Engineering-2 Admin 1",
        "Ines\t786A9A\tEngineer 2\tAdmin-1",
        "Ines\tScout\t786A9A\tEngineer 2\tAdmin-1",
        "Name: Ines\nUPP: 786A9A\nCash: 100000\nSkills: Engineering: 2, Admin: 1.",
        "Ines (786A9A), age 38, 4 terms, Engineering-2, Admin-1\nEquipment: Medkit 2",
    ],
)
def test_traveller_character_layouts(text: str) -> None:
    scores = {"str": 7, "dex": 8, "end": 6, "int": 10, "edu": 9, "soc": 10}
    assert person(text) == CrewSheet("Ines", "traveller", scores, {"engineering": 2, "admin": 1})


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (D20, "Dray has Hull Points.*d20.*wrong game"),
        ("Craft: Hopper\nScale: Speeder\nCost: 4,000", "only starships"),
        ("Odo TECHNICAL 31D", "Odo is left out: .*1 to 30"),
        ("Odo TECHNICAL 3D, droid repair 0D", "Odo is left out: .*1 to 30"),
        ("Odo\nDEXTERITY 3D", "neither a Technical nor a Mechanical"),
        ("Ines 786A9A Engineering-100", "Ines is left out: Engineering must be from 0 to 99"),
        ("Ines 786O9A Engineering-1", "never has the letter I or O"),
    ],
)
def test_a_refusal_says_whose_block_is_at_fault(text: str, cause: str) -> None:
    with pytest.raises(Refusal, match=cause):
        read_text(text)
