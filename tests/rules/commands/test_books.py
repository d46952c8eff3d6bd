import pytest

from rules.base import money
from rules.base.refusal import Forbidden, Refusal
from rules.commands.books.corrections import Adjust
from rules.commands.books.money import Earn, Pay
from rules.commands.books.notes import Note
from rules.commands.setup import Configure, Import
from rules.commands.time import Advance
from rules.mechanics.stat_lines import CrewSheet, ShipSheet
from rules.model import calendar
from rules.model.calendar import DAY, HOUR
from tests.rules.table import Table


def test_case_07_the_imperial_year_turns():
    table = Table(dates="imperial", first_day=365)
    assert calendar.date(table.campaign.clock, table.campaign.settings) == "365-1105"
    table.do(Advance("1d"))
    assert calendar.date(table.campaign.clock, table.campaign.settings) == "001-1106"


def test_play_begins_at_eight_and_the_date_turns_at_midnight():
    settings = Table().campaign.settings
    assert calendar.time_of_day(0) == "08:00"
    assert [calendar.date(clock, settings) for clock in (16 * HOUR - 1, 16 * HOUR)] == ["day 1", "day 2"]


@pytest.mark.parametrize(
    ("text", "minutes"),
    [("1h30", 90), ("1.5h", 90), ("2 weeks", 10 * DAY), ("1mo", 30 * DAY), ("1y", 360 * DAY)],
)
def test_spans_follow_the_calendar_settings(text, minutes):
    assert calendar.parse_span(text, Table(week_days=5, year_days=360).campaign.settings) == minutes


@pytest.mark.parametrize("text", ["", "7", "-1d", "0m", "soon", "11y"])
def test_a_bad_span_is_refused(text):
    with pytest.raises(Refusal):
        Table().do(Advance(text))


@pytest.mark.parametrize(
    "text", ["16500000", "16,500,000", "Cr16,500,000", "MCr16.5", "KCr 16500", "16.5 million"]
)
def test_one_sum_has_many_spellings(text):
    assert money.parse_credits(text) == 16_500_000


@pytest.mark.parametrize("text", ["", "1.5", "15.000", "MCr1 million", "-5", "1,50"])
def test_a_doubtful_sum_is_refused(text):
    with pytest.raises(Refusal):
        money.parse_credits(text)


def test_a_computed_sum_rounds_half_up():
    assert [money.percent(amount, 2.5) for amount in (19, 20, 100)] == [0, 1, 3]


def test_overspending_needs_the_gm_and_the_ledger_adds_up():
    table = Table.aboard(credits=100)
    with pytest.raises(Forbidden):
        table.do(Pay("101"))
    table.do(Pay("101"), forced=True)
    assert table.kinds() == ["ruling", "pay"]
    table.do(Earn("50"), Adjust("money", "-9", "a slip"))
    assert sum(entry.amount or 0 for entry in table.log) == table.campaign.credits == 40


def test_a_note_from_the_gm_view_is_private_unless_made_public():
    table = Table()
    notes = [*table.do(Note("a")), *table.do(Note("b"), Note("c", public=True), gm=True)]
    assert [note.secret for note in notes] == [False, True, False]


def test_corrections_change_one_figure_and_replay_nothing():
    table = Table.aboard()
    table.do(
        Adjust("wear", "+2", "fire", "hull"),
        Adjust("parts", "-4", "theft"),
        Adjust("strain", "3", "earlier play"),
        Adjust("date", "9d", "a lost week"),
    )
    assert (table.system("hull").wear, table.system("power").wear) == (5, 3)
    assert (table.ship.cache_used, table.ship.strain, table.campaign.clock) == (4, 3, 0)
    assert table.told[-1].date == "day 10"


@pytest.mark.parametrize(
    "correction", [("wear", "0", "why"), ("wear", "1", " "), ("parts", "1", "full"), ("date", "-1", "early")]
)
def test_a_correction_that_cannot_be_is_refused(correction):
    with pytest.raises(Refusal):
        Table.aboard().do(Adjust(*correction))


def test_a_setting_changes_the_rule():
    table = Table.aboard()
    table.do(Configure("pace", "weekly"))
    table.always(wear=10)
    table.do(Advance("14d"))
    assert table.dice.asked.count("wear") == 2


def test_an_import_keeps_the_price_and_systems_and_posts_its_crew():
    table = Table()
    ship = ShipSheet("Wren", "d6", 64_000, "starfighter", "starfighter", ("hyperdrive",))
    table.do(Import((ship,), (CrewSheet("Oru", "d6", {"technical": 9}, {"starfighter repair": 15}),), wear=4))
    assert (table.ship.price, table.ship.rma, table.wear) == (64_000, 60, 4)
    assert not table.ship.system("hyperdrive")
    assert table.person("Oru").ship == table.ship.id


@pytest.mark.parametrize(
    ("sheet", "reason"),
    [
        (ShipSheet("Wren", "d6", None, "gunship"), "price"),
        (ShipSheet("Wren", "traveller", 1, "scout"), "traveller"),
    ],
)
def test_an_import_never_guesses_a_price_or_crosses_rule_sets(sheet, reason):
    with pytest.raises(Refusal, match=reason):
        Table().do(Import((sheet,)))


@pytest.mark.parametrize(
    ("by", "reason", "days"), [("2", "weeks lost", 14), ("+3", "lost", 3), ("1w", "lost", 7)]
)
def test_a_date_correction_reads_its_unit(by, reason, days):
    table = Table.aboard()
    [entry] = table.do(Adjust("date", by, reason))
    assert (entry.date, entry.text.endswith(": lost")) == (f"day {days + 1}", True)
