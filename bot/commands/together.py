"""Handlers: the public board."""

from dataclasses import replace

from bot.chat import SILENCE, Place, Reply
from bot.commands.declarations import Call
from bot.engine.reading import Fault
from bot.engine.variants import find_variant
from bot.service import preferences, together, typed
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
    if turn.guessed:
        await _note_guess(call)
    # An older copy of a board that has since ended is brought up to date.
    if turn.guessed or (turn.table.game.over and request.pressed_in_public):
        place = Place.EDIT if request.pressed_in_public else Place.PUBLIC
        return replace(_board(call, turn.table), place=place)
    if not request.can_whisper:
        return replace(views.row_view(turn, style, with_keypad=False), place=Place.NOTICE)
    place = Place.PRIVATE if request.pressed_in_public else Place.EDIT
    return replace(views.row_view(turn, style, with_keypad=True), place=place)


async def guess(call: Call, text: str, game_id: str = "", kept_id: str = "") -> Reply:
    if not call.request.room:
        return views.NO_ROOM
    style = (await call.read(preferences.current)).style
    try:
        turn = await call.once(together.guess_typed, _seat(call), text, game_id)
    except Repeated:
        turn = together.Turn(await _as_it_stands(call))
    if turn.passed is together.Passed.TYPED:
        return views.row_view(turn, style, with_keypad=call.request.can_whisper)
    if turn.passed:
        chatter = turn.passed is together.Passed.OVER and not (call.request.command or kept_id)
        return SILENCE if chatter else replace(views.passed_view(turn.passed), place=Place.PRIVATE)
    await _note_guess(call, kept_id)
    return replace(_board(call, turn.table), place=Place.PUBLIC)


async def guess_kept(call: Call, kept_id: str, key: str) -> Reply:
    kept = await call.read(typed.find_kept, kept_id, key)
    return await guess(call, kept.readings[key], key.removeprefix(typed.SHARED), kept_id)


async def reply_to_board(call: Call, game_id: str, *_: str) -> Reply:
    """People also reply to a board just to talk about it."""
    try:
        return await guess(call, call.request.text, game_id)
    except (SmallTalk, together.NoBoard):
        return SILENCE
    except Unreadable as slip:
        misread = slip.misread
        few = misread.fault is Fault.COUNT and misread.found < misread.variant.length - 1
        if few or misread.fault is Fault.CLOCK_TIME:
            return SILENCE
        raise


async def _note_guess(call: Call, kept_id: str = "") -> None:
    """Only where a guess typed in the room could also be for a daily."""
    if call.request.can_whisper:
        await call.note(typed.note_shared_guess, kept_id)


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
