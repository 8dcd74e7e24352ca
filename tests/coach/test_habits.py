from random import Random

import pytest

from bot.coach.habits import Habit, habit
from bot.coach.review import review
from bot.coach.strategy import solve
from bot.engine.variants import VARIANTS
from bot.views.chat.tips import opening


@pytest.mark.parametrize(
    ("game", "wanted"),
    [
        ("fruit 2345 1111 1234 1325 2145 2341", Habit.LEAVE_OUT),
        ("fruit 2345 2366 4532 2345", Habit.KEEP_PLACED),
        ("fruit 2345 3266 4455 2345", Habit.KEEP_FOUND),
        ("fruit 2345 3452 3425 2345", Habit.MOVE),
        ("classic 3632 1234 1235 1236 1243 3632", Habit.RECOUNT),
        ("fruit 2345 1111 2345", Habit.VARY),
        ("unique 1234 1111 1234", Habit.VARY),
        ("classic 3632 1122 1344 3526 1462 3632", None),  # the fourth is a perfect test
        ("fruit 1111 1111", None),
        ("fruit 1111", None),
    ],
)
def test_the_habit_is_the_one_that_would_have_changed_most_guesses(game, wanted):
    key, code, *guesses = game.split()
    assert habit(review(VARIANTS[key], code, guesses)) is wanted


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=list(VARIANTS))
def test_neither_the_coach_s_own_play_nor_the_opening_in_the_tips_is_corrected(variant):
    for code in Random(5).sample(list(variant.codes()), 2 if variant.length > 4 else 20):
        assert habit(review(variant, code, solve(variant, code))) is None
    assert habit(review(variant, code, [opening(variant)])) is None
