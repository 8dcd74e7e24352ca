from datetime import date, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.engine.clocks import tz
from bot.engine.days import HOUR, Calendar, date_of, day_of, local_day, local_time, moment_of
from bot.engine.streaks import Record, solved_in

BERLIN, LOS_ANGELES, NEW_YORK = "Europe/Berlin", "America/Los_Angeles", "America/New_York"
WESTMOST, EASTMOST = "Pacific/Pago_Pago", "Pacific/Kiritimati"  # 25 hours apart
MONDAY = day_of(date(2026, 6, 1))
SUNDAY, TUESDAY, WEDNESDAY = MONDAY - 1, MONDAY + 1, MONDAY + 2

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)
# Santiago and Havana move their clocks at midnight, and Lord Howe by half an hour.
ODD = ["America/Santiago", "America/Havana", "Australia/Lord_Howe", "UTC+05:45"]
zones = st.sampled_from([BERLIN, LOS_ANGELES, WESTMOST, EASTMOST, *ODD])
moments = st.integers(0, 2 * 365 * 48).map(lambda n: moment_of(1, "UTC") + n * HOUR / 2)
journeys = st.lists(st.tuples(st.integers(1, 60).map(lambda n: n * HOUR / 2), zones), max_size=8)


def at(day, clock, zone):
    return datetime.fromisoformat(f"{date_of(day)} {clock}").replace(tzinfo=tz(zone)).timestamp()


@pytest.mark.parametrize(
    ("when", "day"), [(date(2026, 1, 1), 1), (date(2026, 12, 25), 359), (date(2028, 9, 26), 1000)]
)
def test_puzzles_are_numbered_from_new_year_2026(when, day):
    assert day_of(when) == day
    assert date_of(day) == when


def test_a_date_has_the_same_number_in_every_zone():
    for zone in ("UTC+02:00", "UTC-01:00"):
        assert Calendar(zone).today(at(MONDAY, "00:00", zone)) == MONDAY
        assert Calendar(zone).today(at(MONDAY, "23:59:59", zone)) == MONDAY


def test_the_date_turns_at_the_players_own_midnight():
    midnight = at(TUESDAY, "00:00", BERLIN)
    assert Calendar(BERLIN).ends(MONDAY) == midnight
    assert Calendar(BERLIN).today(midnight) == TUESDAY
    assert Calendar(LOS_ANGELES).today(midnight) == MONDAY


def test_only_a_started_daily_gets_an_hour_of_grace():
    calendar = Calendar(BERLIN)
    assert calendar.deadline(MONDAY, started=False) == at(TUESDAY, "00:00", BERLIN)
    assert calendar.deadline(MONDAY, started=True) == at(TUESDAY, "01:00", BERLIN)


def test_a_day_of_23_hours_is_one_puzzle_of_a_streak():
    calendar, short = Calendar(NEW_YORK), day_of(date(2027, 3, 14))
    dates = [short - 1, short, short + 1]
    for clock in ("00:00", "23:59"):
        assert [calendar.today(at(day, clock, NEW_YORK)) for day in dates] == dates
    assert calendar.ends(short) - calendar.ends(short - 1) == 23 * HOUR
    assert Record.of((day, solved_in(3)) for day in dates).streak(short + 1, short + 1) == (3, 3)


@pytest.mark.parametrize(
    ("zone", "when", "minute", "clock"),
    [
        (NEW_YORK, date(2027, 3, 14), 150, "03:30-0400"),
        (NEW_YORK, date(2027, 11, 7), 90, "01:30-0400"),
        ("America/Santiago", date(2026, 9, 6), 0, "01:00-0300"),
    ],
)
def test_a_skipped_or_repeated_clock_time_comes_once(zone, when, minute, clock):
    local = local_time(moment_of(day_of(when), zone, minute), zone)
    assert (local.date(), f"{local:%H:%M%z}") == (when, clock)


def test_moving_east_over_midnight_excuses_the_date_and_the_streak_stands():
    now = at(MONDAY, "23:00", LOS_ANGELES)
    calendar = Calendar(LOS_ANGELES).moved(BERLIN, now)
    record = Record.of([(SUNDAY - 1, solved_in(4)), (SUNDAY, solved_in(4))])
    assert calendar.today(now) == TUESDAY
    assert calendar.excused == (MONDAY,)
    assert record.streak(TUESDAY, TUESDAY, calendar.excused) == (2, 2)
    assert record.noting(TUESDAY, solved_in(4)).streak(TUESDAY, TUESDAY, calendar.excused) == (3, 3)


def test_moving_west_holds_the_date_until_the_next_one_comes_there():
    now = at(TUESDAY, "07:00", BERLIN)
    calendar = Calendar(BERLIN).moved(LOS_ANGELES, now)
    assert local_day(now, LOS_ANGELES) == MONDAY
    assert calendar.today(now) == calendar.today(at(TUESDAY, "23:59", LOS_ANGELES)) == TUESDAY
    assert calendar.today(at(WEDNESDAY, "00:00", LOS_ANGELES)) == WEDNESDAY
    assert calendar.excused == (MONDAY,)


def test_moving_west_does_not_reopen_yesterday():
    calendar = Calendar(BERLIN).moved(LOS_ANGELES, at(TUESDAY, "07:00", BERLIN))
    assert calendar.deadline(MONDAY, started=True) == at(TUESDAY, "01:00", BERLIN)


