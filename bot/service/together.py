"""Use cases: one public board that a whole room plays. Each runs under the board's lock."""

import math
import secrets
from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.chat import Request, Room
from bot.engine.days import DAY, Moment
from bot.engine.games import Game
from bot.engine.rows import EMPTY, Row
from bot.engine.variants import VARIANTS, Code, Variant
from bot.engine.visible import VisibleGame
from bot.service import dealing
from bot.service.core.install import Install
from bot.service.core.state import Refusal
from bot.service.core.visible import Note
from bot.service.guesses import Doubt, TypedMessage
from bot.service.play import StaleButton
from bot.service.typed import SmallTalk, guess_for
from bot.spans import clean
from storage import together
from storage.statements import StoredRow

SHARED_BOARD_TTL = DAY  # after its last use
TURN_WAIT = 20  # seconds before someone may guess twice running, in company
CLUE_WAIT = 5  # seconds after a guess, in which the next is sent without its clue
_CLOCK_SLACK = 60  # seconds. Only a wrong clock puts the last guess further ahead
USUAL = VARIANTS["classic"]


class NoBoard(Refusal):
    """The room has no board that is still being played."""


class SharedBoard(NamedTuple):
    """The game's key is its id, and its row is that of whoever is looking."""

    game: VisibleGame
    names: tuple[str, ...]  # of whoever made each guess
    note: Note | None = None
    guessed: bool = False
    started_by: str = ""
    wait: float = 0  # seconds until this person may guess


class _Locked(NamedTuple):
    game: Game
    names: tuple[str, ...]
    started_by: str
    wait: float
    too_soon: bool  # whether this request was sent before the last clue could be read

    @property
    def hold(self) -> Note | None:
        """Why this person's guess would have to wait in their row."""
        return Note.TAKE_TURNS if self.wait else Note.TOO_SOON if self.too_soon else None

    def visible(self, note: Note | None = None, guessed: bool = False) -> SharedBoard:
        game = self.game.visible()
        return SharedBoard(game, self.names, note, guessed, self.started_by, self.wait)


class Participant(NamedTuple):
    """One person at a room's board."""

    request: Request
    room: Room
    now: Moment
    typed_at: Moment = math.inf  # of a guess that was kept while they chose its game

    @property
    def made_at(self) -> Moment:
        """At the earliest: a press that waited at the platform does not say for how long."""
        return min(self.typed_at, self.request.sent_at - self.request.overdue, self.now)

    @property
    def answered_at(self) -> Moment:
        """Now, where a request can come late. Elsewhere the platform's clock is safer than ours."""
        late = self.request.abilities.redelivers
        return self.now if late else min(self.request.sent_at, self.now)


async def open_board(
    connection: AsyncConnection,
    participant: Participant,
    variant: Variant | None,
    install: Install,
    changing: bool,
) -> SharedBoard:
    """The board that is being played or a new one. `changing` replaces one that has no guess."""
    board, starter = await _load(connection, participant), participant.request.who
    if board and _alive(board, participant) and not board.game.over:
        if board.game.guesses or not changing or variant in (None, board.game.variant):
            await together.change(connection, board.game.key, touched_at=participant.now)
            return board.visible()
        starter = board.started_by
    if board:
        await together.remove(connection, board.game.key)
    variant = variant or USUAL
    code = dealing.deal(await dealing.live_codes(connection, install, participant.now), variant)
    place = {
        "platform": participant.request.platform,
        "chat": participant.room.chat,
        "channel": participant.room.channel,
    }
    game = {
        "id": secrets.token_hex(5),
        "variant": variant.key,
        "code": code,
        "touched_at": participant.now,
        "started_by": starter,
    }
    await together.add(connection, place | game)
    return await current(connection, participant)


async def current(
    connection: AsyncConnection, participant: Participant, game_id: str = ""
) -> SharedBoard:
    return (await _live(connection, participant, game_id)).visible()


async def after_repeat(connection: AsyncConnection, participant: Participant) -> SharedBoard:
    """For a guess that is delivered again. If it was played, it has left the row."""
    board = await _live(connection, participant, "")
    if board.game.row.full and not board.game.over:
        return board.visible(board.hold or Note.FULL)
    return board.visible(guessed=True)


async def variant_here(connection: AsyncConnection, platform: str, room: Room) -> Variant:
    if not (found := await together.find(connection, platform, *room)):
        raise NoBoard
    return VARIANTS[found.variant]


async def end(connection: AsyncConnection, participant: Participant, game_id: str) -> SharedBoard:
    await together.change(
        connection, (await _live(connection, participant, game_id)).game.key, ended=True
    )
    return await current(connection, participant)


