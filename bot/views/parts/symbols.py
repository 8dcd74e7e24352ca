"""Pegs and marks as text."""

from bot.engine.scoring import ELSEWHERE, EXACT, NOTHING, Marks
from bot.engine.variants import Code, Variant

_SQUARES = {EXACT: "⬛", ELSEWHERE: "⬜", NOTHING: "➖"}
_DOTS = {EXACT: "●", ELSEWHERE: "○", NOTHING: "·"}


def pegs(variant: Variant, code: Code) -> str:
    return "".join(variant.peg(digit).emoji for digit in code)


def marks(variant: Variant, earned: Marks) -> str:
    return "".join((_SQUARES if variant.positional else _DOTS)[mark] for mark in earned)


def clue(variant: Variant, guess: Code, earned: Marks) -> str:
    return f"{pegs(variant, guess)}  {marks(variant, earned)}"


def key_to_marks(variant: Variant) -> str:
    """Short enough for one line on a phone."""
    exact, elsewhere = marks(variant, EXACT), marks(variant, ELSEWHERE)
    if variant.positional:
        return f"{exact} right  {elsewhere} elsewhere  {marks(variant, NOTHING)} none"
    return f"{exact} right place  {elsewhere} elsewhere"
