"""Pegs and marks as text."""

from bot.engine.scoring import ELSEWHERE, EXACT, NOTHING, Marks
from bot.engine.variants import Code, Variant

MARK_NAMES = {EXACT: "right place", ELSEWHERE: "elsewhere", NOTHING: "no match"}
_SQUARES = {EXACT: "⬛", ELSEWHERE: "⬜", NOTHING: "➖"}
_DOTS = {EXACT: "●", ELSEWHERE: "○", NOTHING: "·"}


def pegs(variant: Variant, code: Code) -> str:
    return "".join(variant.peg(digit).emoji for digit in code)


def marks(variant: Variant, earned: Marks) -> str:
    return "".join((_SQUARES if variant.positional else _DOTS)[mark] for mark in earned)


def clue(variant: Variant, guess: Code, earned: Marks) -> str:
    return f"{pegs(variant, guess)}  {marks(variant, earned)}"


def key_to_marks(variant: Variant) -> str:
    """One line. On a narrow screen, a no-break space keeps each mark beside its name."""
    return "  ".join(
        f"{marks(variant, mark)}\N{NO-BREAK SPACE}{name}" for mark, name in MARK_NAMES.items()
    )
