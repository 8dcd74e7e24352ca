import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.engine.days import DAY, HOUR, date_of, local_time
from bot.engine.uptime import Uptime, excused_days
from tests.worlds.clock import Clock

NOON = Clock("2026-06-15 12:00")()


def at(when, zone="UTC"):
    clock = Clock(f"2026-{when}")
    clock.set(f"2026-{when}", zone)
    return clock()


def served(uptime, start, seconds):
    for moment in range(int(start), int(start + seconds) + 1, 60):
        uptime = uptime.beating(moment)
    return uptime


def dates(days):
    return [f"{date_of(day):%m-%d}" for day in sorted(days)]


@pytest.mark.parametrize(
    ("gaps", "zone", "excused"),
    [
        (["06-15 06:00, 06-15 09:00"], "UTC", ["06-15"]),
        (["06-15 06:00, 06-15 08:59"], "UTC", []),
        (["06-15 00:00, 06-15 08:59"], "UTC", []),
        (["06-15 08:00, 06-15 10:00", "06-15 20:00, 06-15 21:00"], "UTC", ["06-15"]),
        (["06-15 23:00, 06-16 00:00"], "UTC", ["06-15"]),
        (["06-15 23:01, 06-16 05:00"], "UTC", []),
        (["06-15 22:00, 06-15 23:59"], "UTC", []),
        (["06-15 00:05, 06-15 23:00"], "UTC", ["06-15"]),
        (["06-15 00:05, 06-15 23:00"], "America/Los_Angeles", ["06-14", "06-15"]),
        (["06-15 00:05, 06-15 23:00"], "Asia/Tokyo", ["06-15"]),
        (["06-15 17:30, 06-15 18:30"], "Asia/Kolkata", ["06-15"]),
        (["03-08 10:00, 03-08 13:00"], "America/New_York", ["03-08"]),  # a day of 23 hours
        (["03-08 09:00, 03-08 12:59"], "America/New_York", []),
    ],
)
def test_three_waking_hours_or_the_last_hour_excuse_a_date(gaps, zone, excused):
    spans = [tuple(map(at, gap.split(", "))) for gap in gaps]
    assert dates(excused_days(spans, zone)) == excused


@settings(max_examples=40, derandomize=True, deadline=None)
@given(
    st.lists(st.tuples(st.integers(1, 40), st.integers(1, 30)), max_size=10),
    st.sampled_from(["UTC", "America/Los_Angeles", "Asia/Kathmandu", "Pacific/Kiritimati"]),
)
def test_heartbeats_give_what_a_count_of_every_quarter_hour_gives(spells, zone):
    uptime, now, down = Uptime(NOON, NOON), NOON, []
    for quarters_up, quarters_down in spells:
        uptime = served(uptime, now, quarters_up * 900)
        now += quarters_up * 900
        down += [local_time(now + n * 900, zone) for n in range(quarters_down)]
        now += quarters_down * 900
    expected = {
        f"{date:%m-%d}"
        for date in {when.date() for when in down}
        if sum(w.date() == date and w.hour >= 6 for w in down) >= 12
        or sum(w.date() == date and w.hour == 23 for w in down) == 4
    }
    assert dates(excused_days(uptime.gaps_until(now), zone)) == sorted(expected)


def test_a_clock_that_was_a_year_ahead_excuses_its_own_days_and_not_the_year():
    uptime = served(Uptime(NOON, NOON), NOON + 365 * DAY, HOUR)
    uptime = served(uptime, NOON + HOUR, 5 * DAY)
    assert dates(excused_days(uptime.gaps_until(NOON + 5 * DAY), "UTC")) == ["06-15", "06-16"]


def test_a_clock_that_was_years_behind_excuses_only_the_time_that_it_lasted():
    uptime = served(Uptime(NOON, NOON), DAY, 4 * HOUR).beating(NOON + 4 * HOUR)
    assert uptime.gaps_until(NOON + 4 * HOUR) == [(NOON, NOON + 4 * HOUR)]


def test_two_processes_whose_clocks_differ_a_little_leave_no_gap():
    uptime = Uptime(NOON, NOON)
    for second in range(0, HOUR, 30):
        uptime = uptime.beating(NOON + second + 40).beating(NOON + second)
    assert uptime.gaps_until(NOON + HOUR) == []


def test_short_stops_are_forgotten_and_outages_are_not():
    uptime = Uptime(NOON, NOON).beating(NOON + 5 * HOUR)
    for _ in range(10):
        uptime = served(uptime, uptime.last, DAY).beating(uptime.last + DAY + 300)
    assert uptime.gaps[0] == (NOON, NOON + 5 * HOUR)
    assert len(uptime.gaps) <= 5
