"""Use cases: a challenge, played by someone with no account.

A guest is no player. They are one row under their challenge, from their first guess, so nothing
that reads players can count them, and nothing here can reach a daily's code.
"""

import hashlib
from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.engine.days import Calendar, Moment
from bot.engine.games import CHALLENGE, Game, Key
from bot.engine.rows import Row
from bot.engine.variants import VARIANTS, Code
from bot.service.challenges import still_open
from bot.service.core.boards import Board
from bot.service.core.players import Player
from bot.service.core.state import Refusal
from bot.service.core.visible import Note, Standing
from bot.service.play import StaleButton
from storage import challenges, guests

MOST_GUESTS = 1000  # of one challenge
_NOBODY = Player(0, Calendar("UTC"))  # a board's settings, all at their defaults


class ChallengeFull(Refusal):
    pass


class Guest(NamedTuple):
    challenge_id: str
    secret: str  # made by their browser for the first guess, and empty until then

    @property
    def key(self) -> Key:
        return CHALLENGE + self.challenge_id

    @property
    def digest(self) -> str:
        """Differs for each challenge, so the database does not show who played several."""
        return hashlib.sha256(f"{self.challenge_id}:{self.secret}".encode()).hexdigest()


class GuestBoard(NamedTuple):
    setter: str
    board: Board
    begun_at: Moment


async def board_of(connection: AsyncConnection, guest: Guest, now: Moment) -> GuestBoard:
    challenge = still_open(await challenges.get(connection, guest.challenge_id), now)
    saved = await guests.get(connection, challenge.id, guest.digest)
    if not saved and (await guests.tally(connection, challenge.id))[0] >= MOST_GUESTS:
        raise ChallengeFull
    variant = VARIANTS[challenge.variant]
    game = Game(guest.key, variant, challenge.code, Row.blank(variant.length), now)
    for code in saved.guesses.split() if saved else ():
        game = game.guessing(code, now)
    board = Board(game, _NOBODY, now, Standing.UNDATED)
    return GuestBoard(challenge.name, board, saved.begun_at if saved else now)


def without_a_turn(shown: GuestBoard, turn: int, code: Code) -> GuestBoard | None:
    """The answer to a row that is not to be played. None for one that is."""
    game = shown.board.game
    if len(code) != game.variant.length or code.strip(game.variant.digits):
        raise StaleButton
    if game.guesses[turn : turn + 1] == (code,):  # sent again, since its answer was lost
        return shown
    if game.over:
        note = Note.OVER
    elif turn != game.turn:
        note = Note.STALE
    elif code in game.guesses:
        note = Note.REPEATED
    else:
        return None
    return shown._replace(board=shown.board._replace(note=note))


async def guess(
    connection: AsyncConnection, guest: Guest, turn: int, code: Code, now: Moment
) -> GuestBoard:
    await guests.lock_challenge(connection, guest.challenge_id)
    shown = await board_of(connection, guest, now)
    if unplayed := without_a_turn(shown, turn, code):
        return unplayed
    game = shown.board.game.guessing(code, now)
    whose = {"challenge_id": guest.challenge_id, "digest": guest.digest}
    played = {"guesses": " ".join(game.guesses), "begun_at": shown.begun_at}
    await guests.save(connection, {**whose, **played})
    return shown._replace(board=shown.board._replace(game=game))
