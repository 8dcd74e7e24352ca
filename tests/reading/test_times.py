import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.reading.switches import is_off
from bot.reading.times import find_time, read_time


def split_time(text, language="en"):
    time = find_time(text, language)
    return time.minute, time.rest


def is_duration(text, language="en"):
    return find_time(text, language).is_length


@pytest.mark.parametrize("text", ["9", "9:00", "09.00", "0900", "900", "9am", "9 a.m.", " 9 AM "])
def test_nine_in_the_morning_has_many_spellings(text):
    assert read_time(text, "en") == 9 * 60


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
    assert read_time(text, "en") == hour * 60 + minute


@pytest.mark.parametrize("text", ["", "25:00", "24", "9:60", "9:5", "13am", "0pm", "-9", "soon"])
def test_what_is_no_time_is_refused(text):
    assert read_time(text, "en") is None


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


PHRASES = {
    "00:00": "24:00|12 at night|12 midnight|midnight tonight|twelve am",
    "01:00": "1 at night|one in the morning",
    "06:10": "ten past six|10 past 6|ten after six|10 minutes past 6",
    "07:30": "half past 7|half 7|half-past seven|seven thirty",
    "07:45": "quarter to 8|a quarter to eight|seven forty-five|15 minutes to 8",
    "07:50": "10 to 8|ten to eight",
    "08:00": "daily at 8|once a day at 8|8 o’clock|0800 hrs|@8|8ish|tomorrow morning at 8|8 sharp",
    "08:32": "me every day at 8:32am|remind me to play at 8:32, thanks!",
    "09:00": "tomorrow 9am|9am tomorrow|9a|9 a|<9am>|9.|at 9 my time",
    "09:30": "۰۹:۳۰|٩:٣٠|०९:३०|９：３０|\u200e9:30\u202fAM",
    "11:45": "quarter to 12 in the morning|quarter to noon",
    "12:00": "noon please|12 noon|at midday|12 in the afternoon",
    "12:45": "quarter to 1 pm",
    "13:00": "13:00 pm|1 in the afternoon",
    "15:00": "3 afternoon|3pm-ish|set it to 3 p.m.",
    "19:00": "7 tonight|tonight at 7|every evening at seven",
    "20:00": "8 in the evening|8PM please|8 at night|eight pm|8 o'clock in the evening|20 Uhr",
    "20:30": "20,30|20:30:00|8.30p.m.|half past eight at night|08:30 pm|it's 20:30",
}


@pytest.mark.parametrize(
    ("time", "text"), [(time, text) for time, texts in PHRASES.items() for text in texts.split("|")]
)
def test_a_phrase_is_read_whole(time, text):
    minute = int(time[:2]) * 60 + int(time[3:])
    assert (read_time(text, "en"), split_time(text), is_duration(text)) == (
        minute,
        (minute, ""),
        False,
    )


@pytest.mark.parametrize(
    ("text", "minute", "rest"),
    [
        ("9 bananas", 540, "bananas"),
        ("every day at 9am berlin", 540, "berlin"),
        ("8 in the evening Berlin", 1200, "Berlin"),
        ("8 Berlin time in the evening", 1200, "Berlin time"),
        ("8pm berlin time please", 1200, "berlin time"),
        ("in Berlin at 9", 540, "Berlin"),
        ("9am - Berlin", 540, "Berlin"),
        ("9 amsterdam", 540, "amsterdam"),
        ("9am Portland, ME", 540, "Portland, ME"),
        ("Gary, IN 9am", 540, "Gary, IN"),
        ("9 Isle of Man", 540, "Isle of Man"),
        ("GMT + 2 9am", 540, "GMT + 2"),
        ("9am -5", 540, "-5"),
        ("9 EST5EDT", 540, "EST5EDT"),
        ("9 (UTC+08:00) Beijing", 540, "(UTC+08:00) Beijing"),
        ("weekdays at 9", 540, "weekdays"),
        ("9 on mondays", 540, "on mondays"),
        ("not at 9", 540, "not"),
        ("before 9", 540, "before"),
        ("9%", 540, "%"),
        ("half past 7:30", 450, "half past"),
        ("about 2 hours", 120, "hours"),
    ],
)
def test_no_other_word_is_dropped(text, minute, rest):
    assert (split_time(text), read_time(text, "en")) == ((minute, rest), None)


UNCLEAR = (
    "8-9|8 - 9|8am-9am|8 -9pm|8 to 9|10 to 11|8 or 9|8am and 8pm|noon and midnight|eight or nine"
    "|8am in the evening|20:00 in the morning|noon at night|8 morning and evening|5 at night"
    "|quarter to 12 pm|24:30|8.5|:15|14.03.26|8 9|evening|fıve"
)


@pytest.mark.parametrize("text", UNCLEAR.split("|"))
def test_doubled_and_contradictory_times_are_refused(text):
    assert (split_time(text), is_duration(text)) == ((None, text), False)


LENGTHS = (
    "in 2h|in 10 minutes|in an hour|2 hours|every 2 hours|in 5|me in five|half an hour|30m|1h30m"
    "|in 1h30|1.5 hours|two hours from now|every 3h|hourly|in a bit|in ۲ hours|10 minutes before"
)


@pytest.mark.parametrize("text", LENGTHS.split("|"))
def test_a_length_of_time_is_no_time_of_day(text):
    assert (split_time(text), is_duration(text)) == ((None, text), True)


@pytest.mark.parametrize(
    "text", ["Off.", "STOP!", "cancel", "disable", "none", "no", "never", "turn it off, please"]
)
def test_off_has_many_spellings(text):
    assert is_off(text, "en")


@pytest.mark.parametrize("text", ["", "on", "don't stop", "never mind", "no recap", "off at 9"])
def test_other_words_do_not_switch_off(text):
    assert not is_off(text, "en")


WORDS = "8 12 30 : . , - + am pm at in the night to past half ten noon me please utc h İ ſ ²"


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from([*WORDS.split(), " ", " ", " "]), max_size=8).map("".join))
def test_a_strange_word_always_survives(text):
    for whole in (f"{text} bananas", f"bananas {text}"):
        minute, rest = split_time(whole)
        assert "bananas" in rest
        assert minute is None or 0 <= minute < 24 * 60
