"""Handlers: the shared board. It is one public message, and each player has their own row."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bot.chat import SILENCE, Placement, Reply, Room
from bot.commands import publishing
from bot.commands.declarations import Call
from bot.engine.variants import Variant
from bot.languages import translatable
from bot.reading.game_names import find_variant
from bot.reading.messages import read_message
from bot.reading.plain_words import Word, read_word
from bot.service import absences, settings, today, together, typed
from bot.service.core.allowances import COACHING
from bot.service.core.players import KeptGuess, Style
from bot.service.core.runner import Repeated
from bot.service.core.state import State
from bot.service.core.visible import Note
from bot.service.guesses import Fault
from bot.service.live_messages import StoredLiveMessages
from bot.service.publishing import NotPosted
from bot.service.together import SharedBoard
from bot.views.chat import coaching, which_review
from bot.views.chat import together as views

GAME = "together"  # the name that sends a typed guess to the shared board
LABEL = translatable("Together")


async def open_board(call: Call, mode: str) -> Reply:
    request, variant = call.request, find_variant(mode, call.request.language)
    if not request.room:
        return replace(views.no_room(), place=Placement.PRIVATE)
    if mode.casefold() == "off" or read_word(mode, request.language) in (Word.STOP, Word.CANCEL):
        return await end(call, "", confirmed=True)
    if mode and not variant:
        return replace(views.modes_view(mode), place=Placement.PRIVATE)
    return await start(call, variant, changing=True)


async def start(call: Call, variant: Variant | None, changing: bool = False) -> Reply:
    """`changing` lets it replace a game in which nobody has guessed yet."""
    request = call.request
    where = await publishing.destination(call, _room(call))
    participant = together.Participant(request, where.room, call.now)
    board = await call.service.transact(
        together.open_board, participant, variant, call.service.install, changing
    )
    running = variant not in (None, board.game.variant)
    with await call.in_public(where.room):
        shown = views.public_view(board, where.room, request.can_whisper, running)
    return await publishing.publish(call, where, shown)


async def change_mode(call: Call, variant: Variant | None) -> Reply:
    in_public = call.request.pressed_in_public
    if variant:
        opened = await start(call, variant, changing=True)
        return replace(opened, place=Placement.EDIT) if in_public and opened.live else opened
    board = await _as_it_stands(call)
    if board.game.clues:
        return views.too_late_to_change()
    await publishing.destination(call, _room(call))
    return await _asking(call, board, views.modes_view)


async def end(call: Call, game_id: str, confirmed: bool) -> Reply:
    request, participant = call.request, _participant(call)
    board = await call.service.transact(together.current, participant, game_id)
    if board.game.over:
        return _aside(call, views.note_view(board, Note.OVER))
    if board.started_by != request.who and not (request.host and await request.host.is_admin()):
        return _aside(call, views.not_yours_to_end())
    if not confirmed:
        return await _asking(call, board, partial(views.ending_question, board))
    style = await _style(call)
    board = await call.service.transact(together.end, participant, board.game.key)
    if request.pressed_in_public or not request.button:
        return await _public(call, board, Placement.EDIT if request.button else Placement.PUBLIC)
    return await _after_move(
        call, board, replace(views.own_view(board, style), place=Placement.EDIT)
    )


async def tap(call: Call, game_id: str, key: str, turn: int | None = None) -> Reply:
    """`turn` is the one that a private board shows."""
    request = call.request
    if key in ("join", "check"):
        await publishing.require_write_permission(call, _room(call))
    style = await _style(call)
    try:
        board = await call.transact_once(together.tap, _participant(call), game_id, key, turn)
    except Repeated:
        board = await (_after_repeat(call) if key == "check" else _as_it_stands(call))
    if board.guessed:
        await _note_guess(call)
    # An older copy of a board that has since ended is brought up to date.
    if request.pressed_in_public and (board.guessed or board.game.over):
        return await _public(call, board, Placement.EDIT)
    if not request.can_whisper and key == "join":
        return await _public(call, board, Placement.EDIT)
    if not request.can_whisper:
        return replace(views.row_view(board, style), place=Placement.NOTICE)
    own = views.own_view(board, style, turn)
    own = replace(own, place=Placement.PRIVATE if request.pressed_in_public else Placement.EDIT)
    return await _after_move(call, board, own) if board.guessed else own


async def guess(call: Call, text: str, game_id: str = "", kept: KeptGuess | None = None) -> Reply:
    request = call.request
    if not request.room:
        return views.no_room()
    await publishing.require_write_permission(call, request.room)
    style = await _style(call)
    message = read_message(request, text)
    participant = _participant(call)._replace(typed_at=kept.sent_at) if kept else _participant(call)
    try:
        board = await call.transact_once(together.guess_typed, participant, message, game_id)
    except Repeated:
        board = await _after_repeat(call)
    if board.note is Note.OVER and not (request.command or kept):
        return SILENCE
    if board.note in (Note.OVER, Note.REPEATED):
        return replace(views.note_view(board, board.note), place=Placement.PRIVATE)
    if board.note and not request.can_whisper:
        return views.waiting_view(board, request.room, request.who, request.name)
    if board.note:
        return views.own_view(board, style)
    await _note_guess(call, kept.id if kept else "")
    if not request.can_whisper:  # below the guess, where its player is looking
        return await _public(call, board, Placement.PUBLIC)
    return await _after_move(call, board, views.own_view(board, style))


async def review(call: Call, game_id: str, start: int) -> Reply:
    try:
        board = await call.service.transact(together.current, _participant(call), game_id)
    except together.NoBoard:
        return _aside(call, which_review.shared_gone())
    if not board.game.over:
        return _aside(call, which_review.shared())
    with call.spending(COACHING):
        found = await call.service.coach.review(board.game)
    if call.request.can_whisper:
        return coaching.shared_view(board.game, found, await _style(call), start)
    with await call.in_public(_room(call)):
        return coaching.shared_view(board.game, found, Style.EMOJI, start)


async def guess_kept(call: Call, kept_id: str, key: str) -> Reply:
    kept = await call.read(typed.find_kept, kept_id, key)
    return await guess(call, kept.readings[key], key.removeprefix(typed.SHARED), kept)


async def reply_to_board(call: Call, game_id: str, *_: str) -> Reply:
    """People also reply to a board just to talk about it."""
    try:
        return await guess(call, call.request.text, game_id)
    except (typed.SmallTalk, together.NoBoard):
        return SILENCE
    except typed.Unreadable as refusal:
        slip = refusal.slip
        few = slip.fault is Fault.COUNT and slip.found < slip.variant.length - 1
        if few or slip.fault is Fault.CLOCK_TIME:
            return SILENCE
        raise


async def _after_move(call: Call, board: SharedBoard, own: Reply) -> Reply:
    """Bring the public message up to date or, if none is known, post it."""
    public = await _public(call, board, Placement.PUBLIC)
    if await StoredLiveMessages(call.service).handles(call.request.platform, public.live):
        await publishing.refresh(call, public)
        return own
    try:
        await publishing.post(call, _room(call), public)
    except NotPosted:
        return public
    return own


async def _asking(call: Call, board: SharedBoard, question: Callable[[], Reply]) -> Reply:
    if not call.request.can_whisper:
        with await call.in_public(_room(call)):  # it stands on everyone's board
            return views.with_question(
                await _public(call, board, Placement.EDIT), board, question()
            )
    if call.request.pressed_in_public:
        return replace(question(), place=Placement.PRIVATE)
    return views.with_question(views.own_view(board, await _style(call)), board, question())


async def _style(call: Call) -> Style:
    """Read it before a move: nothing may fail after the commit."""
    return (await call.read(settings.current)).style


async def _note_guess(call: Call, kept_id: str = "") -> None:
    await call.write_extra(_after_guess, _room(call), kept_id)


def _after_guess(state: State, room: Room, kept_id: str) -> None:
    absences.note_guess(state)
    if state.request.host:
        today.count_guesser_in(state, room)
    if state.request.can_whisper:  # only there could a guess typed in the room be for a daily
        typed.note_shared_guess(state, kept_id)


async def _as_it_stands(call: Call) -> SharedBoard:
    return await call.service.transact(together.current, _participant(call))


async def _after_repeat(call: Call) -> SharedBoard:
    return await call.service.transact(together.after_repeat, _participant(call))


async def _public(call: Call, board: SharedBoard, place: Placement) -> Reply:
    with await call.in_public(_room(call)):
        return replace(views.public_view(board, _room(call), call.request.can_whisper), place=place)


def _aside(call: Call, reply: Reply) -> Reply:
    return replace(reply, place=Placement.NOTICE if call.request.button else Placement.PRIVATE)


def _room(call: Call) -> Room:
    if not call.request.room:
        raise together.NoBoard
    return call.request.room


def _participant(call: Call) -> together.Participant:
    return together.Participant(call.request, _room(call), call.now)
