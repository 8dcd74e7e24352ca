"""Handlers: the review, and hints."""

from bot.chat import Reply
from bot.commands.declarations import Call
from bot.commands.playing import shown
from bot.service import overview, play
from bot.service.players import Logic
from bot.views import aids
from bot.views.review import review_view


async def review(call: Call, key: str = "", start: str = "0") -> Reply:
    board = await (call.read(overview.finished, key) if key else call.read(overview.last_finished))
    found = await call.service.coach.review(board.game)
    return review_view(board.game, found, board.player.style, int(start))


async def hint(call: Call, key: str, turn: str, stage: str) -> Reply:
    board = await call.write(play.ask_for_hint, key)
    game, player = board.game, board.player
    if not game.over:
        # The logic check must not object to our own suggestion.
        left, guess = await call.service.coach.hint(game, player.aids.logic is not Logic.OFF)
        if stage == "2" and int(turn) == game.turn:
            return aids.suggestion_view(board, guess)
        board = board._replace(hint=aids.hint(left))
    return await shown(call, board, int(turn))
