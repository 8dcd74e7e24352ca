"""Guesses and their clues as text, in each style."""

from bot.engine.scoring import ELSEWHERE, EXACT, Marks
from bot.engine.variants import Code, Variant
from bot.engine.visible import VisibleGame
from bot.service.core.players import Style
from bot.views.parts import symbols
from bot.views.parts.phrases import spelled

_COUNTED = {EXACT: "in the right place", ELSEWHERE: "elsewhere"}


def code_text(variant: Variant, code: Code, style: Style) -> str:
    if style is Style.WORDS:
        return ", ".join(variant.peg(digit).name for digit in code)
    return symbols.pegs(variant, code) + _numbers(code, style)


def clue_lines(game: VisibleGame, style: Style) -> list[str]:
    variant = game.variant
    if style is not Style.WORDS:
        return [symbols.clue(variant, g, marks) + _numbers(g, style) for g, marks in game.clues]
    return [
        f"Guess {turn} of {variant.turns}: {code_text(variant, guess, style)}. "
        + spoken_marks(variant, guess, marks)
        for turn, (guess, marks) in enumerate(game.clues, 1)
    ]


def _numbers(code: Code, style: Style) -> str:
    return f"  ({' '.join(code)})" if style is Style.COLORBLIND else ""


def spoken_marks(variant: Variant, guess: Code, marks: Marks) -> str:
    if variant.positional:
        return " ".join(
            f"{variant.peg(digit).name.capitalize()}: {symbols.MARK_NAMES[mark]}."
            for digit, mark in zip(guess, marks, strict=True)
        )
    scored = [f"{spelled(marks.count(m))} {said}" for m, said in _COUNTED.items() if m in marks]
    return f"{', '.join(scored).capitalize() or 'No match'}."
