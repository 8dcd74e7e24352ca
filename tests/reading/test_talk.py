import pytest

from bot.service.guesses import Doubt, Fault, Talk, TypedGuess
from tests.reading.sending import reading

FRUIT, CLASSIC, HARD = "fruit", "classic", "hard"


@pytest.mark.parametrize(
    ("variant", "texts"),
    [
        (
            CLASSIC,
            "boop|Rory|grrr|oooo|booo|Pogo!|yoyo|prob|gory|brrr|❤️❤️❤️❤️|❤️💙💚💜|💜💜💜💜|⭐⭐⭐⭐",
        ),
        (CLASSIC, "12 15|1,234|$1234|+1234|#1234|1234?|11/12|ye ye ye ye|:p :p :p :p|1 red 6 blue"),
        (FRUIT, "Papa|Gaga|poop|aaaa|appa|ba ba ba ba"),
        (FRUIT, "apple, pear or banana|a pear and a banana|1 or 2 3|3/5 4/6|3-2 4-1|2 apples 1 2"),
        (HARD, "Bobby|groor|goooo|crrrr|Corgy|🌸🌸🌸🌸🌸"),
    ],
)
def test_words_sounds_hearts_and_other_numbers_could_be_talk(variant, texts):
    for text in texts.split("|"):
        assert reading(variant, text).doubt is Doubt.TALK, text
        assert reading(variant, text, command="guess").doubt is None, text


@pytest.mark.parametrize(
    ("variant", "texts"),
    [
        (CLASSIC, "rrgb|RRGB|royg|oopp|rgby|ggrr|1145|1111|1145.|1-1-4-5| 1, 1, 4, 5 |p p o y"),
        (CLASSIC, "Red Red Green Blue|red red red red|redredredred"),
        (
            CLASSIC,
            "🔴🔴🔴🔴|🔴🟠🟢🔵|⭐⭐💜💜|1️⃣1️⃣2️⃣2️⃣|１１２２",
        ),
        (FRUIT, "aapp|aapg|a a p p|1 1 3 3|🍎 apple 3 pear|blue ban or gr|1, 1, 3 and 3"),
        (FRUIT, ":apple: :apple: :pear: :tangerine:|apples grape grapes blueberries"),
        (HARD, "pink purple cyan 8 1|rrgbc|76881"),
    ],
)
def test_plain_guesses_are_in_no_doubt(variant, texts):
    assert [text for text in texts.split("|") if reading(variant, text).doubt] == []


@pytest.mark.parametrize(
    ("variant", "text", "guess"),
    [
        (CLASSIC, "3 red 1 green", "1114"),
        (CLASSIC, "two reds and two blues", "1155"),
        (CLASSIC, "2x🔴 2x🟦", "1155"),
        (CLASSIC, "red x2, blue x2", "1155"),
        (CLASSIC, "2 red green blue", "1145"),
        (CLASSIC, "4 red", "1111"),
        (CLASSIC, "three reds, one blue", "1115"),
        (HARD, "five pinks", "77777"),
        (FRUIT, "2 apples 2 pears", "1133"),
        (FRUIT, "3 blueberries, 1 grapes", "2226"),
        (HARD, "2 pink 3 cyan", "77888"),
    ],
)
def test_counts_are_counts(variant, text, guess):
    assert reading(variant, text) == TypedGuess(guess, Doubt.PEGS)
    assert reading(variant, text, command="guess") == TypedGuess(guess, Doubt.PEGS)


@pytest.mark.parametrize(("text", "found"), [("2 red 1 blue", 3), ("3 reds 3 blues", 6)])
def test_a_slip_in_counting_is_no_other_guess(text, found):
    slip = reading(CLASSIC, text)
    assert (slip.fault, slip.found) == (Fault.COUNT, found)


@pytest.mark.parametrize("text", ["12:15", "14.25", "21h15", "1:15 pm", "１２：１５", "11:11!"])
def test_a_clock_time_is_never_a_guess(text):
    assert reading(FRUIT, text).fault is Fault.CLOCK_TIME


def test_a_short_word_is_told_from_a_slip():
    texts = ["brb", "gg", "boo", "y", "read", "rrg", "rrgbb", "red", "red red"]
    assert [text for text in texts if isinstance(reading(CLASSIC, text), Talk)] == texts[:5]
