"""Drills and their walks, held to brute force."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from bot.coach.drills import deal
from bot.coach.facts import Fact, Kind
from bot.coach.solver import Why
from bot.coach.walk import walk
from bot.engine.drills import DRILLS
from bot.engine.scoring import EXACT, NOTHING, score
from bot.engine.variants import VARIANTS

each_variant = pytest.mark.parametrize("variant", DRILLS, ids=lambda variant: variant.key)


@cache
def drills(variant):
    """Each as its code, its clues, and the marks that every code would give each guess."""
    random, codes, found = Random(25), list(variant.codes()), []
    for _ in range(40 if variant.length == 4 else 4):
        code, given = deal(variant, (), random)
        clues = [(guess, score(variant, code, guess)) for guess in given]
        found.append((code, clues, [{c: score(variant, c, g) for c in codes} for g in given]))
    return found


@each_variant
def test_one_code_fits_and_no_clue_is_spare(variant):
    for code, clues, marks in drills(variant):
        fitting = [{c for c in earned if earned[c] == earned[code]} for earned in marks]
        assert set.intersection(*fitting) == {code}
        assert 2 <= len(clues) <= variant.length
        for n in range(len(clues)):
            assert len(set.intersection(*fitting[:n], *fitting[n + 1 :])) > 1


@each_variant
def test_each_step_follows_from_the_earlier_ones_and_one_count_of_one_clue(variant):
    half = {
        Why.SQUARES: lambda marks: marks,
        Why.MARKS: lambda marks: len(marks) - marks.count(NOTHING),
        Why.DOTS: lambda marks: marks.count(EXACT),
    }
    for code, clues, marks in drills(variant):
        steps, left = walk(variant, clues), list(variant.codes())
        assert 3 <= len(steps) <= 2 * variant.length
        for step in steps:
            possible = left
            if step.clue:
                read, earned = half[step.why], marks[step.clue - 1]
                possible = [c for c in left if read(earned[c]) == read(earned[code])]
                assert step.why is Why.SQUARES or step.n == read(earned[code])
            if step.why is Why.MARKS:
                scoring = Counter(clues[step.clue - 1][0]) & Counter(code)
                assert Counter(step.pegs) == scoring
            named = [Fact(Kind.AT_LEAST, *counted) for counted in Counter(step.pegs).items()]
            assert step.facts
            assert all(fact.holds(c) for fact in (*step.facts, *named) for c in possible)
            left = [c for c in left if all(fact.holds(c) for fact in step.facts)]
        assert left == [code]
        assert {step.clue for step in steps} - {None} == set(range(1, len(clues) + 1))


def test_clues_that_leave_a_doubt_have_no_walk():
    assert walk(VARIANTS["classic"], [("1122", "----"), ("3456", "WWWW")]) == ()


@pytest.mark.parametrize("key", ["fruit", "classic"])
def test_no_live_code_is_on_the_board(key):
    variant, random = VARIANTS[key], Random(1)
    live = set(random.sample(list(variant.codes()), 400))
    for _ in range(20):
        code, given = deal(variant, live, random)
        assert live.isdisjoint({code, *given})
