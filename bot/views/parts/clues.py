"""Guesses and their clues as text."""

from bot.engine.scoring import ELSEWHERE, EXACT, NOTHING, Marks
from bot.engine.variants import Code, Variant
from bot.engine.visible import VisibleGame
from bot.languages import tr
from bot.palettes import peg_name
from bot.service.core.players import Style
from bot.spans import ornament
from bot.views.parts import symbols
from bot.views.parts.phrases import capital, spelled


def code_text(variant: Variant, code: Code, style: Style) -> str:
    return symbols.pegs(variant, code) + _numbers(code, style)


def clue_lines(game: VisibleGame, style: Style) -> list[str]:
    return [clue_line(game, turn, style) for turn in range(1, len(game.clues) + 1)]


def clue_line(game: VisibleGame, turn: int, style: Style) -> str:
    """In one style only: a sentence for each clue is much of what a board costs."""
    variant, (guess, marks) = game.variant, game.clues[turn - 1]
    pegs = symbols.pegs(variant, guess)
    given = turn <= game.given
    if style is not Style.WORDS:
        number = f"{turn}) " if given else ""
        return f"{number}{pegs}  {symbols.marks(variant, marks)}{_numbers(guess, style)}"
    clue = spoken_marks(variant, guess, marks)
    if given:
        return tr("Clue {number}: {guess}. {clue}", number=turn, guess=pegs, clue=clue)
    return tr(
        "Guess {turn} of {turns}: {guess}. {clue}",
        turn=turn - game.given,
        turns=game.mode.turns,
        guess=pegs,
        clue=clue,
    )


def latest_clue(game: VisibleGame, style: Style) -> str:
    return clue_line(game, len(game.clues), style) if game.turn else ""


def _numbers(code: Code, style: Style) -> str:
    return ornament(f"  ({' '.join(code)})") if style is Style.COLORBLIND else ""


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
