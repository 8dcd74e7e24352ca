"""Guesses and their clues as text, in each style."""

from bot.engine.scoring import ELSEWHERE, EXACT, NOTHING, Marks
from bot.engine.variants import Code, Variant
from bot.engine.visible import VisibleGame
from bot.languages import tr
from bot.palettes import peg_name
from bot.service.core.players import Style
from bot.views.parts import symbols
from bot.views.parts.phrases import capital, spelled


def code_text(variant: Variant, code: Code, style: Style) -> str:
    if style is Style.WORDS:
        return ", ".join(peg_name(variant, digit) for digit in code)
    return symbols.pegs(variant, code) + _numbers(code, style)


def clue_lines(game: VisibleGame, style: Style) -> list[str]:
    variant = game.variant
    if style is not Style.WORDS:
        return [symbols.clue(variant, g, marks) + _numbers(g, style) for g, marks in game.clues]
    return [
        tr(
            "Guess {turn} of {turns}: {guess}. {clue}",
            turn=turn,
            turns=variant.turns,
            guess=code_text(variant, guess, style),
            clue=spoken_marks(variant, guess, marks),
        )
        for turn, (guess, marks) in enumerate(game.clues, 1)
    ]


def _numbers(code: Code, style: Style) -> str:
    return f"  ({' '.join(code)})" if style is Style.COLORBLIND else ""


def spoken_marks(variant: Variant, guess: Code, marks: Marks) -> str:
    if variant.positional:
        return " ".join(
            f"{capital(peg_name(variant, digit))}: {symbols.mark_name(mark)}."
            for digit, mark in zip(guess, marks, strict=True)
        )
    right, elsewhere = marks.count(EXACT), marks.count(ELSEWHERE)
    scored = (
        right and tr("{number} in the right place", number=spelled(right)),
        elsewhere and tr("{number} elsewhere", number=spelled(elsewhere)),
    )
    return f"{capital(', '.join(part for part in scored if part) or symbols.mark_name(NOTHING))}."
