import hmac

import pytest

from bot.engine.codes import daily_code
from bot.engine.variants import VARIANTS

FRUIT, CLASSIC = VARIANTS["fruit"], VARIANTS["classic"]
KEY = b"a key for tests"


def codes(variant, first, count, key=KEY):
    return [daily_code(key, variant, day) for day in range(first, first + count)]


@pytest.mark.parametrize("cycle", [0, 1])
@pytest.mark.parametrize("key", ["fruit", "classic", "unique"])
def test_every_code_has_one_day_in_a_cycle(key, cycle):
    every = list(VARIANTS[key].codes())
    assert sorted(codes(VARIANTS[key], 1 + cycle * len(every), len(every))) == every


def test_installs_with_one_seed_agree_whatever_their_release():
    def rank(code):
        return hmac.new(KEY, b"classic:0:" + code.encode(), "sha256").hexdigest()

    assert codes(CLASSIC, 1, 1296) == sorted(CLASSIC.codes(), key=rank)


def test_another_key_game_or_cycle_has_other_codes():
    usual = codes(FRUIT, 1, 100)
    for other in (
        codes(FRUIT, 1, 100, b"another"),
        codes(CLASSIC, 1, 100),
        codes(FRUIT, 1297, 100),
    ):
        assert sum(map(str.__eq__, usual, other)) < 3


def test_a_clock_set_before_the_first_puzzle_still_gets_a_code():
    assert set(codes(FRUIT, -2, 3)) <= set(FRUIT.codes())