def test_a_date_that_a_move_only_shortens_is_excused_too():
    now = at(MONDAY, "14:55", LOS_ANGELES)
    calendar = Calendar(LOS_ANGELES).moved(BERLIN, now)
    assert (calendar.today(now), calendar.excused) == (MONDAY, (MONDAY,))


def test_a_jump_over_two_dates_excuses_both():
    now = at(SUNDAY, "23:30", WESTMOST)
    calendar = Calendar(WESTMOST).moved(EASTMOST, now)
    assert (calendar.today(now), calendar.excused) == (TUESDAY, (SUNDAY, MONDAY))


@pytest.mark.parametrize("zone", [LOS_ANGELES, "Asia/Tokyo"])
def test_a_move_during_the_hour_of_grace_keeps_the_hour(zone):
    calendar = Calendar(BERLIN).moved(zone, at(TUESDAY, "00:30", BERLIN))
    assert calendar.deadline(MONDAY, started=True) == at(TUESDAY, "01:00", BERLIN)


def test_a_jump_over_a_whole_date_ends_the_hour_of_grace():
    calendar = Calendar(WESTMOST).moved(EASTMOST, at(MONDAY, "00:30", WESTMOST))
    assert calendar.deadline(SUNDAY, started=True) == at(MONDAY, "00:30", WESTMOST)
    assert calendar.excused == (MONDAY,)


def test_a_guess_sent_before_a_move_belongs_to_the_old_date():
    now = at(MONDAY, "23:00", LOS_ANGELES)
    calendar = Calendar(LOS_ANGELES).moved(BERLIN, now)
    assert calendar.today(now - 60) == MONDAY
    assert now - 60 < calendar.deadline(MONDAY, started=False)


def test_choosing_the_same_zone_changes_nothing():
    assert Calendar(BERLIN).moved(BERLIN, at(MONDAY, "12:00", BERLIN)) == Calendar(BERLIN)


def test_a_chats_change_of_zone_excuses_its_own_date_and_not_the_day_of_return():
    changes = [(0, LOS_ANGELES), (at(MONDAY, "23:00", LOS_ANGELES), BERLIN)]
    calendar = Calendar(LOS_ANGELES).following(changes, at(MONDAY + 5, "12:00", BERLIN))
    assert (calendar.zone, calendar.excused) == (BERLIN, (MONDAY,))


def test_a_chats_change_of_zone_does_not_reach_back_to_an_earlier_message():
    change = at(MONDAY, "23:00", LOS_ANGELES)
    calendar = Calendar(LOS_ANGELES)
    assert calendar.following([(0, LOS_ANGELES), (change, BERLIN)], change - 1) is calendar


def test_a_newcomer_takes_a_chats_zone_without_its_history():
    now = at(TUESDAY, "12:00", BERLIN)
    changes = [(0, LOS_ANGELES), (now - 50 * HOUR, EASTMOST), (now - HOUR, NEW_YORK)]
    calendar = Calendar(BERLIN, changed_at=now).following(changes, now)
    assert (calendar.zone, calendar.today(now), calendar.excused) == (NEW_YORK, TUESDAY, ())


@seeded
@given(zones, moments)
def test_every_moment_falls_within_its_date(zone, now):
    calendar = Calendar(zone)
    today = calendar.today(now)
    assert calendar.ends(today - 1) <= now < calendar.ends(today)
    assert calendar.today(calendar.ends(today)) == today + 1


@seeded
@given(zones, moments, journeys)
def test_a_date_never_goes_back(zone, now, journey):
    calendar = Calendar(zone)
    dates = [calendar.today(now)]
    for wait, zone in journey:
        now += wait
        dates.append(calendar.today(now))
        calendar = calendar.moved(zone, now)
        dates.append(calendar.today(now))
        assert calendar.ends(dates[-1] - 1) <= now < calendar.ends(dates[-1])
    assert dates == sorted(dates)


@seeded
@given(zones, moments, journeys)
def test_a_move_reopens_no_date_and_excuses_each_that_loses_time(zone, now, journey):
    calendar = Calendar(zone)
    for wait, zone in journey:
        now += wait
        before, calendar = calendar, calendar.moved(zone, now)
        for day in range(before.today(now) - 2, before.today(now) + 1):
            old, new = before.deadline(day, started=True), calendar.deadline(day, started=True)
            if old <= now:
                assert new <= now
                still_there = day >= local_day(now, zone) and zone != before.zone
                assert (day in calendar.excused) == (day in before.excused or still_there)
            elif new < old and day >= before.today(now):
                assert day in calendar.excused
        assert set(range(before.today(now), calendar.today(now))) <= set(calendar.excused)


@seeded
@given(zones, moments, journeys)
def test_catching_up_late_is_the_same_as_following_each_change(zone, now, journey):
    changes = [(0, zone)]
    absent = present = Calendar(zone, changed_at=now)
    for wait, zone in journey:
        now += wait
        changes.append((now, zone))
        present = present.following(changes, now)
    assert absent.following(changes, now + 100 * HOUR) == present
    assert present.following(changes, now + 100 * HOUR) is present


def test_the_second_of_two_changes_at_one_moment_is_not_put_off():
    noon = at(MONDAY, "12:00", BERLIN)
    changes = [(noon, LOS_ANGELES), (noon, BERLIN), (noon + 86400, NEW_YORK)]
    calendar = Calendar(BERLIN).following(changes, at(WEDNESDAY, "01:00", BERLIN))
    assert (calendar.zone, calendar.excused) == (NEW_YORK, (MONDAY,))
    assert calendar.ends(MONDAY) == at(TUESDAY, "00:00", BERLIN)
