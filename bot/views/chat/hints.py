"""A hint, and the button for the next one."""

from bot.chat import Button, Placement, Reply
from bot.coach.hints import Rung
from bot.engine.deduction import fits
from bot.engine.rows import Pressed
from bot.engine.variants import Code
from bot.languages import tr, tr_plural
from bot.service.core.visible import VisibleBoard
from bot.views import routes
from bot.views.parts.clues import code_text
from bot.views.parts.drills import walk_text
from bot.views.parts.facts import counts_text, fact_text
from bot.views.parts.keypad import stamp
from bot.views.parts.phrases import lines


def hint_text(board: VisibleBoard) -> str:
    game, hint, style = board.game, board.hint, board.player.style
    if not hint:
        return ""
    if hint.steps:
        return walk_text(game.variant, hint.steps, style)
    if hint.rung is Rung.COUNT:
        return tr_plural(
            "Hint: {count} code can still be right.",
            "Hint: {count} codes can still be right.",
            hint.left,
        )
    where = (
        tr("Hint: look at clue {number}.", number=hint.clue)
        if hint.clue
        else tr("Hint: put the clues together.")
    )
    what = (
        fact_text(game.variant, hint.fact, style) if hint.fact else counts_text(game.clues[-1][1])
    )
    return f"{where} {what}"


def suggestion_view(board: VisibleBoard, guess: Code) -> Reply:
    """A message of its own, which stays while the player taps it in."""
    text = lines(
        tr("Try {pegs}", pegs=code_text(board.game.variant, guess, board.player.style)),
        None
        if fits(board.game.variant, board.game.clues, guess)
        else tr("It cannot be the code, but it will tell you a lot."),
    )
    return Reply(text, place=Placement.PRIVATE)


def hint_buttons(board: VisibleBoard, replaces: Pressed | None) -> list[Button]:
    game = board.game
    if not board.may_hint:
        return []
    rung = board.hint.rung.above if board.hint else Rung.FACT
    if rung is Rung.GUESS:
        label = tr("Show the code") if game.given else tr("Suggest a guess")
    else:
        label = tr("Hint") if rung is Rung.FACT else tr("Another hint")
    return [Button(label, routes.HINT(game.key, game.turn, rung, stamp(game, replaces)))]
