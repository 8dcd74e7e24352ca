"""Pegs and marks, as symbols that any text or label can hold."""

from functools import cache

from bot.engine.scoring import ELSEWHERE, EXACT, NOTHING, Marks
from bot.engine.variants import Code, Variant
from bot.engine.weeks import WEEKLY
from bot.languages import speaking, spoken, tr, translatable
from bot.palettes import peg_name, peg_of
from bot.spans import Symbol

MARK_NAMES = {
    # Translators: the three marks share one line on a phone, so keep them short.
    EXACT: translatable("right place"),
    ELSEWHERE: translatable("elsewhere"),
    NOTHING: translatable("no match"),
}

_SQUARES = {EXACT: "⬛", ELSEWHERE: "⬜", NOTHING: "➖"}
_DOTS = {EXACT: "●", ELSEWHERE: "○", NOTHING: "·"}
_MARK_ART = {EXACT: "exact", ELSEWHERE: "elsewhere", NOTHING: "nothing"}


def clues_count() -> str:
    return tr("Clues count pegs; they do not point at them.")


def peg(variant: Variant, digit: str) -> Symbol:
    art = f"{variant.palette}-{digit}"
    return Symbol(peg_of(variant, digit).emoji, art, peg_name(variant, digit))


def mark(variant: Variant, earned: str) -> Symbol:
    shape, glyphs = ("square", _SQUARES) if variant.positional else ("dot", _DOTS)
    return Symbol(glyphs[earned], f"{shape}-{_MARK_ART[earned]}", mark_name(earned))


def pegs(variant: Variant, code: Code) -> str:
    return code.translate(_written(variant, spoken()))


def marks(variant: Variant, earned: Marks) -> str:
    return earned.translate(_written(variant, spoken()))


@cache
def _written(variant: Variant, language: str) -> dict[int, str]:
    """Each digit's and mark's symbol, as a table for `str.translate`."""
    with speaking(language):
        table = {ord(digit): str(peg(variant, digit)) for digit in variant.digits}
        return table | {ord(earned): str(mark(variant, earned)) for earned in MARK_NAMES}


def with_icon(variant: Variant, words: str) -> str:
    return peg(variant, "1").before(words)


def with_weekly_icon(words: str) -> str:
    """Its last peg, which no daily has."""
    return peg(WEEKLY.variant, WEEKLY.variant.digits[-1]).before(words)


def clue(variant: Variant, guess: Code, earned: Marks) -> str:
    return f"{pegs(variant, guess)}  {marks(variant, earned)}"


def mark_name(earned: str) -> str:
    return tr(MARK_NAMES[earned])


def key_to_marks(variant: Variant) -> str:
    """One line. On a narrow screen, a no-break space keeps each mark and its name together."""
    named = (mark(variant, one).before(mark_name(one)) for one in MARK_NAMES)
    return "  ".join(entry.replace(" ", "\N{NO-BREAK SPACE}") for entry in named)
