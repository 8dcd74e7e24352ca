"""One-line suggestions for a guess that is being typed. Before the arrow, each is that guess."""

from bot.engine.variants import Code, Variant
from bot.engine.visible import VisibleGame
from bot.languages import tr
from bot.service.guesses import Slip
from bot.service.typed import WhichGame
from bot.spans import clean, without_markup
from bot.views.chat import refusals
from bot.views.parts import symbols
from bot.views.parts.phrases import either, game_name

ARROW = "→"
_LONGEST = 100


def board_label(game: VisibleGame, guess: Code, finished: bool) -> str:
    board = (
        tr("{game}, which you have finished", game=game_name(game)) if finished else game_name(game)
    )
    return f"{_pegs(game.variant, guess)} {ARROW} {board}"


def shared_label(variant: Variant, guess: Code) -> str:
    return f"{_pegs(variant, guess)} {ARROW} " + tr("the shared board")


def unsure_label(text: str, question: WhichGame) -> str:
    rows = {_pegs(choice.variant, choice.guess) for choice in question.choices}
    asking = tr("{guesses}: I will ask which game", guesses=either(sorted(rows)))
    return f"{clean(text, 40)} {ARROW} {asking}"


def slip_label(text: str, slip: Slip) -> str:
    return clean(f"{text} {ARROW} {without_markup(refusals.cause(slip))}", _LONGEST)


def _pegs(variant: Variant, guess: Code) -> str:
    return without_markup(symbols.pegs(variant, guess))
