from collections import Counter
from dataclasses import replace
from math import inf
from random import Random

import numpy as np
import pytest

from bot.coach.search import Position, Search
from bot.coach.space import space_of
from bot.coach.symmetry import distinct_guesses
from bot.engine.scoring import score
from bot.engine.variants import VARIANTS
from tests.coach import plain

CLASSIC, FRUIT = VARIANTS["classic"], VARIANTS["fruit"]
NEW_ROWS = [
    replace(FRUIT, key="long-fruit", length=6, choices=4),
    replace(CLASSIC, key="long", length=8, choices=3),
]


@pytest.mark.parametrize("variant", [*VARIANTS.values(), *NEW_ROWS], ids=lambda v: v.key)
def test_scoring_in_bulk_agrees_with_the_engine(variant):
    space, random = space_of(variant), Random(1)
    codes = np.array(sorted(random.sample(space.codes.tolist(), 300)))
    guesses = np.array([codes[0], *random.sample(space.guesses.tolist(), 15)])
    clues = [
        [space.clue(score(variant, space.code(code), space.code(guess))) for code in codes]
        for guess in guesses
    ]
    assert space.score(codes, guesses).T.tolist() == clues
    counts = [[row[clue] for clue in space.clues.tolist()] for row in map(Counter, clues)]
    assert space.sizes(codes, guesses).T.tolist() == counts


@pytest.mark.parametrize("key", ["fruit", "classic", "unique"])
def test_the_search_finds_what_trying_everything_finds(key, monkeypatch):
    monkeypatch.setattr("bot.coach.search.MANY", 3)  # so that symmetry is used throughout
    variant = replace(VARIANTS[key], choices=4 if key == "unique" else 3, length=3)
    space = space_of(variant)
    search, start = Search(space), Position(space.codes)
    for guess in plain.all_guesses(variant):
        wanted = plain.total(variant, tuple(variant.codes()), guess)
        assert search.total(start, space.number(guess), wanted) >= wanted
        assert search.total(start, space.number(guess)) == wanted
    assert search.best(start).total == plain.fewest(variant, tuple(variant.codes()))


def test_too_few_turns_leave_no_strategy():
    space = space_of(FRUIT)
    assert Search(space).best(Position(space.codes, turns=3)).total == inf


def test_there_are_five_different_openings():
    space = space_of(CLASSIC)
    openings = [space.code(guess) for guess in distinct_guesses(space, space.codes, ())]
    assert openings == ["1111", "1112", "1122", "1123", "1234"]


@pytest.mark.parametrize("variant", [CLASSIC, FRUIT], ids=lambda v: v.key)
@pytest.mark.parametrize("opening", ["1122", "1234"])
def test_symmetry_loses_no_way_of_splitting_the_codes(variant, opening):
    space = space_of(variant)
    for codes in space.split(space.codes, space.number(opening)):
        kept = distinct_guesses(space, codes, [opening])
        shapes = [column.tobytes() for column in np.sort(space.sizes(codes), axis=0).T]
        assert {shapes[guess] for guess in kept} == set(shapes)
