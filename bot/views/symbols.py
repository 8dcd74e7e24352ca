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
    key = f"{marks(variant, EXACT)} right place  {marks(variant, ELSEWHERE)} elsewhere"
    if variant.positional:
        return f"{key}  {marks(variant, NOTHING)} no match"
    return f"{key} (in no order)"
