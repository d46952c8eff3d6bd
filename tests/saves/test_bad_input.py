"""Whatever is typed gives a value or a refusal, and every limit refuses before any work is done."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import Struct

from console.verbs import parser
from console.verbs.table import VERBS
from console.verbs.words import split
from rules import engine
from rules.base import limits
from rules.base.money import parse_credits
from rules.base.refusal import Refusal
from rules.base.text import clean
from rules.commands.crew import AddCrew
from rules.commands.parts import AddPart
from rules.commands.ship.ships import AddShip, AddSystem
from rules.commands.time import Advance
from rules.commands.work import Upgrade
from rules.mechanics.crew_reader import read_line
from rules.mechanics.d6 import dice as d6
from rules.model import calendar
from rules.model.tables.rulebook import rulebook
from saves.exchange.user_text import text_of
from tests.saves.campaigns import saved, shell, state

NUMBERS = ["0", "1", "5", "30", "000", "1.5", "9" * 25, "9" * 5000, "²", "٣", "1e9", "nan"]
SIGNS = [*" +-−,.:;/()=\"'“”\\\n\0", "--", "İ", "\udc80"]


def made_of(*words):
    """Text that is nearly right gets further into a parser than noise does."""
    pieces = st.sampled_from(words) | st.sampled_from(NUMBERS) | st.sampled_from(SIGNS)
    return st.lists(pieces | st.text(max_size=2), max_size=7).map("".join)


@settings(max_examples=300)
@given(made_of("D", "d", "5D", "+2"))
def test_die_codes(text):
    with suppress(Refusal):
        pips = d6.parse_code(text)
        assert d6.parse_code(d6.code(pips)) == pips


@settings(max_examples=300)
@given(made_of("cr", "MCr", "k", "million", "credits", "1,000"))
def test_sums(text):
    with suppress(Refusal):
        assert 0 <= parse_credits(text) <= limits.CREDITS


@settings(max_examples=300)
@given(made_of("m", "h", "d", "w", "mo", "y", "days", "3h"))
def test_spans(text):
    with suppress(Refusal):
        assert 1 <= calendar.parse_span(text, rulebook("d6").settings) <= limits.SKIP_DAYS * calendar.DAY


@settings(max_examples=400)
@given(
    st.sampled_from([("d6", "Vessa 5D"), ("d6", ""), ("traveller", "Ines 786A9A "), ("traveller", "")]),
    made_of("Vessa ", " 4D", "D", ", machinist", " 786A9A", " Engineering-", "Pilot", "droid"),
)
def test_crew_lines(opening, rest):
    with suppress(Refusal):
        sheet = read_line(opening[0], opening[1] + rest).sheet
        assert sheet.name == clean(sheet.name)
        assert 0 < len(sheet.name) <= limits.NAME_LENGTH


@settings(max_examples=500)
@given(
    st.sampled_from(["", *VERBS]),
    made_of(" --gm", " -c", " --help", " --wear", " --count=", " --json", " -- ", " add", " -x", " word"),
)
def test_command_lines(verb, rest):
    with suppress(Refusal, parser.Answered):
        request, _ = parser.parse(split(f"{verb} {rest}"))
        assert request is None or isinstance(request, Struct)


@pytest.mark.parametrize(
    ("line", "limit"),
    [
        ("odds {}D moderate", limits.DICE),
        ("crew add Giant {}D", limits.DICE),
        ("odds 4D {}", limits.TARGET),
        ("advance {}d --auto", limits.SKIP_DAYS),
        ("forecast {}d", limits.SKIP_DAYS),
        ("market --port Imperial --count {}", limits.LOT),
        ("upkeep {}", limits.UPKEEP_ORDER),
        ("upgrade add Wings --hours {}", limits.HOURS),
        ("earn {}", limits.CREDITS),
    ],
)
def test_a_number_past_its_limit(session, folder, capsys, line, limit):
    before = saved(folder)
    status, _, errors = shell(capsys, folder, line.format(limit + 1))
    assert (status, saved(folder)) == (1, before)
    assert f"{limit:,}" in errors


@pytest.mark.parametrize(("verb", "limit"), [("note", limits.NOTE_LENGTH), ("part add", limits.NAME_LENGTH)])
def test_text_past_its_limit(session, folder, capsys, verb, limit):
    assert shell(capsys, folder, f"{verb} {'x' * limit}")[0] == 0
    assert f"The limit is {limit:,}" in shell(capsys, folder, f"{verb} {'x' * (limit + 1)}")[2]


@pytest.mark.parametrize(
    ("adding", "things", "limit"),
    [
        (lambda name: AddCrew(f"{name} 3D"), lambda campaign: campaign.people, limits.PEOPLE),
        (lambda name: AddShip(name=name), lambda campaign: campaign.ships, limits.SHIPS),
        (AddSystem, lambda campaign: campaign.ships[0].systems, limits.SYSTEMS),
        (AddPart, lambda campaign: campaign.ships[0].parts, limits.PARTS),
        (Upgrade, lambda campaign: campaign.jobs, limits.JOBS),
    ],
)
def test_one_thing_too_many(session, adding, things, limit):
    campaign = state(session)
    for number in range(limit - len(things(campaign))):
        campaign = engine.execute(campaign, adding(f"No{number}x")).campaign
    with pytest.raises(Refusal, match=f"The limit is {limit:,}"):
        engine.execute(campaign, adding("Extra"))
    assert engine.execute(campaign, Advance("1d", auto=True)).campaign.clock == calendar.DAY


def test_a_file_past_its_limit(tmp_path):
    (path := tmp_path / "big.txt").write_bytes(b"x" * (limits.FILE_BYTES + 1))
    with pytest.raises(Refusal, match="too large"):
        text_of(path)
