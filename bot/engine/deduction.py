"""What follows from the clues so far."""

from collections.abc import Sequence

from bot.engine.scoring import Marks, score
from bot.engine.variants import Code, Variant

Clue = tuple[Code, Marks]


def contradicted(variant: Variant, clues: Sequence[Clue], code: Code) -> int | None:
    """The number of the first clue that would have been different if this were the code."""
    wrong = (n for n, (guess, marks) in enumerate(clues, 1) if score(variant, code, guess) != marks)
    return next(wrong, None)


def fits(variant: Variant, clues: Sequence[Clue], code: Code) -> bool:
    """Whether the player has no way yet to know that this is not the code."""
    return variant.allows(code) and not contradicted(variant, clues, code)
