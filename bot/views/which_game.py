"""Asking which game a typed guess is for."""

from bot.chat import Button, Reply
from bot.service.typed import Choice, WhichGame
from bot.views.parts.buttons import route
from bot.views.parts.clues import code_text
from bot.views.parts.phrases import game_name, handful, lines


def which_game_view(question: WhichGame) -> Reply:
    rows = [[_button(choice, question)] for choice in question.choices]
    asking = f"Is that guess for {_name(question.choices[0], question)}? Tap to play it."
    other = question.open_board
    misfit = other and f"Your open board, {other.variant.name}, needs {handful(other.variant)}."
    return Reply(lines(misfit, "Which game is that guess for?" if len(rows) > 1 else asking), rows)


def _button(choice: Choice, question: WhichGame) -> Button:
    guess = code_text(choice.variant, choice.guess, question.style)
    return Button(f"{_name(choice, question)}: {guess}", route("kept", question.id, choice.key))


def _name(choice: Choice, question: WhichGame) -> str:
    if choice.shared:
        return "Shared board"
    if choice.older:
        return game_name(choice.older)
    twin = any(other.older and other.variant is choice.variant for other in question.choices)
    return f"Today's {choice.variant.name}" if twin else choice.variant.name
