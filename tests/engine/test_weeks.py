"""Weeks, and their codes."""

from datetime import date

from bot.engine.codes import weekly_code
from bot.engine.days import date_of, day_of
from bot.engine.weeks import WEEKLY, days_of, week_in, week_of, weekly_key


def test_week_1_holds_the_first_of_january_and_the_count_runs_on_past_the_year():
    dates = [(2026, 1, 1), (2026, 1, 4), (2026, 1, 5), (2027, 1, 3), (2027, 1, 4)]
    assert [week_of(day_of(date(*when))) for when in dates] == [1, 1, 2, 53, 54]


def test_a_week_runs_from_monday_to_sunday():
    for week in range(1, 200):
        assert [date_of(day).weekday() for day in days_of(week)] == list(range(7))
        assert set(map(week_of, days_of(week))) == {week}


def test_only_a_weekly_codes_key_has_a_week():
    assert [week_in(key) for key in (weekly_key(7), "fruit.7", "p.7")] == [7, None, None]


def test_codes_follow_from_the_key_and_do_not_repeat():
    codes = [weekly_code(b"key", week) for week in range(1, 301)]
    assert len(set(codes) & set(WEEKLY.variant.codes())) == 300
    assert {peg for code in codes for peg in code} == set(WEEKLY.variant.digits)
    assert codes[:5] != [weekly_code(b"other", week) for week in range(1, 6)]
