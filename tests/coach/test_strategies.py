from dataclasses import replace
from functools import cache
from importlib.resources import files
from random import Random

import pytest

from bot.coach.book import book_of, file_name, pack, unpack
from bot.coach.strategy import solve, solve_all
from bot.engine.scoring import score
from bot.engine.variants import VARIANTS
from scripts.build_strategies import build

games_of = cache(solve_all)


@pytest.mark.parametrize(
    ("key", "total", "worst", "perfect"),
    [
        ("fruit", 4211, 4, True),
        ("classic", 5625, 6, True),
        ("unique", 1435, 5, True),
        ("hard", 179013, 7, False),
        ("hard-unique", 34393, 7, False),
    ],
)
def test_every_code_is_found_from_its_clues_alone(key, total, worst, perfect):
    variant = VARIANTS[key]
    games = games_of(variant)
    assert list(games) == list(variant.codes())
    chosen = {}
    for code, guesses in games.items():
        assert guesses.index(code) == len(guesses) - 1
        clues = ()
        for guess in guesses:
            assert chosen.setdefault(clues, guess) == guess, "the same clues, another guess"
            clues += (score(variant, code, guess),)
    assert sum(map(len, games.values())) == total
    assert max(map(len, games.values())) == worst
    assert book_of(variant).perfect is perfect


def test_the_hard_strategy_beats_the_published_one_step_mean():
    games = games_of(VARIANTS["hard"])
    assert sum(map(len, games.values())) / len(games) < 5.485


@pytest.mark.parametrize("key", ["fruit", "classic", "unique", "hard", "hard-unique"])
def test_one_code_is_solved_as_it_is_among_all(key):
    games = games_of(VARIANTS[key])
    for code in Random(1).sample(list(games), 50):
        assert solve(VARIANTS[key], code) == games[code]


@pytest.mark.parametrize("key", ["fruit", "unique"])
def test_the_script_builds_the_strategy_that_ships(key):
    book, _ = build(VARIANTS[key])
    shipped = files("bot.coach") / "strategies" / file_name(VARIANTS[key])
    assert unpack(pack(book)) == book == unpack(shipped.read_bytes())


def test_a_variant_without_a_file_is_played_one_step_at_a_time():
    variant = replace(VARIANTS["classic"], key="small", choices=4, length=3)
    games = solve_all(variant)
    assert games == {code: solve(variant, code) for code in variant.codes()}
    assert max(map(len, games.values())) <= 5


@pytest.mark.parametrize("code", ["", "123", "12345", "1237", "1230", "1123"])
def test_what_cannot_be_the_code_is_not_searched_for(code):
    with pytest.raises(ValueError, match="Not a code"):
        solve(VARIANTS["unique"], code)
