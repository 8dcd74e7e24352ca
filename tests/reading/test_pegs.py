import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.engine.variants import VARIANTS
from bot.palettes import peg_of
from bot.reading.pegs import read_code
from bot.service.guesses import Fault, Slip, Talk
from tests.reading.sending import message, reading

FRUIT, CLASSIC = VARIANTS["fruit"], VARIANTS["classic"]
seeded = settings(derandomize=True, database=None, deadline=None)
variants = st.sampled_from(list(VARIANTS.values()))


@pytest.mark.parametrize(
    ("key", "typed", "guess"),
    [
        ("fruit", "1133", "1133"),
        ("fruit", "1-1-3-3", "1133"),
        ("fruit", " 1, 1, 3, 3 ", "1133"),
        ("fruit", "apple apple pear pear", "1133"),
        ("fruit", "Apple, APPLE, pear and pear.", "1133"),
        ("fruit", "apples grape grapes blueberries", "1662"),
        ("fruit", "a a p p", "1133"),
        ("fruit", "aapg", "1136"),
        ("fruit", "blue ban or gr", "2456"),
        ("fruit", "🍎🍎🍐🍐", "1133"),
        ("fruit", "🍎️ 🍎 🍐 🍐", "1133"),
        ("fruit", ":apple: :apple: :pear: :tangerine:", "1135"),
        ("fruit", "🍎 apple 3 pear", "1133"),
        ("classic", "rrgb", "1145"),
        ("classic", "Red Red Green Blue", "1145"),
        ("classic", "🔴🔴🍀🟦", "1145"),
        ("classic", "🔴🟠🟢🔵", "1245"),
        ("classic", "1️⃣1️⃣2️⃣2️⃣", "1122"),
        ("classic", "１１２２", "1122"),
        ("classic", "p p o y", "6623"),
        ("unique", "1122", "1122"),
        ("hard", "pink purple cyan 8 1", "76881"),
        ("fruit", "appleapplepearpear", "1133"),
        ("fruit", "grapegrapesapplesblueberries", "6612"),
        ("fruit", "apple then pear then pear then orange", "1335"),
        ("classic", "RRGB!", "1145"),
        ("classic", "red\nred\tgreen_blue", "1145"),
        ("classic", "❤️💛💚💙", "1345"),
        ("classic", ":red_circle::star::star::blue_square:", "1335"),
        ("classic", "١٢٣٤", "1234"),
        ("hard", "🩷🩵🌸💎🔴", "78781"),
    ],
)
def test_a_guess_is_read_as_people_type_it(key, typed, guess):
    assert read_code(VARIANTS[key], typed, "en") == guess


@pytest.mark.parametrize(
    ("key", "typed", "fault", "word", "digits"),
    [
        ("fruit", "a b p p", Fault.AMBIGUOUS, "b", "24"),
        ("fruit", "abpp", Fault.AMBIGUOUS, "b", "24"),
        ("fruit", "apple kiwi pear pear", Fault.UNKNOWN, "kiwi", ""),
        ("fruit", "apple 🥝 pear pear pear", Fault.UNKNOWN, "🥝", ""),
        ("fruit", "aple apple pear pear", Fault.MISSPELT, "aple", "1"),
        ("fruit", "1137", Fault.NUMBER, "7", ""),
        ("classic", "red red pink blue", Fault.HARD_ONLY, "pink", "7"),
        ("classic", "redredpinkblue", Fault.HARD_ONLY, "pink", "7"),
        ("classic", "🔴🔴🩷🟦🟦", Fault.HARD_ONLY, "🩷", "7"),
        ("classic", "0123", Fault.NUMBER, "0", ""),
        ("hard", "p r r r r", Fault.AMBIGUOUS, "p", "67"),
        ("hard", "12349", Fault.NUMBER, "9", ""),
    ],
)
def test_a_refusal_names_the_word_and_what_is_wrong_with_it(key, typed, fault, word, digits):
    variant = VARIANTS[key]
    assert read_code(variant, typed, "en") == Slip(variant, fault, word, digits)


@pytest.mark.parametrize(
    ("key", "typed", "found"),
    [
        ("fruit", "apple apple pear", 3),
        ("classic", "11223", 5),
        ("hard", "1122", 4),
        ("classic", "", 0),
        ("classic", " ?! ", 0),
    ],
)
def test_too_few_or_too_many_pegs_are_counted(key, typed, found):
    variant = VARIANTS[key]
    assert read_code(variant, typed, "en") == Slip(variant, Fault.COUNT, found=found)


def test_letters_are_initials_only_when_they_are_the_whole_guess():
    assert read_code(CLASSIC, "rr gb", "en") == Slip(CLASSIC, Fault.UNKNOWN, "rr")


def test_a_word_is_a_beginning_before_it_is_initials():
    assert read_code(CLASSIC, "gr", "en") == Slip(CLASSIC, Fault.COUNT, found=1)


@pytest.mark.parametrize(
    ("typed", "daily"),
    [
        ("Apple 🍐 3 g", FRUIT),
        ("red blue 1 2", CLASSIC),
        ("2 oranges 2 pears", FRUIT),
        ("orange 1 1 1", None),
        ("apple red 1 1", None),
        ("1234", None),
        ("app gre pink o", None),
    ],
)
def test_only_full_names_and_emoji_point_to_a_game(typed, daily):
    assert message(typed).daily is daily


@pytest.mark.parametrize("typed", ["aple apple pear pear", "apple kiwi pear pear", "1137", "aabp"])
def test_what_resembles_a_guess_is_a_slip(typed):
    assert isinstance(reading("fruit", typed), Slip)


@pytest.mark.parametrize("typed", ["", "hello", "thanks, that was fun", "👍", "see you at 5"])
def test_anything_else_is_talk_unless_it_follows_the_command(typed):
    assert {type(found) for found in message(typed).readings.values()} == {Talk}
    assert {type(found) for found in message(typed, command="guess").readings.values()} == {Slip}


@seeded
@given(variants, st.data())
def test_any_mix_of_spellings_cases_and_separators_is_read(variant, data):
    guess = data.draw(st.text(variant.digits, min_size=variant.length, max_size=variant.length))
    typed = ""
    for digit in guess:
        peg = peg_of(variant, digit)
        words = [digit, peg.name, peg.name[:3], peg.name.upper(), *peg.typed.split(", ")]
        emoji = [peg.emoji, *peg.other_emoji, f":{peg.shortcode}:"]
        typed += data.draw(st.sampled_from(words + emoji))
        typed += data.draw(st.sampled_from([" ", ",", ", ", "-", "/", ".", "|", "\n", " and "]))
    assert read_code(variant, typed, "en") == guess


@settings(seeded, max_examples=300)
@given(
    st.text(max_size=200) | st.text("0123456789abcgopryxкзо :,🍎🔴🩷²½", max_size=8),
    st.sampled_from(["en", "es", "ru"]),
)
def test_any_text_is_read_and_any_guess_is_valid(typed, language):
    read = message(typed, language)
    assert list(read.readings) == list(VARIANTS.values())
    for variant, guess in read.guesses.items():
        assert len(guess.code) == variant.length
        assert set(guess.code) <= set(variant.digits)
