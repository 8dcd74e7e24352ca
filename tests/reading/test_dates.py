from datetime import date

import pytest

from bot.engine.days import day_of
from bot.reading.dates import read_day

TODAY = day_of(date(2026, 6, 15))  # a Monday
WAYS = "73|#73|2026-03-14|2026/3/14|20260314|14 March|MARCH 14th|14 mar 26|14/3|3/14/2026|14.03."


@pytest.mark.parametrize("text", [*WAYS.split("|"), "Saturday, the 14th of March 2026"])
def test_one_date_in_many_spellings(text):
    assert read_day(text, TODAY, "en") == [73]


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("yesterday", [165]),
        ("3 days ago", [163]),
        ("last monday", [159]),
        ("Fri", [163]),
        ("tomorrow", [167]),
        ("3/4", [63, 93]),
        ("4/4", [94]),
        ("3/12", [71, 337]),
        ("25 december", [359]),
        ("31 december 2025", [0]),
        ("30 february", []),
        ("14 marzipan", []),
        ("-3", []),
        ("9" * 50, []),
        ("", []),
    ],
)
def test_relative_ambiguous_and_impossible_dates(text, days):
    assert read_day(text, TODAY, "en") == days


def test_a_date_with_no_year_is_its_latest_puzzle():
    assert read_day("25 december", TODAY + 365, "en") == [359]


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("۷۳", [73]),
        ("＃７３", [73]),
        ("No. 73", [73]),
        ("73rd puzzle", [73]),
        ("١٤/٣/٢٠٢٦", [73]),
        ("1,000", [1000]),
        ("#1.000", [1000]),
        ("1 000", [1000]),
        ("1.3", [3, 60]),
        ("14.11", [318]),
        ("a week ago", [159]),
        ("last week", [159]),
        ("two weeks ago", [152]),
        ("twenty-one days ago", [145]),
        ("a month ago", [135]),
        ("friday last week", [163]),
        ("yesterday's puzzle, please", [165]),
        ("the 14th", [14, 165]),
        ("Friday 3/4", [93]),
        ("Sunday, yesterday", [165]),
    ],
)
def test_numbers_and_phrases_are_read_whole(text, days):
    assert read_day(text, TODAY, "en") == days


STRAY = (
    "Friday 14 March 2026|monday yesterday|sat sun|monday 73|last 3|no yesterday|not today|+3|−3"
    "|#-3|3-|.5|73%|$73|12:05|yesterday -1|1.5 weeks ago|next monday|99999 years ago"
)


@pytest.mark.parametrize("text", STRAY.split("|"))
def test_no_word_or_sign_is_ignored(text):
    assert read_day(text, TODAY, "en") == []