async def tap(
    connection: AsyncConnection, participant: Participant, game_id: str, key: str, seen: int | None
) -> SharedBoard:
    """`key` is a peg's digit, "slot" and its number, "delete", "check" or "join".

    `seen` is the turn that the pressed board shows, if nothing keeps that board current.
    """
    board = await _live(connection, participant, game_id)
    row = board.game.row
    if board.game.over:
        return board.visible(Note.OVER)
    await together.change(connection, game_id, touched_at=participant.now)
    if key == "check":
        if not row.full:
            return board.visible(Note.UNFILLED)
        if seen not in (None, board.game.turn):
            return board.visible(Note.NEW_CLUE)
        return await _guess(connection, participant, board, row.pegs)
    if key == "join":
        return await _set_row(connection, participant, board, row)
    if key.startswith("slot") and int(key[-1]) < len(row.pegs):
        return await _set_row(connection, participant, board, row.tapping(int(key[-1])))
    if key == "delete":
        return await _set_row(connection, participant, board, row.deleting())
    if key not in board.game.variant.digits:
        raise StaleButton
    return await _set_row(
        connection, participant, board, row.dropping(key), Note.FULL if row.full else None
    )


async def guess_typed(
    connection: AsyncConnection, participant: Participant, message: TypedMessage, game_id: str
) -> SharedBoard:
    board = await _live(connection, participant, game_id)
    if board.game.over:
        return board.visible(Note.OVER)
    guess = guess_for(board.game.variant, message)
    if guess.doubt is Doubt.TALK and not participant.request.command:
        raise SmallTalk  # people also reply to a board just to talk about it
    if guess.doubt:
        return await _set_row(connection, participant, board, Row(guess.code, None), Note.TYPED)
    return await _guess(connection, participant, board, guess.code)


async def _guess(
    connection: AsyncConnection, participant: Participant, board: _Locked, guess: Code
) -> SharedBoard:
    game, who, name = board.game, participant.request.who, clean(participant.request.name)
    if board.hold and guess not in game.guesses:
        return await _set_row(connection, participant, board, Row(guess, None), board.hold)
    cleared = await _set_row(connection, participant, board, Row.blank(len(guess)), Note.REPEATED)
    if guess in game.guesses:
        return cleared
    made = {"game_id": game.key, "turn": game.turn, "guess": guess, "who": who, "name": name}
    await together.add_guess(connection, made)
    await together.change(
        connection, game.key, touched_at=participant.now, guessed_at=participant.answered_at
    )
    return board._replace(
        game=game.guessing(guess, participant.now), names=(*board.names, name)
    ).visible(guessed=True)


async def _set_row(
    connection: AsyncConnection,
    participant: Participant,
    board: _Locked,
    row: Row,
    note: Note | None = None,
) -> SharedBoard:
    await together.put_row(
        connection, board.game.key, participant.request.who, row.pegs.rstrip(EMPTY), row.slot
    )
    return board._replace(game=board.game._replace(row=row)).visible(note)


def _alive(board: _Locked, participant: Participant) -> bool:
    return participant.now - board.game.touched_at < SHARED_BOARD_TTL


async def _live(connection: AsyncConnection, participant: Participant, game_id: str) -> _Locked:
    board = await _load(connection, participant)
    if not board or not _alive(board, participant) or game_id not in ("", board.game.key):
        raise NoBoard
    return board


async def _load(connection: AsyncConnection, participant: Participant) -> _Locked | None:
    found = await together.find(
        connection, participant.request.platform, *participant.room, lock=True
    )
    if not found:
        return None
    variant, made = VARIANTS[found.variant], await together.guesses(connection, found.id)
    game = Game(found.id, variant, found.code, Row.blank(variant.length), found.touched_at)
    for guess in made:
        game = game.guessing(guess.guess, found.touched_at)
    who = participant.request.who
    stored = await together.row_of(connection, found.id, who)
    own = _row_from(stored, variant) if stored else game.row
    game = game._replace(row=own, finished_at=participant.now if found.ended else game.finished_at)
    again = made and made[-1].who == who and await together.has_company(connection, found.id, who)
    wait = min(TURN_WAIT, max(0, found.guessed_at + TURN_WAIT - participant.now)) if again else 0
    too_soon = participant.made_at - CLUE_WAIT < found.guessed_at < participant.now + _CLOCK_SLACK
    return _Locked(game, tuple(guess.name for guess in made), found.started_by, wait, too_soon)


def _row_from(stored: StoredRow, variant: Variant) -> Row:
    pegs = stored.pegs.ljust(variant.length, EMPTY)
    return Row(pegs, pegs.index(EMPTY) if stored.slot is None and EMPTY in pegs else stored.slot)
