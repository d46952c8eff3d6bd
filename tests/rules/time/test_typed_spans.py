"""Lengths of time and numbers, as people type them."""

import pytest

from rules.base.refusal import Refusal
from rules.base.text import DASHES, parse_total, parse_whole
from rules.mechanics.d6.dice import parse_code
from rules.model.calendar import DAY, parse_past, parse_span, split_span
from rules.model.tables.stock import edition

SETTINGS = edition("d6").settings

SPANS = {
    15: ["a quarter of an hour", "quarter hour", "fifteen minutes", "0:15"],
    30: ["half an hour", "a half hour", "½h", "1/2 hour", ".5h"],
    45: ["three quarters of an hour", "forty-five minutes", "forty–five mins"],
    90: ["an hour and a half", "1:30", "1:30h", "one and a half hours", "1½ hours", "1 1/2 h", "1h and 30m"],
    2 * DAY: ["a couple of days", "Two Days", "48:00", "2-day"],
    7 * DAY: ["a week", "one week"],
    9 * DAY: ["a week and two days", "1w, 2d"],
    14 * DAY: ["a fortnight"],
}


@pytest.mark.parametrize(("text", "minutes"), [(text, key) for key in SPANS for text in SPANS[key]])
def test_a_span_is_read_alone_and_beside_a_label(text, minutes):
    assert parse_span(text, SETTINGS) == minutes
    assert split_span(f"{text} a patrol", SETTINGS) == (minutes, "a patrol")
    assert split_span(f"two patrols in {text}", SETTINGS) == (minutes, "two patrols")


@pytest.mark.parametrize("text", ["a", "half", "1:75", "1:30:00", "2-3 days", "–2d", "a few days", "two"])
def test_a_doubtful_span_is_refused(text):
    with pytest.raises(Refusal, match="not a length of time"):
        parse_span(text, SETTINGS)


def test_the_past_may_be_given_in_words():
    assert parse_past("a week ago", 9 * DAY, SETTINGS) == 2 * DAY


@pytest.mark.parametrize("dash", DASHES)
def test_any_dash_is_a_minus(dash):
    assert (parse_whole(f"{dash}2"), parse_total(f"9{dash}2"), parse_code(f"4D{dash}1")) == (-2, 7, 11)
