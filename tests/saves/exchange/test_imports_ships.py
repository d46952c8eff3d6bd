"""Ships in text come out the same however they were laid out, and a price is never guessed."""

import random
import re
import textwrap
from contextlib import suppress

import pytest

from rules.base.refusal import Refusal
from saves.exchange.imports import read_text
from tests.console.cli.terminal import INPUTS

SAMPLES = {
    "01-speed-read-as-upp.txt": {"Tarn Yards Skipjack": 88_000},
    "02-model-number-read-as-upp.txt": {"Harrow KT4400 Drover": 97_000},
    "03-own-name-above-craft.txt": {"Widow's Wager": 74_000},
    "04-cost-forms.txt": {"Kessa Wren": 135_000, "Kessa Rook": 92_000, "Kessa Crane": 7_000_000},
    "05-new-price-below-used.txt": {"Brill Hopper": None},
    "06-mongoose-ship-table.txt": {"PARCEL RUNNER": 51_240_000},
    "07-mongoose-table-header-as-name.txt": {"Tin Pilgrim": 58_410_000},
    "08-classic-paragraph.txt": {"Mail Packet": 52_700_000},
    "09-classic-summary.txt": {"Belt Tug": 61_500_000},
}
TABLE = [
    ("Hull", "200 tons, Streamlined", "—", "12"),
    ("Armour", "Crystaliron, Armour: 2", "5", "1.2"),
    ("M-Drive", "Thrust 1", "2", "4"),
    ("J-Drive", "Jump 2", "15", "22.5"),
    ("Power Plant", "Fusion, Power 90", "6", "6"),
    ("Fuel Tanks", "4 weeks of operation, J-2", "41", "—"),
    ("Weapons", "Double Turret (beam laser x2) x2", "2", "3"),
    ("", "Single Turret (empty)", "1", "0.2"),
    ("Craft", "Air/Raft", "—", "0.25"),
    ("Systems", "Fuel Scoops", "—", "—"),
    ("", "Cargo Crane", "3", "3"),
    ("Staterooms", "Standard x8", "32", "4"),
    ("", "High x1", "6", "0.8"),
    ("", "Low Berths x6", "3", "0.3"),
    ("Software", "Jump Control/2", "—", "0.2"),
    ("Cargo", "", "63.5", "—"),
]
POWER = "Power Requirements\nBasic Ship Systems\n40\nManoeuvre Drive\n20\nJump Drive\n40\nWeapons\n8"
FIGURES = {"tons": 200, "jump": 2, "thrust": 1, "fuel": 41, "hold": 63.5, "staterooms": 9, "low-berths": 6}


def sample(name):
    return (INPUTS / name).read_text(encoding="utf-8")


def prices(text):
    return {ship.name: ship.price for ship in read_text(text).ships}


def table(dice):
    gap = dice.choice(["\t", " ", "   ", "\n", " | "])
    header = (dice.choice(["TL12", "TL 12", "TL: 12"]), "Tons", dice.choice(["Cost (MCr)", "COST (MCR)"]))
    price = dice.choice(
        [
            "Total: MCr60\nMAINTENANCE COST\nCr4500/month\nPURCHASE COST\nMCr54",
            "Maintenance Cost Purchase Cost\nCr4500/month MCr54",
            "Purchase Cost: Cr54,000,000",
            "Purchase Cost (MCr)\t54",
            "Total\t200\t54",
            "Total: MCr 54",
        ]
    )
    above = dice.choice(
        ["", "\n", "TYPE A2\n", "She works the far end of the main,\nand is seldom on time.\n"]
    )
    rows = "\n".join(gap.join(filter(None, row)) for row in [header, *TABLE])
    return f"Slow Heron\n{above}{rows}\nHull{dice.choice([':', ' Points:'])} 80\n{price}\n{POWER}\n"


def paragraph(dice):
    heading = dice.choice(["TL11 Slow Heron\n", "Slow Heron (Type A2): ", "Slow Heron\n", "Slow Heron: "])
    cost = dice.choice(["The ship costs MCr54", "It costs MCr 54.0", "Base price is Cr54,000,000"])
    body = (
        "Using a 200-ton hull, she trades. She makes jump-2 and 1-G. Fuel tankage of 41 tons feeds her. "
        "There are nine staterooms and six low berths. She has two double turrets with beam lasers. "
        f"Cargo capacity is 63.5 tons. Her boat is old, and the boat costs MCr4. {cost} and is soon built."
    )
    return heading + textwrap.fill(body, dice.randint(40, 400), break_on_hyphens=False) + "\n"


def summary(dice):
    heading = dice.choice(["Slow Heron (TL11). ", "Slow Heron (Type A2). ", "Slow Heron. ", "Slow Heron\n"])
    facts = ["41 tons fuel", "9 staterooms", "6 low berths", "63.5 tons cargo", "Two double turrets (lasers)"]
    dice.shuffle(facts)
    body = f"200 tons. Jump-2, 1-G. {'. '.join(facts)}. MCr{dice.choice(['', ' '])}54; 11 months."
    return heading + textwrap.fill(body, dice.randint(40, 200), break_on_hyphens=False) + "\n"


