"""Asking which game a typed guess is for."""

from bot.chat import Button, Reply
from bot.languages import tr
from bot.service.typed import Choice, WhichGame
from bot.views import routes
from bot.views.parts.clues import code_text
from bot.views.parts.phrases import game_name, handful, lines


def which_game_view(question: WhichGame) -> Reply:
    rows = [[_button(choice, question)] for choice in question.choices]
    asking = tr(
        "Is that guess for {game}? Tap to play it.", game=_name(question.choices[0], question)
    )
    other = question.open_board
    misfit = other and tr(
        "Your open board, {game}, needs {pegs}.",
        game=game_name(other) if other.week else tr(other.variant.name),
        pegs=handful(other.variant),
    )
    return Reply(
        lines(misfit, tr("Which game is that guess for?") if len(rows) > 1 else asking), rows
    )


def _button(choice: Choice, question: WhichGame) -> Button:
    guess = code_text(choice.variant, choice.guess, question.style)
    return Button(f"{_name(choice, question)}: {guess}", routes.KEPT(question.id, choice.key))


def _name(choice: Choice, question: WhichGame) -> str:
    if choice.shared:
        return tr("Shared board")
    if choice.older:
        return game_name(choice.older)
    twin = any(other.older and other.variant is choice.variant for other in question.choices)
    return tr("Today's {game}", game=tr(choice.variant.name)) if twin else tr(choice.variant.name)
