from dataclasses import replace
from random import Random

import pytest

from bot.coach.facts import Fact, Kind
from bot.coach.hints import Rung, hint
from bot.coach.review import review
from bot.engine.deduction import fits
from bot.engine.scoring import score
from bot.engine.variants import VARIANTS
from tests.coach import plain

FRUIT, CLASSIC, HARD = (VARIANTS[key] for key in ("fruit", "classic", "hard"))


def clues_of(variant, code, *guesses):
    return [(guess, score(variant, code, guess)) for guess in guesses]


@pytest.mark.parametrize(
    "variant",
    [*VARIANTS.values(), replace(FRUIT, key="new", length=5, choices=4)],
    ids=lambda v: v.key,
)
def test_each_rung_is_true_and_the_guesses_rescue_a_poor_opening(variant):
    for code in Random(1).sample(list(variant.codes()), 2):
        codes, clues, guess = tuple(variant.codes()), [], "1" * variant.length
        while guess != code:
            clues += clues_of(variant, code, guess)
            codes = plain.parts(variant, codes, guess)[clues[-1][1]]
            fact = hint(variant, clues, Rung.FACT).fact
            assert not fact or all(map(fact.holds, codes))
            assert hint(variant, clues, Rung.COUNT).left == len(codes)
            guess = hint(variant, clues, Rung.GUESS).guess
            assert guess not in dict(clues)
        assert len(clues) < variant.turns


def test_what_the_latest_guess_overlooked_comes_before_what_its_clue_added():
    found = hint(FRUIT, clues_of(FRUIT, "2345", "3344", "3666"), Rung.FACT)
    assert (found.fact, found.clue) == (Fact(Kind.AT, "3", 2), 1)


def test_a_fact_that_the_player_has_acted_on_is_no_hint():
    found = hint(FRUIT, clues_of(FRUIT, "2345", "1111", "6345"), Rung.FACT)
    assert (found.fact, found.clue) == (Fact(Kind.AT_MOST, "6", 0), 2)


def test_before_any_clue_the_ladder_starts_with_the_count():
    assert hint(CLASSIC, [], Rung.FACT)[:2] == (Rung.COUNT, 1296)
    assert hint(CLASSIC, [], Rung.GUESS).guess == "1123"


def test_a_hard_game_s_review_names_the_first_hint():
    [step] = review(HARD, "35484", ["11111"]).steps
    assert step.strongest == hint(HARD, [], Rung.GUESS).guess == "11223"


@pytest.mark.parametrize("must_fit", [False, True])
@pytest.mark.parametrize("variant", VARIANTS.values(), ids=list(VARIANTS))
def test_a_review_names_no_other_guess_than_the_hint_did(variant, must_fit):
    random, codes = Random(3), list(variant.codes())
    for _ in range(1 if variant.length > 4 else 8):
        code, *guesses = random.sample(codes, 6)
        clues = clues_of(variant, code, *guesses)
        for turn, step in enumerate(review(variant, code, guesses, must_fit).steps):
            hinted = hint(variant, clues[:turn], Rung.GUESS, must_fit).guess
            assert step.strongest in (hinted, step.guess)
            assert not must_fit or fits(variant, clues[:turn], hinted)


def test_clues_that_no_code_gives_get_no_hint():
    with pytest.raises(ValueError, match="No code fits"):
        hint(CLASSIC, [("1111", "----"), ("1111", "B---")], Rung.FACT)
