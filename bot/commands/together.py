"""Handlers: the public board."""

from dataclasses import replace

from bot.chat import SILENCE, Place, Reply
from bot.commands.declarations import Call
from bot.engine.reading import Fault
from bot.engine.variants import find_variant
from bot.service import settings, together, typed
from bot.service.core.runner import Repeated
from bot.service.core.visible import Note
from bot.service.typed import SmallTalk, Unreadable
from bot.views import together as views

GAME = "together"  # the name that sends a typed guess to the public board


async def open_board(call: Call, mode: str) -> Reply:
    if not call.request.room:
        return replace(views.NO_ROOM, place=Place.PRIVATE)
    variant = find_variant(mode)
    if mode and not variant:
        return views.modes_view(mode)
    board = await call.service.transact(
        together.open_board, _visitor(call), variant, call.service.install
    )
    shown = _view(call, board)
    return shown if variant in (None, board.game.variant) else views.still_running(shown)


async def change_mode(call: Call, mode: str) -> Reply:
    if mode:
        return await open_board(call, mode)
    board = await call.service.transact(together.current, _visitor(call))
    return _view(call, board) if board.game.clues else views.modes_view()


async def tap(call: Call, game_id: str, key: str) -> Reply:
    """Only a guess changes the board. Where it can, a row gets a private keypad of its own."""
    request = call.request
    style = (await call.read(settings.current)).style  # first: nothing may fail after the commit
    try:
        board = await call.once(together.tap, _visitor(call), game_id, key)
    except Repeated:
        board = (await _as_it_stands(call))._replace(guessed=request.pressed_in_public)
    if board.guessed:
        await _note_guess(call)
    # An older copy of a board that has since ended is brought up to date.
    if board.guessed or (board.game.over and request.pressed_in_public):
        place = Place.EDIT if request.pressed_in_public else Place.PUBLIC
        return replace(_view(call, board), place=place)
    if not request.can_whisper:
        return replace(views.row_view(board, style, with_keypad=False), place=Place.NOTICE)
    place = Place.PRIVATE if request.pressed_in_public else Place.EDIT
    return replace(views.row_view(board, style, with_keypad=True), place=place)


async def guess(call: Call, text: str, game_id: str = "", kept_id: str = "") -> Reply:
    if not call.request.room:
        return views.NO_ROOM
    style = (await call.read(settings.current)).style
    try:
        board = await call.once(together.guess_typed, _visitor(call), text, game_id)
    except Repeated:
        board = await _as_it_stands(call)
    if board.note is Note.TYPED:
        return views.row_view(board, style, with_keypad=call.request.can_whisper)
    if board.note:
        chatter = board.note is Note.OVER and not (call.request.command or kept_id)
        return SILENCE if chatter else replace(views.note_view(board.note), place=Place.PRIVATE)
    await _note_guess(call, kept_id)
    return replace(_view(call, board), place=Place.PUBLIC)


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


async def _as_it_stands(call: Call) -> together.SharedBoard:
    """For an event that comes again, whose first answer may have been lost."""
    return await call.service.transact(together.current, _visitor(call))


def _view(call: Call, board: together.SharedBoard) -> Reply:
    how = "use /guess with game: together" if call.request.can_whisper else "reply with a guess"
    return views.shared_board_view(board, how)


def _visitor(call: Call) -> together.Visitor:
    if not call.request.room:
        raise together.NoBoard
    return together.Visitor(call.request, call.request.room, call.now)
