import hashlib
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.engine.scoring import ELSEWHERE, EXACT, NOTHING, score
from bot.engine.variants import VARIANTS

FRUIT, CLASSIC = VARIANTS["fruit"], VARIANTS["classic"]
seeded = settings(derandomize=True, database=None, deadline=None)


def rows(variant):
    return st.text(variant.digits, min_size=variant.length, max_size=variant.length)


turns = st.sampled_from(list(VARIANTS.values())).flatmap(
    lambda variant: st.tuples(st.just(variant), rows(variant), rows(variant))
)


@pytest.mark.parametrize(
    ("key", "code", "guess", "marks"),
    [
        ("fruit", "1234", "5511", "--W-"),
        ("fruit", "1234", "3134", "-WBB"),
        ("fruit", "1234", "1155", "B---"),
        ("fruit", "1234", "2115", "WW--"),
        ("fruit", "1134", "3311", "W-WW"),
        ("classic", "1234", "1111", "B---"),
        ("classic", "1234", "1356", "BW--"),
        ("classic", "1234", "2536", "BW--"),
        ("hard", "11278", "81122", "BWWW-"),
    ],
)
def test_a_guess_earns_its_known_marks(key, code, guess, marks):
    assert score(VARIANTS[key], code, guess) == marks


@pytest.mark.parametrize(
    ("key", "digest"),
    [
        ("fruit", "3038ffc3f9ab8e5f1c520f49446e04f496a82462d0b4a4a8c2343782852cf90f"),
        ("classic", "c02573c34d668d547fd4d671b744b0650073425e2001b30f912cbbaedf2bbbf0"),
    ],
    ids=["fruit", "classic"],
)
def test_every_guess_against_every_code_matches_the_known_table(key, digest):
    variant = VARIANTS[key]
    codes = list(variant.codes())
    table = hashlib.sha256()
    for code in codes:
        table.update("".join(score(variant, code, guess) for guess in codes).encode())
    assert table.hexdigest() == digest


def test_knuths_example_narrows_to_one_code():
    left = list(CLASSIC.codes())
    steps = [("1122", "B---", 256), ("1344", "W---", 44), ("3526", "BWW-", 7), ("1462", "BW--", 1)]
    for guess, marks, count in steps:
        left = [code for code in left if score(CLASSIC, code, guess) == marks]
        assert len(left) == count
    assert left == ["3632"]


def test_a_clue_by_position_leaves_fewer_codes():
    assert sum(score(FRUIT, code, "1122") == "B---" for code in FRUIT.codes()) == 64


def test_a_guess_of_the_wrong_length_is_never_scored():
    with pytest.raises(ValueError, match="shorter"):
        score(CLASSIC, "1234", "123")


@seeded
@given(turns)
def test_marks_count_the_pegs_in_place_and_the_pegs_in_common(turn):
    variant, code, guess = turn
    marks = score(variant, code, guess)
    assert len(marks) == variant.length
    assert marks.count(EXACT) == sum(map(str.__eq__, code, guess))
    assert marks.count(EXACT) + marks.count(ELSEWHERE) == (Counter(code) & Counter(guess)).total()


@seeded
@given(turns)
def test_only_the_code_earns_full_marks(turn):
    variant, code, guess = turn
    assert score(variant, code, code) == EXACT * variant.length
    assert (score(variant, code, guess) == EXACT * variant.length) == (guess == code)


@seeded
@given(rows(CLASSIC), rows(CLASSIC), st.permutations(range(4)))
def test_the_order_of_code_breakers_marks_tells_nothing(code, guess, order):
    shuffled = ["".join(row[slot] for slot in order) for row in (code, guess)]
    assert score(CLASSIC, *shuffled) == score(CLASSIC, code, guess) == score(CLASSIC, guess, code)


@seeded
@given(rows(FRUIT), rows(FRUIT))
def test_a_repeated_fruit_gets_its_white_squares_from_the_left(code, guess):
    marks = score(FRUIT, code, guess)
    assert [mark == EXACT for mark in marks] == list(map(str.__eq__, code, guess))
    for fruit in set(guess):
        own = [m for peg, m in zip(guess, marks, strict=True) if peg == fruit and m != EXACT]
        assert NOTHING + ELSEWHERE not in "".join(own)
