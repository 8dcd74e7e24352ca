import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.engine.variants import VARIANTS
from bot.palettes import peg_of
from bot.reading.pegs import Fault, Misread, named_pegs, read_guess, resemblance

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
    assert read_guess(VARIANTS[key], typed) == guess


@pytest.mark.parametrize(
    ("key", "typed", "fault", "word", "meanings"),
    [
        ("fruit", "a b p p", Fault.AMBIGUOUS, "b", ("blueberry", "banana")),
        ("fruit", "abpp", Fault.AMBIGUOUS, "b", ("blueberry", "banana")),
        ("fruit", "apple kiwi pear pear", Fault.UNKNOWN, "kiwi", ()),
        ("fruit", "apple 🥝 pear pear pear", Fault.UNKNOWN, "🥝", ()),
        ("fruit", "aple apple pear pear", Fault.MISSPELT, "aple", ("apple",)),
        ("fruit", "1137", Fault.NUMBER, "7", ()),
        ("classic", "red red pink blue", Fault.HARD_ONLY, "pink", ("pink",)),
        ("classic", "redredpinkblue", Fault.HARD_ONLY, "pink", ("pink",)),
        ("classic", "🔴🔴🩷🟦🟦", Fault.HARD_ONLY, "🩷", ("pink",)),
        ("classic", "0123", Fault.NUMBER, "0", ()),
        ("hard", "p r r r r", Fault.AMBIGUOUS, "p", ("purple", "pink")),
        ("hard", "12349", Fault.NUMBER, "9", ()),
    ],
)
def test_a_refusal_names_the_word_and_what_is_wrong_with_it(key, typed, fault, word, meanings):
    variant = VARIANTS[key]
    assert read_guess(variant, typed) == Misread(variant, fault, word, meanings)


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
    assert read_guess(variant, typed) == Misread(variant, Fault.COUNT, found=found)


def test_letters_are_initials_only_when_they_are_the_whole_guess():
    assert read_guess(CLASSIC, "rr gb") == Misread(CLASSIC, Fault.UNKNOWN, "rr")


def test_a_word_is_a_beginning_before_it_is_initials():
    assert read_guess(CLASSIC, "gr") == Misread(CLASSIC, Fault.COUNT, found=1)


@pytest.mark.parametrize(
    ("typed", "fruits", "colours"),
    [
        ("Apple 🍐 3 g", {"apple", "🍐"}, set()),
        ("red blue 1 2", set(), {"red", "blue"}),
        ("orange 1 1 1", {"orange"}, {"orange"}),
        ("1234", set(), set()),
        ("app gre pink o", set(), set()),
    ],
)
def test_only_full_names_and_emoji_point_to_a_game(typed, fruits, colours):
    assert named_pegs(FRUIT, typed) == fruits
    assert named_pegs(CLASSIC, typed) == colours


@pytest.mark.parametrize("typed", ["aple apple pear pear", "apple kiwi pear pear", "1137", "abpp"])
def test_a_slip_resembles_a_guess(typed):
    assert resemblance(FRUIT, typed) > 0.5


@pytest.mark.parametrize("typed", ["", "hello", "thanks, that was fun", "👍", "see you at 5"])
def test_small_talk_does_not(typed):
    assert max(resemblance(FRUIT, typed), resemblance(CLASSIC, typed)) <= 0.5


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
    assert read_guess(variant, typed) == guess


@settings(seeded, max_examples=300)
@given(variants, st.text(max_size=200) | st.text("0123456789abcgopry ,🍎🔴🩷²½", max_size=8))
def test_any_text_is_a_valid_guess_or_a_refusal(variant, typed):
    reading = read_guess(variant, typed)
    if not isinstance(reading, Misread):
        assert len(reading) == variant.length
        assert set(reading) <= set(variant.digits)
    assert 0 <= resemblance(variant, typed) <= 1
