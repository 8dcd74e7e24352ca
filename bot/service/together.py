"""Use cases: one public board that a whole room plays. Each runs under the board's lock."""

import secrets
from enum import Enum, auto
from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.chat import Request, Room
from bot.engine.days import DAY, Moment
from bot.engine.games import Game
from bot.engine.rows import Row
from bot.engine.talk import has_counts
from bot.engine.variants import VARIANTS, Code, Variant
from bot.service import dealing
from bot.service.core.install import Install
from bot.service.core.state import Refusal
from bot.service.play import Gone
from bot.service.typed import SmallTalk, in_doubt, read
from bot.spans import clean
from storage import together

SHARED_BOARD_TTL = DAY  # after its last use
USUAL = VARIANTS["classic"]


class NoBoard(Refusal):
    """The room has no board that is still being played."""


class NoMove(Enum):
    """Why the board did not move."""

    UNFILLED = auto()
    FULL = auto()
    REPEATED = auto()
    OVER = auto()
    TYPED = auto()  # counts wait in the player's row


class SharedBoard(NamedTuple):
    """The game's key is its id."""

    game: Game
    names: tuple[str, ...]  # of whoever made each guess


class Turn(NamedTuple):
    board: SharedBoard
    row: str = ""  # the pegs that this player has placed
    guessed: bool = False
    no_move: NoMove | None = None


class Visitor(NamedTuple):
    """One person at a room's board."""

    request: Request
    room: Room
    now: Moment


async def open_board(
    connection: AsyncConnection, visitor: Visitor, variant: Variant | None, install: Install
) -> SharedBoard:
    """The board that is being played or, if there is none or it is untouched, a new one."""
    board = await _load(connection, visitor)
    if board:
        wanted = board.game.guesses or variant in (None, board.game.variant)
        if wanted and _alive(board, visitor) and not board.game.over:
            await together.touch(connection, board.game.key, visitor.now)
            return board
        await together.remove(connection, board.game.key)
    variant = variant or USUAL
    code = dealing.deal(await dealing.live_codes(connection, install, visitor.now), variant)
    place = {
        "platform": visitor.request.platform,
        "chat": visitor.room.chat,
        "channel": visitor.room.channel,
    }
    game = {
        "id": secrets.token_hex(5),
        "variant": variant.key,
        "code": code,
        "touched_at": visitor.now,
    }
    await together.add(connection, place | game)
    return await current(connection, visitor)


async def current(connection: AsyncConnection, visitor: Visitor, game_id: str = "") -> SharedBoard:
    board = await _load(connection, visitor)
    if not board or not _alive(board, visitor) or game_id not in ("", board.game.key):
        raise NoBoard
    return board


async def tap(connection: AsyncConnection, visitor: Visitor, game_id: str, key: str) -> Turn:
    """`key` is a peg's digit, "delete" or "check"."""
    board = await current(connection, visitor, game_id)
    variant, who = board.game.variant, visitor.request.who
    if board.game.over:
        return Turn(board, no_move=NoMove.OVER)
    await together.touch(connection, game_id, visitor.now)
    row = await together.row_of(connection, game_id, who)
    full = len(row) == variant.length
    if key == "check":
        return (
            await _guess(connection, visitor, board, row)
            if full
            else Turn(board, row, no_move=NoMove.UNFILLED)
        )
    if key != "delete" and key not in variant.digits:
        raise Gone
    if key != "delete" and full:
        return Turn(board, row, no_move=NoMove.FULL)
    row = row[:-1] if key == "delete" else row + key
    await together.put_row(connection, game_id, who, row)
    return Turn(board, row)


async def guess_typed(
    connection: AsyncConnection, visitor: Visitor, text: str, game_id: str
) -> Turn:
    board = await current(connection, visitor, game_id)
    if board.game.over:
        return Turn(board, no_move=NoMove.OVER)
    request, variant = visitor.request, board.game.variant
    guess = read(variant, text, maybe_chatter=not request.command)
    if has_counts(variant, text):
        await together.put_row(connection, board.game.key, request.who, guess)
        return Turn(board, guess, no_move=NoMove.TYPED)
    if not request.command and in_doubt(request, variant, text):
        raise SmallTalk
    turn = await _guess(connection, visitor, board, guess)
    if turn.guessed:
        await together.touch(connection, board.game.key, visitor.now)
    return turn


async def _guess(
    connection: AsyncConnection, visitor: Visitor, board: SharedBoard, guess: Code
) -> Turn:
    game, who, name = board.game, visitor.request.who, clean(visitor.request.name)
    await together.put_row(connection, game.key, who, "")
    if guess in game.guesses:
        return Turn(board, no_move=NoMove.REPEATED)
    made = {"game_id": game.key, "turn": game.turn, "guess": guess, "who": who, "name": name}
    await together.add_guess(connection, made)
    return Turn(SharedBoard(game.guessing(guess, visitor.now), (*board.names, name)), guessed=True)


def _alive(board: SharedBoard, visitor: Visitor) -> bool:
    return visitor.now - board.game.touched_at < SHARED_BOARD_TTL


async def _load(connection: AsyncConnection, visitor: Visitor) -> SharedBoard | None:
    row = await together.lock(connection, visitor.request.platform, *visitor.room)
    if not row:
        return None
    variant, made = VARIANTS[row.variant], await together.guesses(connection, row.id)
    game = Game(row.id, variant, row.code, Row.blank(variant.length), row.touched_at)
    for guess in made:
        game = game.guessing(guess.guess, row.touched_at)
    return SharedBoard(game, tuple(guess.name for guess in made))
