"""The first and last dates of a record."""

from bot.engine.streaks import LOST, Record, solved_in

WON = solved_in(3)


def test_an_empty_record_has_no_streak():
    assert Record().streak(10, 10) == (0, 0)


def test_a_record_knows_its_own_dates_and_no_others():
    record = Record.of([(10, WON), (11, LOST)])
    assert [record.on(day) for day in (9, 10, 11, 12)] == [
        Record().on(1),
        WON,
        LOST,
        Record().on(1),
    ]


def test_a_solve_on_a_date_that_has_not_come_counts_for_nothing():
    record = Record.of([(10, WON), (11, WON), (12, WON)])
    assert [record.streak(today, today).best for today in (8, 9, 10, 11)] == [0, 0, 1, 2]


def test_a_pardon_spares_a_loss_and_takes_no_solve_away():
    record = Record.of([(10, WON), (11, LOST), (12, WON)])
    assert record.streak(12, 12, pardoned=[9, 10, 11, 13]) == (2, 2)


def test_an_excuse_for_a_date_outside_the_record_changes_nothing():
    assert Record.of([(10, WON), (11, WON)]).streak(11, 11, excused=[9, 12]) == (2, 2)
