from bot.engine.deduction import contradicted
from bot.engine.variants import VARIANTS


def test_the_first_clue_that_a_code_contradicts_is_named():
    clues = [("1122", "B---"), ("1344", "W---"), ("3526", "BWW-")]
    found = [
        contradicted(VARIANTS["classic"], clues, code) for code in ("3632", "5555", "1555", "4525")
    ]
    assert found == [None, 1, 2, 3]
