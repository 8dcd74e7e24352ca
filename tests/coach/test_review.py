from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from random import Random

import pytest

from bot.coach.findings import Luck, Quality
from bot.coach.review import review
from bot.coach.strategy import solve
from bot.engine.variants import VARIANTS
from tests.coach import plain

FRUIT, CLASSIC, UNIQUE, HARD = (VARIANTS[key] for key in ("fruit", "classic", "unique", "hard"))
KNUTH = ["1122", "1344", "3526", "1462", "3632"]


def last_step(variant, code, *guesses):
    return review(variant, code, guesses).steps[-1]


def test_knuths_example():
    found = review(CLASSIC, "3632", KNUTH)
    assert [(s.marks, s.before, s.left, s.fits, s.contradicts) for s in found.steps] == [
        ("B---", 1296, 256, True, None),
        ("W---", 256, 44, True, None),
        ("BWW-", 44, 7, True, None),
        ("BW--", 7, 1, False, 1),
        ("BBBB", 1, 1, True, None),
    ]
    assert (found.coach[0], found.coach[-1], found.perfect) == ("1123", "3632", True)


def test_a_guess_that_cannot_be_the_code_can_be_the_best():
    assert review(CLASSIC, "3632", KNUTH).steps[3].quality is Quality.BEST


def test_ordered_marks_tell_more():
    step = last_step(FRUIT, "1345", "1122")
    assert (step.marks, step.left) == ("B---", 64)


@pytest.mark.parametrize(
    ("guess", "quality"),
    [
        ("5464", Quality.BEST),
        ("1234", Quality.STRONG),
        ("1112", Quality.FAIR),
        ("1111", Quality.WEAK),
    ],
)
def test_openings_are_judged_by_their_pattern(guess, quality):
    step = last_step(CLASSIC, "3632", guess)
    assert (step.quality, step.proven) == (quality, True)


@pytest.mark.parametrize("variant", [FRUIT, CLASSIC, UNIQUE], ids=lambda v: v.key)
def test_perfect_play_is_best_in_any_colours_and_order(variant):
    random = Random(1)
    for code in random.sample(list(variant.codes()), 25):
        colours = dict(zip(variant.digits, random.sample(variant.digits, 6), strict=True))
        places = random.sample(range(4), 4)
        guesses = ["".join(colours[g[place]] for place in places) for g in solve(variant, code)]
        assert {s.quality for s in review(variant, guesses[-1], guesses).steps} == {Quality.BEST}


def test_nothing_is_called_best_in_a_large_hard_position():
    found = review(HARD, "11278", solve(HARD, "11278")[:2])
    assert [(s.quality, s.proven) for s in found.steps] == [(Quality.STRONG, False)] * 2
    assert not found.perfect


@pytest.mark.parametrize("key", ["fruit", "classic", "unique"])
def test_every_finding_holds_when_worked_out_the_slow_way(key):
    variant = replace(VARIANTS[key], key="new", choices=4 if key == "unique" else 3, length=3)
    random, guesses = Random(1), plain.all_guesses(variant)
    for code in variant.codes():
        codes = tuple(variant.codes())
        for step in review(variant, code, random.sample(guesses, 4)).steps:
            parts = plain.parts(variant, codes, step.guess)
            assert (step.before, step.left) == (len(codes), len(parts[step.marks]))
            assert step.fits == (step.guess in codes)
            assert step.expected == sum(len(part) ** 2 for part in parts.values()) / len(codes)
            if step.proven:
                fewest = plain.fewest(variant, codes)
                assert plain.total(variant, codes, step.strongest) == fewest
                best = plain.total(variant, codes, step.guess) == fewest
                assert (step.quality is Quality.BEST) == best
            else:
                assert step.quality is not Quality.BEST
                assert step.strongest_expected <= step.expected
            codes = parts[step.marks]


def test_a_guess_that_can_tell_nothing_is_neither_lucky_nor_unlucky():
    step = last_step(CLASSIC, "3456", "1122", "2211")
    assert (step.quality, step.luck, step.left) == (Quality.EMPTY, Luck.USUAL, step.before)


@pytest.mark.parametrize(
    ("code", "luck"),
    [("1234", Luck.LUCKY), ("4321", Luck.LUCKY), ("1356", Luck.USUAL), ("2155", Luck.UNLUCKY)],
)
def test_luck_is_where_the_clue_falls_among_those_possible(code, luck):
    assert last_step(CLASSIC, code, "1234").luck is luck


def test_a_repeat_does_not_fit_a_game_without_repeats_but_may_be_best():
    step = last_step(UNIQUE, "1234", "1123")
    assert (step.fits, step.contradicts, step.quality) == (False, None, Quality.BEST)


def test_a_probe_is_never_advised_on_the_last_turn():
    variant = replace(CLASSIC, turns=4)
    step = last_step(variant, "3632", *KNUTH[:4])
    assert step.quality is not Quality.BEST
    assert last_step(variant, "3632", *KNUTH[:3], step.strongest).fits


def test_a_game_without_guesses_still_shows_the_coach():
    found = review(FRUIT, "6543", [])
    assert (found.steps, found.coach) == ((), solve(FRUIT, "6543"))


def test_threads_get_the_same_review():
    with ThreadPoolExecutor(4) as pool:
        found = set(pool.map(lambda _: review(CLASSIC, "3632", KNUTH), range(8)))
    assert found == {review(CLASSIC, "3632", KNUTH)}
