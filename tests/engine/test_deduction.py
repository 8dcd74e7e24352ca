from hypothesis import given, settings
from hypothesis import strategies as st

from bot.engine.deduction import contradicted, ruled_out
from bot.engine.scoring import score
from bot.engine.variants import VARIANTS


@settings(derandomize=True, database=None, max_examples=25, deadline=None)
@given(
    st.sampled_from(list(VARIANTS.values())), st.randoms(use_true_random=False), st.integers(0, 4)
)
def test_exactly_the_pegs_of_no_fitting_code_are_ruled_out(variant, chance, turns):
    codes = list(variant.codes())
    code = chance.choice(codes)
    guesses = ["".join(chance.choices(variant.digits, k=variant.length)) for _ in range(turns)]
    clues = tuple((guess, score(variant, code, guess)) for guess in guesses)
    possible = {peg for other in codes if not contradicted(variant, clues, other) for peg in other}
    assert set(ruled_out(variant, clues)) == set(variant.digits) - possible


def test_the_first_clue_that_a_code_contradicts_is_named():
    clues = [("1122", "B---"), ("1344", "W---"), ("3526", "BWW-")]
    found = [
        contradicted(VARIANTS["classic"], clues, code) for code in ("3632", "5555", "1555", "4525")
    ]
    assert found == [None, 1, 2, 3]
