"""Handlers: the review, and hints."""

from bot.chat import Reply
from bot.coach.hints import Rung
from bot.commands.declarations import Call
from bot.commands.play import shown
from bot.engine.rows import Pressed
from bot.service import play, share
from bot.service.core.allowances import COACHING
from bot.service.core.boards import Board
from bot.views.chat import drills, hints
from bot.views.routes import Stamp


async def review(call: Call, key: str = "", first: int = 0) -> Reply:
    board = await (call.read(share.finished, key) if key else call.read(share.last_finished))
    if board.game.given:
        return await _review_drill(call, board)
    with call.spending(COACHING):
        found = await call.service.coach.review(board.game.visible(), board.player.aids.must_fit)
    return call.views.review(board.game.visible(), found, board.player, first)


async def _review_drill(call: Call, board: Board) -> Reply:
    coach, game = call.service.coach, board.game.visible()
    reasons = [await coach.reason(game, answer) for answer in game.answers]
    return drills.review_view(game, reasons, await coach.walk(game), board.player.style)


async def hint(call: Call, key: str, turn: int, rung: Rung, stamp: Stamp) -> Reply:
    board = await call.read(play.board_to_hint, key)
    return await hint_for(call, board, Pressed(turn, *stamp), rung)


async def hint_for(
    call: Call, board: Board, at: Pressed | None = None, rung: Rung = Rung.FACT
) -> Reply:
    """The coach thinks first, so that a game is marked only once its hint is there."""
    game, must_fit = board.game.visible(), board.player.aids.must_fit
    if not at or at.turn != game.turn:  # a new clue has a new ladder
        rung = Rung.FACT
    with call.spending(COACHING):
        found = None if game.over else await call.service.coach.hint(game, rung, must_fit)
    board = await call.write(play.ask_for_hint, game.key)
    if not found or board.game.turn != game.turn:
        return await shown(call, board, at)
    if found.guess:
        return hints.suggestion_view(board.visible(), found.guess)
    return await shown(call, board, at, found)
