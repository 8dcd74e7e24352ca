import pytest

from bot.engine.times import read_time, split_time


@pytest.mark.parametrize("text", ["9", "9:00", "09.00", "0900", "900", "9am", "9 a.m.", " 9 AM "])
def test_nine_in_the_morning_has_many_spellings(text):
    assert read_time(text) == 9 * 60


@pytest.mark.parametrize(
    ("text", "hour", "minute"),
    [
        ("9:30 PM", 21, 30),
        ("930pm", 21, 30),
        ("21h", 21, 0),
        ("21h30", 21, 30),
        ("23:59", 23, 59),
        ("noon", 12, 0),
        ("12pm", 12, 0),
        ("Midnight", 0, 0),
        ("12am", 0, 0),
        ("12:15 am", 0, 15),
    ],
)
def test_both_clocks_are_read(text, hour, minute):
    assert read_time(text) == hour * 60 + minute


@pytest.mark.parametrize("text", ["", "25:00", "24", "9:60", "9:5", "13pm", "0am", "-9", "soon"])
def test_what_is_no_time_is_refused(text):
    assert read_time(text) is None


@pytest.mark.parametrize(
    ("text", "minute", "rest"),
    [
        ("9:30 PM new york", 1290, "new york"),
        ("09:00 Europe/Berlin", 540, "Europe/Berlin"),
        ("9 UTC+5:30", 540, "UTC+5:30"),
        ("at 21h, Paris, France", 1260, "Paris, France"),
        ("berlin 9 am", 540, "berlin"),
        ("9 auckland", 540, "auckland"),
        ("soon", None, "soon"),
        ("", None, ""),
    ],
)
def test_a_time_is_split_from_the_place_beside_it(text, minute, rest):
    assert split_time(text) == (minute, rest)
