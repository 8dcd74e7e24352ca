"""Handlers: the shared board. It is one public message, and each player has their own row."""

from dataclasses import replace

from bot.chat import SILENCE, Place, Reply, Room
from bot.commands import publishing
from bot.commands.declarations import Call
from bot.engine.reading import Fault
from bot.engine.variants import find_variant
from bot.service import settings, together, typed
from bot.service.core.runner import Repeated
from bot.service.core.visible import Note
from bot.service.live_messages import StoredLiveMessages
from bot.service.together import SharedBoard
from bot.views import together as views

GAME = "together"  # the name that sends a typed guess to the shared board


async def open_board(call: Call, mode: str) -> Reply:
    request, variant = call.request, find_variant(mode)
    if not request.room:
        return replace(views.NO_ROOM, place=Place.PRIVATE)
    if mode.casefold() in ("end", "stop", "off", "cancel"):
        return await end(call, "", "yes")
    if mode and not variant:
        return replace(views.modes_view(mode), place=Place.PRIVATE)
    where = await publishing.destination(call, request.room)
    visitor = together.Visitor(request, where.room, call.now)
    board = await call.service.transact(together.open_board, visitor, variant, call.service.install)
    running = variant not in (None, board.game.variant)
    shown = views.public_view(board, where.room, request.can_whisper, running)
    return await publishing.publish(call, where, shown)


async def change_mode(call: Call, mode: str) -> Reply:
    in_public = call.request.pressed_in_public
    if mode:
        opened = await open_board(call, mode)
        return replace(opened, place=Place.EDIT) if in_public and opened.live else opened
    board = await _as_it_stands(call)
    if board.game.clues:
        return views.TOO_LATE_TO_CHANGE
    return replace(views.modes_view(), live=views.live_name(_room(call)) if in_public else "")


async def end(call: Call, game_id: str, confirmed: str) -> Reply:
    request, visitor = call.request, _visitor(call)
    board = await call.service.transact(together.current, visitor, game_id)
    if board.game.over:
        return _aside(call, views.note_view(board, Note.OVER))
    if board.started_by != request.who and not (request.host and await request.host.is_admin()):
        return _aside(call, views.NOT_YOURS_TO_END)
    if not confirmed:
        return views.confirm_end_view(board)
    board = await call.service.transact(together.end, visitor, board.game.key)
    if not request.button:
        return _public(call, board, Place.PUBLIC)
    await publishing.refresh(call, _public(call, board, Place.EDIT))
    return replace(views.ENDED_NOW, place=Place.EDIT)


async def tap(call: Call, game_id: str, key: str, seen: str = "") -> Reply:
    """`seen` is the turn that a private board shows."""
    request = call.request
    if key in ("join", "check"):
        await publishing.require_voice(call, _room(call))
    style = (await call.read(settings.current)).style  # first: nothing may fail after the commit
    try:
        board = await call.once(together.tap, _visitor(call), game_id, key)
    except Repeated:
        board = (await _as_it_stands(call))._replace(guessed=key == "check")
    if board.guessed:
        await _note_guess(call)
    # An older copy of a board that has since ended is brought up to date.
    if request.pressed_in_public and (board.guessed or board.game.over):
        return _public(call, board, Place.EDIT)
    if not request.can_whisper:
        return replace(views.row_view(board, style), place=Place.NOTICE)
    own = views.own_view(board, style, int(seen) if seen else None)
    own = replace(own, place=Place.PRIVATE if request.pressed_in_public else Place.EDIT)
    return await _after_guess(call, board, own) if board.guessed else own


async def guess(call: Call, text: str, game_id: str = "", kept_id: str = "") -> Reply:
    request = call.request
    if not request.room:
        return views.NO_ROOM
    await publishing.require_voice(call, request.room)
    style = (await call.read(settings.current)).style
    try:
        board = await call.once(together.guess_typed, _visitor(call), text, game_id)
    except Repeated:
        board = await _as_it_stands(call)
    if board.note is Note.OVER and not (request.command or kept_id):
        return SILENCE
    if board.note in (Note.OVER, Note.REPEATED):
        return replace(views.note_view(board, board.note), place=Place.PRIVATE)
    if board.note:
        return views.own_view(board, style) if request.can_whisper else views.row_view(board, style)
    await _note_guess(call, kept_id)
    if not request.can_whisper:
        return _public(call, board, Place.PUBLIC)  # below the guess, where its player is looking
    return await _after_guess(call, board, views.own_view(board, style))


async def guess_kept(call: Call, kept_id: str, key: str) -> Reply:
    kept = await call.read(typed.find_kept, kept_id, key)
    return await guess(call, kept.readings[key], key.removeprefix(typed.SHARED), kept_id)


async def reply_to_board(call: Call, game_id: str, *_: str) -> Reply:
    """People also reply to a board just to talk about it."""
    try:
        return await guess(call, call.request.text, game_id)
    except (typed.SmallTalk, together.NoBoard):
        return SILENCE
    except typed.Unreadable as slip:
        misread = slip.misread
        few = misread.fault is Fault.COUNT and misread.found < misread.variant.length - 1
        if few or misread.fault is Fault.CLOCK_TIME:
            return SILENCE
        raise


async def _after_guess(call: Call, board: SharedBoard, own: Reply) -> Reply:
    """Bring the public message up to date or, if none is known, post it."""
    public = _public(call, board, Place.PUBLIC)
    if not await StoredLiveMessages(call.service).handles(call.request.platform, public.live):
        return public
    await publishing.refresh(call, public)
    return own


async def _note_guess(call: Call, kept_id: str = "") -> None:
    """Only where a guess typed in the room could also be for a daily."""
    if call.request.can_whisper:
        await call.note(typed.note_shared_guess, kept_id)


async def _as_it_stands(call: Call) -> SharedBoard:
    return await call.service.transact(together.current, _visitor(call))


def _public(call: Call, board: SharedBoard, place: Place) -> Reply:
    return replace(views.public_view(board, _room(call), call.request.can_whisper), place=place)


def _aside(call: Call, reply: Reply) -> Reply:
    return replace(reply, place=Place.NOTICE if call.request.button else Place.PRIVATE)


def _room(call: Call) -> Room:
    if not call.request.room:
        raise together.NoBoard
    return call.request.room


def _visitor(call: Call) -> together.Visitor:
    return together.Visitor(call.request, _room(call), call.now)
