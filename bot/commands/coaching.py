"""Handlers: the review, and hints."""

from bot.chat import Reply
from bot.commands.declarations import Call
from bot.commands.play import shown
from bot.engine.rows import Pressed
from bot.service import play, share
from bot.service.core.allowances import COACHING
from bot.service.core.boards import Board
from bot.service.core.players import Logic
from bot.views.chat import aids, drills
from bot.views.routes import Stamp


async def review(call: Call, key: str = "", first: int = 0) -> Reply:
    board = await (call.read(share.finished, key) if key else call.read(share.last_finished))
    if board.game.given:
        return await _review_drill(call, board)
    with call.spending(COACHING):
        found = await call.service.coach.review(board.game)
    return call.views.review(board.game.visible(), found, board.player, first)


async def _review_drill(call: Call, board: Board) -> Reply:
    coach, game = call.service.coach, board.game.visible()
    reasons = [await coach.reason(game, answer) for answer in game.answers]
    return drills.review_view(game, reasons, await coach.walk(game), board.player.style)


async def hint(call: Call, key: str, turn: int, suggest: bool, stamp: Stamp) -> Reply:
    board = await call.read(play.board_to_hint, key)
    return await hint_for(call, board, Pressed(turn, *stamp), suggest)


async def hint_for(
    call: Call, board: Board, at: Pressed | None = None, suggest: bool = False
) -> Reply:
    """The coach thinks first, so that a game is marked only once its hint is there."""
    game = board.game
    # The logic check must not object to our own suggestion.
    must_fit = board.player.aids.logic is not Logic.OFF
    with call.spending(COACHING):
        found = None if game.over else await call.service.coach.hint(game.visible(), must_fit)
    board = await call.write(play.ask_for_hint, game.key)
    if not found or board.game.turn != game.turn:
        return await shown(call, board, at)
    left, guess = found
    if suggest and at and at.turn == game.turn:
        return aids.suggestion_view(board.visible(), guess)
    return await shown(call, board, at, aids.hint(left))
