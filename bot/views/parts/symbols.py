"""Pegs and marks as text."""

from bot.engine.scoring import ELSEWHERE, EXACT, NOTHING, Marks
from bot.engine.variants import Code, Variant
from bot.languages import tr, translatable
from bot.palettes import peg_of

MARK_NAMES = {
    # Translators: the three marks share one line on a phone, so keep them short.
    EXACT: translatable("right place"),
    ELSEWHERE: translatable("elsewhere"),
    NOTHING: translatable("no match"),
}

_SQUARES = {EXACT: "⬛", ELSEWHERE: "⬜", NOTHING: "➖"}
_DOTS = {EXACT: "●", ELSEWHERE: "○", NOTHING: "·"}


def clues_count() -> str:
    return tr("Clues count pegs; they do not point at them.")


def pegs(variant: Variant, code: Code) -> str:
    return "".join(peg_of(variant, digit).emoji for digit in code)


def marks(variant: Variant, earned: Marks) -> str:
    return "".join((_SQUARES if variant.positional else _DOTS)[mark] for mark in earned)


def clue(variant: Variant, guess: Code, earned: Marks) -> str:
    return f"{pegs(variant, guess)}  {marks(variant, earned)}"


def mark_name(mark: str) -> str:
    return tr(MARK_NAMES[mark])


def key_to_marks(variant: Variant) -> str:
    """One line. On a narrow screen, a no-break space keeps each mark and its name together."""
    named = (f"{marks(variant, mark)} {mark_name(mark)}" for mark in MARK_NAMES)
    return "  ".join(entry.replace(" ", "\N{NO-BREAK SPACE}") for entry in named)
