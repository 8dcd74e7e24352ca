"""What follows from the clues so far."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, combinations_with_replacement, permutations

from bot.engine.scoring import NOTHING, Marks, score
from bot.engine.variants import Code, Variant

Clue = tuple[Code, Marks]


def contradicted(variant: Variant, clues: Sequence[Clue], code: Code) -> int | None:
    """The number of the first clue that would have been different if this were the code."""
    wrong = (n for n, (guess, marks) in enumerate(clues, 1) if score(variant, code, guess) != marks)
    return next(wrong, None)


def fits(variant: Variant, clues: Sequence[Clue], code: Code) -> bool:
    """Whether the player has no way yet to know that this is not the code."""
    return variant.allows(code) and not contradicted(variant, clues, code)


@lru_cache(maxsize=1024)  # it takes milliseconds, and a board asks again with every tap
def ruled_out(variant: Variant, clues: tuple[Clue, ...]) -> str:
    """The pegs that no code which fits the clues holds."""
    scored = [(Counter(guess), len(marks) - marks.count(NOTHING)) for guess, marks in clues]
    choose = combinations_with_replacement if variant.repeats else combinations
    possible: set[str] = set()
    # How many pegs score does not depend on their order, so most handfuls need no arranging.
    for handful in choose(variant.digits, variant.length):
        held = Counter(handful)
        if possible.issuperset(held) or any((held & pegs).total() != n for pegs, n in scored):
            continue
        if any(not contradicted(variant, clues, "".join(order)) for order in permutations(handful)):
            possible.update(held)
    return "".join(digit for digit in variant.digits if digit not in possible)
