import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.engine.streaks import LOST, UNFINISHED, UNPLAYED, Record, better, is_solved, solved_in

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=300)
FIRST = 100
BEST_FIRST = [solved_in(1), solved_in(9), solved_in(10), LOST, UNFINISHED, UNPLAYED]
outcomes = st.sampled_from(BEST_FIRST)


def streak(history, grace=False, excused=()):
    """The history has a character per date and ends today; `excused` indexes into it."""
    today = FIRST + len(history) - 1
    record = Record.of(enumerate(history, FIRST))
    return record.streak(today, today - grace, {FIRST + index for index in excused})


def naive_streak(history, grace, excused):
    """Walk the dates. An open one ends a run, but that run may still be the current streak."""
    run = best = waiting = 0
    for index, outcome in enumerate(history):
        if outcome.isalnum():
            run += 1
        elif outcome == LOST:
            run = waiting = 0
        elif index not in excused:
            is_open = index >= len(history) - 1 - grace
            run, waiting = 0, max(waiting, run) if is_open else 0
        best = max(best, run)
    return max(run, waiting), best


@pytest.mark.parametrize(
    ("history", "current", "best"),
    [
        pytest.param(".", 0, 0, id="a newcomer"),
        pytest.param("345", 3, 3, id="solves on consecutive dates"),
        pytest.param("3a", 2, 2, id="a solve on the tenth guess"),
        pytest.param("333.4", 1, 3, id="a skipped date"),
        pytest.param("333.", 3, 3, id="today unplayed"),
        pytest.param("333-", 3, 3, id="today unfinished"),
        pytest.param("333!", 0, 3, id="today lost"),
        pytest.param("333!.", 0, 3, id="yesterday lost"),
        pytest.param("333..", 0, 3, id="yesterday missed"),
        pytest.param("3333-..", 0, 4, id="left unfinished two days ago"),
        pytest.param("3!33.333.", 3, 3, id="a new best"),
    ],
)
def test_a_streak_is_the_run_of_solves_up_to_today(history, current, best):
    assert streak(history) == (current, best)


def test_a_daily_in_its_hour_of_grace_has_broken_nothing_yet():
    assert streak("33-.", grace=True) == (2, 2)
    assert streak("33-.") == (0, 2)


def test_solving_yesterday_after_today_joins_the_runs():
    record = Record.of(enumerate("33-4", FIRST))
    today = FIRST + 3
    assert record.streak(today, today - 1) == (2, 2)
    assert record.streak(today, today) == (1, 2)
    assert record.noting(today - 1, solved_in(5)).streak(today, today) == (4, 4)


def test_losing_today_ends_the_streak_even_during_yesterdays_grace():
    assert streak("33-!", grace=True) == (0, 2)


@pytest.mark.parametrize("history", ["33.4", "33-4"])
def test_an_excused_date_neither_extends_nor_breaks(history):
    assert streak(history, excused={2}) == (3, 3)


def test_an_excused_date_that_was_solved_counts():
    assert streak("3344", excused={2}) == (4, 4)


def test_running_out_of_guesses_is_never_excused():
    assert streak("33!", excused={2}) == (0, 2)
    assert streak("33!4", excused={2}) == (1, 2)


def test_totals_count_every_started_daily_and_each_solve_by_its_guesses():
    record = Record.of(enumerate("3.a!-31", FIRST))
    assert (record.played, record.solved) == (6, 4)
    assert record.distribution(10) == [1, 0, 2, 0, 0, 0, 0, 0, 0, 1]


def test_dates_outside_the_record_are_unplayed():
    record = Record().noting(FIRST, LOST)
    assert [record.on(FIRST + step) for step in (-1, 0, 1)] == [UNPLAYED, LOST, UNPLAYED]


def test_only_a_number_of_guesses_is_a_solve():
    assert list(filter(is_solved, BEST_FIRST)) == BEST_FIRST[:3]


def test_of_two_attempts_the_better_stands():
    for index, good in enumerate(BEST_FIRST):
        for worse in BEST_FIRST[index:]:
            assert better(good, worse) == better(worse, good) == good


@seeded
@given(st.text("34a!-.", min_size=1, max_size=12), st.booleans(), st.sets(st.integers(-2, 14)))
def test_streaks_agree_with_walking_the_dates(history, grace, excused):
    assert streak(history, grace, excused) == naive_streak(history, grace, excused)


@seeded
@given(st.lists(st.tuples(st.integers(1, 15), outcomes), max_size=12), st.data())
def test_the_order_in_which_results_arrive_does_not_matter(attempts, data):
    record = Record.of(attempts)
    assert Record.of(data.draw(st.permutations(attempts))) == record
    for day in range(17):
        results = [outcome for when, outcome in attempts if when == day]
        assert record.on(day) == min(results, key=BEST_FIRST.index, default=UNPLAYED)
