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
from bot.service.install import Install
from bot.service.play import Gone
from bot.service.state import Refusal
from bot.service.typed import SmallTalk, in_doubt, read
from bot.spans import clean
from storage import group_games

LIFE = DAY  # after its last use
USUAL = VARIANTS["classic"]


class NoBoard(Refusal):
    """The room has no board that is still being played."""


class Passed(Enum):
    """Why the board did not move."""

    UNFILLED = auto()
    FULL = auto()
    REPEATED = auto()
    OVER = auto()
    TYPED = auto()  # counts wait in the player's row


class Table(NamedTuple):
    """The game's key is its id."""

    game: Game
    names: tuple[str, ...]  # of whoever made each guess


class Turn(NamedTuple):
    table: Table
    row: str = ""  # the pegs that this player has placed
    guessed: bool = False
    passed: Passed | None = None


class Seat(NamedTuple):
    """One person at a room's board."""

    request: Request
    room: Room
    now: Moment


async def open_board(
    connection: AsyncConnection, seat: Seat, variant: Variant | None, install: Install
) -> Table:
    """The board that is being played or, if there is none or it is untouched, a new one."""
    table = await _load(connection, seat)
    if table:
        wanted = table.game.guesses or variant in (None, table.game.variant)
        if wanted and _alive(table, seat) and not table.game.over:
            await group_games.touch(connection, table.game.key, seat.now)
            return table
        await group_games.remove(connection, table.game.key)
    variant = variant or USUAL
    code = dealing.deal(await dealing.live_codes(connection, install, seat.now), variant)
    place = {
        "platform": seat.request.platform,
        "chat": seat.room.chat,
        "channel": seat.room.channel,
    }
    game = {
        "id": secrets.token_hex(5),
        "variant": variant.key,
        "code": code,
        "touched_at": seat.now,
    }
    await group_games.add(connection, place | game)
    return await current(connection, seat)


async def current(connection: AsyncConnection, seat: Seat, game_id: str = "") -> Table:
    table = await _load(connection, seat)
    if not table or not _alive(table, seat) or game_id not in ("", table.game.key):
        raise NoBoard
    return table


async def tap(connection: AsyncConnection, seat: Seat, game_id: str, key: str) -> Turn:
    """`key` is a peg's digit, "delete" or "check"."""
    table = await current(connection, seat, game_id)
    variant, who = table.game.variant, seat.request.who
    if table.game.over:
        return Turn(table, passed=Passed.OVER)
    await group_games.touch(connection, game_id, seat.now)
    row = await group_games.row_of(connection, game_id, who)
    full = len(row) == variant.length
    if key == "check":
        return (
            await _guess(connection, seat, table, row)
            if full
            else Turn(table, row, passed=Passed.UNFILLED)
        )
    if key != "delete" and key not in variant.digits:
        raise Gone
    if key != "delete" and full:
        return Turn(table, row, passed=Passed.FULL)
    row = row[:-1] if key == "delete" else row + key
    await group_games.put_row(connection, game_id, who, row)
    return Turn(table, row)


async def guess_typed(connection: AsyncConnection, seat: Seat, text: str, game_id: str) -> Turn:
    table = await current(connection, seat, game_id)
    if table.game.over:
        return Turn(table, passed=Passed.OVER)
    request, variant = seat.request, table.game.variant
    guess = read(variant, text, maybe_chatter=not request.command)
    if has_counts(variant, text):
        await group_games.put_row(connection, table.game.key, request.who, guess)
        return Turn(table, guess, passed=Passed.TYPED)
    if not request.command and in_doubt(request, variant, text):
        raise SmallTalk
    turn = await _guess(connection, seat, table, guess)
    if turn.guessed:
        await group_games.touch(connection, table.game.key, seat.now)
    return turn


async def _guess(connection: AsyncConnection, seat: Seat, table: Table, guess: Code) -> Turn:
    game, who, name = table.game, seat.request.who, clean(seat.request.name)
    await group_games.put_row(connection, game.key, who, "")
    if guess in game.guesses:
        return Turn(table, passed=Passed.REPEATED)
    made = {"game_id": game.key, "turn": game.turn, "guess": guess, "who": who, "name": name}
    await group_games.add_guess(connection, made)
    return Turn(Table(game.guessing(guess, seat.now), (*table.names, name)), guessed=True)


def _alive(table: Table, seat: Seat) -> bool:
    return seat.now - table.game.touched_at < LIFE


async def _load(connection: AsyncConnection, seat: Seat) -> Table | None:
    row = await group_games.lock(connection, seat.request.platform, *seat.room)
    if not row:
        return None
    variant, made = VARIANTS[row.variant], await group_games.guesses(connection, row.id)
    game = Game(row.id, variant, row.code, Row.blank(variant.length), row.touched_at)
    for guess in made:
        game = game.guessing(guess.guess, row.touched_at)
    return Table(game, tuple(guess.name for guess in made))
