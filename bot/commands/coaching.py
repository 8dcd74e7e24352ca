"""Handlers: the review, and hints."""

import re
from dataclasses import replace

from bot.chat import Reply
from bot.coach.hints import Rung
from bot.commands import questions, together
from bot.commands.declarations import Call
from bot.commands.play import shown
from bot.commands.weekly import week_named
from bot.engine.drills import Mode
from bot.engine.rows import Pressed
from bot.engine.variants import DAILIES, Variant
from bot.engine.weeks import Weekly
from bot.reading.dates import read_day
from bot.reading.game_names import find_mode, find_series, split_off_name
from bot.reading.vocabulary import is_label
from bot.service import archive, play, share, weekly
from bot.service.core.allowances import COACHING
from bot.service.core.boards import Board
from bot.views import routes
from bot.views.chat import drills, hints, which_review
from bot.views.chat.coaching import Page
from bot.views.routes import Stamp


async def review_named(call: Call, text: str) -> Reply:
    """Of the last finished game, or of the one that a name, a number or a date picks out."""
    if not text:
        return await _review(call, await call.read(share.last_finished), Page())
    language = call.request.language
    name = re.sub(r"(?<=\w)-(?=\w)", " ", text)  # buttons and links have dashes for spaces
    if name.casefold() == together.GAME or is_label(name, together.LABEL, language):
        return await together.review(call, "", 0) if call.request.room else which_review.shared()
    if mode := find_mode(name, language):
        return await _review_mode(call, mode)
    date, variant = split_off_name(name, find_series, language)
    if isinstance(variant, Weekly):
        return await _review_week(call, date, text)
    if variant and not date:
        return await _review_mode(call, variant)
    days = read_day(date, await call.read(archive.today), language)
    if not days:
        return which_review.unread(text)
    puzzles = (await call.read(archive.search, days, variant)).entries
    finished = [puzzle.game for puzzle in puzzles if puzzle.game and puzzle.game.over]
    if not finished:
        return which_review.unfinished([(puzzle.variant, puzzle.day) for puzzle in puzzles])
    if len(finished) > 1 or len(days) > 1:
        return which_review.several(finished)
    return await review(call, finished[0].key, 0)


async def _review_week(call: Call, date: str, typed: str) -> Reply:
    week = await week_named(call, date) if date else await call.read(weekly.latest)
    if week is None:
        return which_review.unread(typed)
    if board := await call.read(weekly.finished, week):
        return await _review(call, board, Page())
    return which_review.unfinished_week(week)


async def _review_mode(call: Call, mode: Mode) -> Reply:
    if board := await call.read(share.last_finished_in, mode):
        return await _review(call, board, Page())
    if isinstance(mode, Variant) and mode in DAILIES:
        return which_review.unfinished([(mode, await call.read(archive.today))])
    return which_review.unplayed(mode)


async def review(call: Call, key: str, start: int, verdicts: bool = True) -> Reply:
    page = Page(start, verdicts and start > 0)
    return await _review(call, await call.read(share.finished, key), page)


async def _review(call: Call, board: Board, page: Page) -> Reply:
    game = board.game.visible()
    if game.given:
        return await _review_drill(call, board)
    with call.spending(COACHING):
        found = await call.service.coach.review(game, board.player.aids.must_fit)
    return call.views.review(game, found, board.player, page)


async def _review_drill(call: Call, board: Board) -> Reply:
    coach, game = call.service.coach, board.game.visible()
    reasons = [await coach.reason(game, answer) for answer in game.answers]
    return drills.review_view(game, reasons, await coach.walk(game), board.player.style)


async def hint(call: Call, key: str, turn: int, rung: Rung, stamp: Stamp) -> Reply:
    board = await call.read(play.board_to_hint, key)
    # A new clue has a new ladder.
    rung = rung if turn == board.game.turn else Rung.FACT
    return await _give_hint(call, board, rung, Pressed(turn, *stamp))


async def hint_for(call: Call, board: Board) -> Reply:
    """The typed word goes on from the last hint, as that hint's button would."""
    match routes.NEXT_HINT.read(await questions.remembered(call)):
        case (board.game.key, board.game.turn, Rung() as rung):
            return await _give_hint(call, board, rung)
    return await _give_hint(call, board, Rung.FACT)


async def _give_hint(call: Call, board: Board, rung: Rung, at: Pressed | None = None) -> Reply:
    """The coach thinks first, so that a game is marked only once its hint is there."""
    game, must_fit = board.game.visible(), board.player.aids.must_fit
    with call.spending(COACHING):
        found = None if game.over else await call.service.coach.hint(game, rung, must_fit)
    board = await call.write(play.ask_for_hint, game.key)
    if not found or board.game.turn != game.turn:
        return await shown(call, board, at)
    if found.guess:
        reply = hints.suggestion_view(board.visible(), found.guess)
    else:
        reply = await shown(call, board, at, found)
    return replace(reply, asks=routes.NEXT_HINT(game.key, game.turn, found.rung.above))
