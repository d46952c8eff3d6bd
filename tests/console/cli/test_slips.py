"""Words that could be taken two ways are read rightly, or refused."""

from pathlib import Path

import pytest

from console.verbs import parser
from console.verbs.words import split
from tests.console.cli.terminal import data, refused, run, start


@pytest.fixture(autouse=True)
def campaign(empty_folder):
    start()


@pytest.mark.parametrize(
    "words",
    [
        "500 M drive refund",
        "500 k rations",
        "500 grand prize",
        "2 mil prize",
        "2 milion prize",
        "2 millions",
        "5 hundred",
        "3 bn",
        "2 megacredits",
        "2 and a half million",
        "2 million 500 thousand",
        "500 + 200 cargo",
        "500 x3",
        "KCr 15 million",
    ],
)
@pytest.mark.parametrize("verb", ["earn", "pay", "adjust money"])
def test_a_word_that_may_be_part_of_a_sum_is_asked_about(verb, words):
    assert "two ways" in refused(f"{verb} {words}")


@pytest.mark.parametrize(
    ("words", "amount", "reason"),
    [
        ("15 grand", 15_000, "Income"),
        ("15 k", 15_000, "Income"),
        ("2 million, prize money", 2_000_000, "prize money"),
        ("500cr M drive refund", 500, "M drive refund"),
        ("500 cr grand prize", 500, "grand prize"),
        ("500 'M drive refund'", 500, "M drive refund"),
        ("500 credit union refund", 500, "credit union refund"),
        ("500 milk run", 500, "milk run"),
        ("200 x", 200, "x"),
    ],
)
def test_a_clear_sum_keeps_its_whole_reason(words, amount, reason):
    entry = data(f"earn {words}")["log"][0]
    assert (entry["amount"], entry["reason"]) == (amount, reason)


@pytest.mark.parametrize("cost", ["--cost 2 million", "--cost=2 million", "--cost MCr 2"])
def test_an_options_sum_leaves_no_word_to_the_name(cost):
    for line in (
        f"Hot injectors {cost} --difficulty 9 --hours 2",
        f"--difficulty 9 --hours 2 {cost} Hot injectors",
    ):
        upgrade, _ = parser.parse(["upgrade", "add", *line.split()])
        assert (upgrade.name, upgrade.cost in ("2 million", "MCr 2")) == ("Hot injectors", True)


def test_a_letter_after_a_number_of_days_is_asked_about():
    assert "two ways" in refused("adjust date 3 Y wing repairs")


@pytest.mark.parametrize(
    "text",
    [
        *(f"A beacon {flag}" for flag in ("-gm", "—gm", "–gm", "−gm", "-GM", "--GM", "---gm", "/gm", "-g")),
        *(f"A beacon{flag}" for flag in ("--gm", "—gm", " - gm", " -- gm", " -gm.")),
        "-gm A beacon",
        '"A beacon --gm"',
        '"—gm A beacon"',
        "“A beacon --gm”",
    ],
)
def test_a_mistyped_gm_flag_never_makes_a_secret_public(text):
    Path("s.txt").write_text(f"note {text}", "utf-8")
    for words in (["note", *split(text)], ["run", "s.txt"]):
        message = refused(words)
        assert "--gm" in message
        assert "beacon" not in message


@pytest.mark.parametrize("text", ["Our co-GM is away", "Ask the GM", "A 3-g burn", "Late — GM says so"])
def test_a_note_may_speak_of_the_gm(text):
    assert data(f"note {text}")["log"][0]["text"] == text


@pytest.mark.parametrize(
    ("line", "flag"),
    [("pay 5 fees —force", "--force"), ("earn 5 cargo –c other", "-c"), ("note hi -public", "--public")],
)
def test_no_other_flag_with_the_wrong_dash_passes_for_text(line, flag):
    assert f"Did you mean {flag}?" in refused(line)


@pytest.mark.parametrize(("typed", "total"), [("17+4", 21), ("20 - 2", 18), ("20 −2", 18), ("-1", -1)])
def test_a_roll_may_be_typed_as_a_sum(typed, total):
    assert parser.parse(["roll", *typed.split()])[0].total == total


@pytest.mark.parametrize("typed", ["17 4", "17+", "4d6", "17*2"])
def test_a_roll_that_is_no_sum_is_refused(typed):
    assert "not a total" in refused(f"roll {typed}")


def test_a_fault_answers_to_either_spelling():
    run("fault plant stabilizer --gm")
    assert [each["name"] for each in data("fault list --gm")] == ["Stabiliser"]
    run("fault remove stabilizer --gm")
    assert data("fault list --gm") == []


def test_an_unknown_fault_is_answered_with_every_name():
    message = refused("fault plant zzz --gm")
    assert "Choose from: Helm, Computer," in message
    assert message.endswith("Porthole, Interior lights.\n")
