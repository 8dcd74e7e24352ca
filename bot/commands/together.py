"""Handlers: the public board."""

from dataclasses import replace

from bot.chat import SILENCE, Place, Reply
from bot.commands.declarations import Call
from bot.engine.reading import Fault
from bot.engine.variants import find_variant
from bot.service import preferences, together
from bot.service.runner import Repeated
from bot.service.typed import SmallTalk, Unreadable
from bot.views import together as views

GAME = "together"  # the name that sends a typed guess to the public board


async def open_board(call: Call, mode: str) -> Reply:
    if not call.request.room:
        return replace(views.NO_ROOM, place=Place.PRIVATE)
    variant = find_variant(mode)
    if mode and not variant:
        return views.modes_view(mode)
    table = await call.service.transact(
        together.open_board, _seat(call), variant, call.service.install
    )
    board = _board(call, table)
    return board if variant in (None, table.game.variant) else views.still_running(board)


async def change_mode(call: Call, mode: str) -> Reply:
    if mode:
        return await open_board(call, mode)
    table = await call.service.transact(together.current, _seat(call))
    return _board(call, table) if table.game.guesses else views.modes_view()


async def tap(call: Call, game_id: str, key: str) -> Reply:
    """Only a guess changes the board. Where it can, a row gets a private keypad of its own."""
    request = call.request
    style = (await call.read(preferences.current)).style  # first: nothing may fail after the commit
    try:
        turn = await call.once(together.tap, _seat(call), game_id, key)
    except Repeated:
        turn = together.Turn(await _as_it_stands(call), guessed=request.pressed_in_public)
    # An older copy of a board that has since ended is brought up to date.
    if turn.guessed or (turn.table.game.over and request.pressed_in_public):
        place = Place.EDIT if request.pressed_in_public else Place.PUBLIC
        return replace(_board(call, turn.table), place=place)
    if not request.can_whisper:
        return replace(views.row_view(turn, style, with_keypad=False), place=Place.NOTICE)
    place = Place.PRIVATE if request.pressed_in_public else Place.EDIT
    return replace(views.row_view(turn, style, with_keypad=True), place=place)


async def guess(call: Call, text: str, game_id: str = "") -> Reply:
    if not call.request.room:
        return views.NO_ROOM
    try:
        turn = await call.once(together.guess_typed, _seat(call), text, game_id)
    except Repeated:
        turn = together.Turn(await _as_it_stands(call))
    if turn.passed:
        chatter = turn.passed is together.Passed.OVER and not call.request.command
        return SILENCE if chatter else views.passed_view(turn.passed)
    return replace(_board(call, turn.table), place=Place.PUBLIC)


async def reply_to_board(call: Call, game_id: str) -> Reply:
    """People also reply to a board just to talk about it."""
    try:
        return await guess(call, call.request.text, game_id)
    except (SmallTalk, together.NoBoard):
        return SILENCE
    except Unreadable as slip:
        misread = slip.misread
        if misread.fault is Fault.COUNT and misread.found < misread.variant.length - 1:
            return SILENCE  # "gg" is no guess with two greens
        raise


async def _as_it_stands(call: Call) -> together.Table:
    """For an event that comes again, whose first answer may have been lost."""
    return await call.service.transact(together.current, _seat(call))


def _board(call: Call, table: together.Table) -> Reply:
    how = "use /guess with game: together" if call.request.can_whisper else "reply with a guess"
    return views.table_view(table, how)


def _seat(call: Call) -> together.Seat:
    if not call.request.room:
        raise together.NoBoard
    return together.Seat(call.request, call.request.room, call.now)
