"""Handlers: boards, taps and guesses."""

from collections.abc import Sequence
from contextlib import suppress

from bot.chat import Reply
from bot.coach.facts import Notes
from bot.coach.hints import Hint
from bot.commands import invitations, together
from bot.commands.absences import welcomed
from bot.commands.declarations import Call
from bot.commands.home import home
from bot.engine.days import Day
from bot.engine.games import CHALLENGE
from bot.engine.rows import Pressed
from bot.engine.variants import DAILIES
from bot.engine.weeks import Series
from bot.reading.game_names import find_series, split_off_name
from bot.reading.messages import read_message
from bot.service import challenges, everyone, history, play, typed
from bot.service.coaching import Coach
from bot.service.core.boards import Board
from bot.service.core.state import Refusal
from bot.service.core.visible import Note, Standing, VisibleBoard
from bot.service.guesses import TypedMessage
from bot.service.together import NoBoard
from bot.views.chat import refusals
from bot.views.chat.completion import ARROW
from bot.views.chat.which_game import which_game_view
from bot.views.parts import tutorials
from bot.views.routes import Stamp
from storage.database import Outage


async def open_puzzle(series: Series, call: Call) -> Reply:
    if call.request.command == series.command and call.request.text:
        return await guess_read(call, read_message(call.request, call.request.text), series)
    return await shown(call, await call.write(play.open_puzzle, series))


async def reopen(call: Call, key: str) -> Reply:
    """A look leaves the current board as it is, since that is where typed guesses go."""
    linked = call.request.page and key.startswith(CHALLENGE)
    if linked and (board := await call.read(challenges.unstored_board, key)):
        return await shown(call, board)
    run = call.read if call.request.looking else call.write
    return await shown(call, await run(play.reopen, key))


async def peg(call: Call, key: str, turn: int, digit: str, stamp: Stamp) -> Reply:
    at = Pressed(turn, *stamp)
    return await shown(call, await call.write(play.drop_peg, key, digit, at), at)


async def slot(call: Call, key: str, turn: int, index: int, stamp: Stamp) -> Reply:
    at = Pressed(turn, *stamp)
    return await shown(call, await call.write(play.tap_slot, key, index, at), at)


async def delete(call: Call, key: str, turn: int, stamp: Stamp) -> Reply:
    at = Pressed(turn, *stamp)
    return await shown(call, await call.write(play.delete_peg, key, at), at)


async def check(call: Call, key: str, turn: int, stamp: Stamp, insisting: bool = False) -> Reply:
    at = Pressed(turn, *stamp)
    return await shown(call, await call.write(play.check_row, key, turn, at, insisting), at)


async def submit(call: Call, key: str, turn: int, in_time: bool, insisting: bool) -> Reply:
    row = call.request.text
    return await shown(
        call, await call.write(challenges.submit_row, key, turn, row, in_time, insisting)
    )


async def kept(call: Call, kept_id: str, key: str) -> Reply:
    if key.startswith(typed.SHARED):
        return await together.guess_kept(call, kept_id, key)
    return await shown(call, await call.write(typed.guess_kept, kept_id, key))


async def guess(call: Call, code: str, game: str = "") -> Reply:
    """A guess reaches the public board only by name, or in a room where nothing else takes one."""
    request, named = call.request, find_series(game, call.request.language)
    code = code.partition(ARROW)[0].strip()  # Discord may send a suggestion's label
    if not game and code.casefold().endswith(together.GAME):
        code, game = code[: -len(together.GAME)], together.GAME
    if game == together.GAME:
        return await together.guess(call, code)
    if game and not named:
        return refusals.unknown_game(game)
    if not game:
        code, named = split_off_name(code, find_series, call.request.language)
    if not request.can_whisper:
        with suppress(NoBoard):
            if code and not named:
                return await together.guess(call, code)
        return refusals.in_private("guess" if code else "play")
    if not code and named:
        return await open_puzzle(named, call)
    if not code:
        return refusals.how_to_guess(await call.read(typed.visible_game))
    return await guess_read(call, read_message(request, code), named)


async def guess_read(call: Call, message: TypedMessage, named: Series | None) -> Reply:
    return await shown(call, await call.write(typed.guess_typed, message, named))


async def reply_to_board(call: Call, key: str, *_: object) -> Reply:
    message = read_message(call.request, call.request.text)
    return await shown(call, await call.write(typed.guess_on, key, message))


async def again(call: Call, arguments: Sequence[object]) -> Reply:
    """Answer an event that was acted on before."""
    result = await call.read(typed.replay)
    if not result:
        return await home(call)
    # A tapped board must stay the same board, or its quick taps would seem to be another's.
    match result, arguments:
        case Board(game=game), (key, int(turn), *_, Stamp() as stamp) if key == game.key:
            return await shown(call, result, Pressed(turn, *stamp))
    return await shown(call, result)


async def shown(
    call: Call, result: Board | typed.WhichGame, at: Pressed | None = None, hint: Hint | None = None
) -> Reply:
    """`at` is the board whose button was pressed."""
    if isinstance(result, typed.WhichGame):
        return which_game_view(result)
    board = result.visible()._replace(hint=hint)
    if board.game.draft and board.game.over:
        return call.views.issued(board.game, board.dealt, call.service.web, call.service.bots)
    if board.game.draft:
        return call.views.draft(board, at)
    if board.game.challenge and not board.game.clues:
        with suppress(Refusal, Outage):  # the game outlasts its challenge, but the name does not
            board = board._replace(setter=await call.read(challenges.setter, board.game.serial))
    if board.game.challenge and board.game.won:
        await invitations.recount(call.service, call.request, board.game.serial)
    board = await _coached(call.service.coach, board)
    if board.game.over and board.game.day and board.game.variant in DAILIES:
        with suppress(Outage):  # the move is saved, so its board must not be lost to an extra
            board = await _in_context(call, board, board.game.day)
    reply = call.views.board(board, at, result.result() if board.game.over else None)
    return await welcomed(call, board.player, reply)


async def _in_context(call: Call, board: VisibleBoard, day: Day) -> VisibleBoard:
    """A finished daily among everyone's, and in its month. Both are read after the commit."""
    variant = board.game.variant
    if board.standing is Standing.DAILY:
        solves = await everyone.solves(call.service, board.game, day, call.request.looking)
        board = board._replace(everyone=solves)
    if history.days_of_month(day)[-1] <= board.player.calendar.today(board.now):
        month = await call.read(history.month, variant, day)
        board = board._replace(month_complete=month.complete)
    return board


async def _coached(coach: Coach, board: VisibleBoard) -> VisibleBoard:
    """With what the coach adds to it. A drill has no notes, since they would spell its code."""
    game = board.game
    if game.given:
        reason = await coach.reason(game, game.answers[-1]) if game.turn else None
        return board._replace(reason=reason, walk=await coach.walk(game) if game.over else ())
    if game.tutorial:
        board = board._replace(notes=Notes() if game.over else tutorials.notes(game))
    elif board.player.aids.notes and game.clues and not game.over:
        board = board._replace(notes=await coach.notes(game))
    if board.note is Note.ILLOGICAL:
        board = board._replace(reason=await coach.reason(game, game.row.pegs))
    return board
