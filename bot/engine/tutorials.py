"""Guided games: practice games whose first clues are chosen to teach, and told peg by peg."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from bot.engine.scoring import ELSEWHERE, EXACT, Marks, score
from bot.engine.variants import VARIANTS, Code, Variant, translatable

CHOSEN_CLUES = 3  # after that many guesses the code stays, whatever has come up


class Tutorial(NamedTuple):
    key: str  # stored with a player's statistics
    name: str  # in English
    variant: Variant

    @property
    def turns(self) -> int:
        return self.variant.turns


TUTORIALS = {
    tutorial.variant: tutorial
    for tutorial in (
        Tutorial("fruit-guided", translatable("Fruit Code (guided)"), VARIANTS["fruit"]),
        Tutorial("guided", translatable("Code Breaker (guided)"), VARIANTS["classic"]),
    )
}


def peg_by_peg(variant: Variant, code: Code, guess: Code) -> Marks:
    """A clue's marks, each in the place of the peg that earned it."""
    return score(_positional(variant), code, guess)


def teaching_codes(
    variant: Variant, code: Code, earlier: Sequence[Code], guess: Code
) -> list[Code]:
    """The codes for which all that was told stays true, and this guess's clue teaches most.

    There are none once a peg has been "elsewhere", the last of the three marks to come up.
    """
    told = {made: peg_by_peg(variant, code, made) for made in earlier}
    if len(told) >= CHOSEN_CLUES or any(ELSEWHERE in marks for marks in told.values()):
        return []
    clues = {
        other: peg_by_peg(variant, other, guess)
        for other in variant.codes()
        if all(peg_by_peg(variant, other, made) == marks for made, marks in told.items())
    }
    best = max(map(_worth, set(clues.values())))
    return [other for other, marks in clues.items() if _worth(marks) == best]


@cache
def _worth(marks: Marks) -> tuple[int, bool, bool]:
    """Every kind of mark, and a single dot that a sorted clue takes away from its peg."""
    return len(set(marks)), marks.count(EXACT) == 1, marks.find(EXACT) > 0


@cache
def _positional(variant: Variant) -> Variant:
    return replace(variant, positional=True)
