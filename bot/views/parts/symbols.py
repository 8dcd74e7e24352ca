"""Pegs and marks as text."""

from functools import cache, lru_cache

from bot.engine.scoring import ELSEWHERE, EXACT, NOTHING, Marks
from bot.engine.variants import Code, Variant

MARK_NAMES = {EXACT: "right place", ELSEWHERE: "elsewhere", NOTHING: "no match"}
CLUES_COUNT = "Clues count pegs; they do not point at them."
_SQUARES = {EXACT: "⬛", ELSEWHERE: "⬜", NOTHING: "➖"}
_DOTS = {EXACT: "●", ELSEWHERE: "○", NOTHING: "·"}


def pegs(variant: Variant, code: Code) -> str:
    return "".join(variant.peg(digit).emoji for digit in code)


def marks(variant: Variant, earned: Marks) -> str:
    return "".join((_SQUARES if variant.positional else _DOTS)[mark] for mark in earned)


@lru_cache(maxsize=1024)  # a board shows its rows again with every tap
def clue(variant: Variant, guess: Code, earned: Marks) -> str:
    return f"{pegs(variant, guess)}  {marks(variant, earned)}"


@cache
def key_to_marks(variant: Variant) -> str:
    """One line. On a narrow screen, a no-break space keeps each mark and its name together."""
    named = (f"{marks(variant, mark)} {name}" for mark, name in MARK_NAMES.items())
    return "  ".join(entry.replace(" ", "\N{NO-BREAK SPACE}") for entry in named)