def block(dice):
    cost = dice.choice(["154,000", "154, 000", "154.000", "154 000", "154 thousand"]) + dice.choice(
        [
            "",
            " credits",
            " (new), 70,000 (used)",
            " credits-new, 70,000 credits-used",
            " [new]",
            " cr. (new)",
            " - new",
        ]
    )
    fields = [("Craft", "Orrin KT4400"), ("Cost", cost), ("Atmosphere", "330; 950kmh"), ("Hull", "4D")]
    colon, gap = dice.choice([": ", ":\n", "\t"]), dice.choice(["\n", "\n\n"])
    return "Slow Heron" + dice.choice(["\n", "\n\n"]) + gap.join(colon.join(each) for each in fields)


@pytest.mark.parametrize("name", SAMPLES)
def test_each_sample_gives_its_ships_and_no_crew(name):
    assert prices(sample(name)) == SAMPLES[name]
    assert not read_text(sample(name)).crew


def test_the_samples_may_share_a_file_in_any_order():
    for seed in range(20):
        names = random.Random(seed).sample(list(SAMPLES), len(SAMPLES))
        expected = {ship: price for name in names for ship, price in SAMPLES[name].items()}
        assert prices("\n".join(map(sample, names))) == expected, names


def test_what_a_ship_lacks_is_left_out():
    assert read_text(sample("06-mongoose-ship-table.txt")).ships[0].without == ()
    assert read_text(sample("08-classic-paragraph.txt")).ships[0].without == ("weapons",)


@pytest.mark.parametrize("layout", [table, paragraph, summary])
def test_a_traveller_ship_reads_back_from_any_layout(layout):
    for seed in range(80):
        found = read_text(text := layout(random.Random(seed)))
        [ship] = found.ships
        assert (ship.name, ship.price, ship.without, found.crew) == ("Slow Heron", 54_000_000, (), []), text
        assert ship.figures == FIGURES | ({"armour": 2, "hull": 80} if layout is table else {}), text
        assert [each.name[:13].lower() for each in ship.systems] == ["double turret"] * 2, text
        assert ship.left_behind


def test_a_d6_ship_reads_back_from_any_layout():
    for seed in range(100):
        assert prices(text := block(random.Random(seed))) == {"Slow Heron": 154_000}, text


def test_the_title_of_a_page_names_no_ship():
    assert prices("Freighters of the Rim\n\nCraft: Skiff\nCost: 9,000\nHull: 3D") == {"Skiff": 9000}


@pytest.mark.parametrize(
    ("cost", "seen"),
    [
        ("140,00 (new), 65,000 (used)", "140,00.*mistyped"),
        ("14,000 (new), 65,000 (used)", "14,000 new.*below.*65,000"),
        ("14,000\nUsed cost: 65,000", "below"),
        ("14,0000", "14,0000"),
        ("1,500 million", "1,500 million"),
    ],
)
def test_a_doubtful_price_is_asked_for(cost, seen):
    found = read_text(f"Craft: Skiff\nCost: {cost}\nHull: 3D")
    assert found.ships[0].price is None
    assert re.search(f"{seen}.*new price is needed", found.notes[0])


def test_a_table_is_never_priced_from_its_parts_or_its_maintenance():
    text = sample("06-mongoose-ship-table.txt").replace("MCr51.24", "")
    assert prices(text) == {"PARCEL RUNNER": None}


def test_a_first_edition_table_is_read():
    [ship] = read_text(
        "Gull\tTons\tPrice (MCr)\nHull\t100 tons\tHull 2\t2\nManoeuvre Drive A\tThrust 2\t2\t4\n"
        "Armament\tHardpoint #1\tTurret (laser)\t1\t0.5\n4 Staterooms\t16\t2\n"
        "Total Tonnage and Cost\t100\t27.54"
    ).ships
    assert (ship.name, ship.price, ship.systems[0].name) == ("Gull", 27_540_000, "Turret (laser)")
    assert ship.figures == {"tons": 100, "hull": 2, "thrust": 2, "staterooms": 4}


def test_a_paragraph_with_no_heading_is_told_to_have_one():
    with pytest.raises(Refusal, match=r"200 tons has no heading"):
        read_text("It has a 200-ton hull and costs MCr40.")


@pytest.mark.parametrize("layout", [table, paragraph, summary, block])
def test_mangled_text_is_read_or_refused(layout):
    for seed in range(150):
        dice = random.Random(seed)
        pieces = re.split(r"(\W)", layout(dice))
        for _ in range(dice.randint(1, 20)):
            pieces[dice.randrange(len(pieces))] = dice.choice([*pieces, "9" * 30, ",", "\n", "0"])
        with suppress(Refusal):
            assert all(ship.name and ship.price != 0 for ship in read_text("".join(pieces)).ships)
