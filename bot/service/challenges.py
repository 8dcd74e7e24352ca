"""Use cases: a code that one player sets and friends crack.

The setter's row is a game of its own, a draft, so that the usual keypad and reader fill it.
"""

import secrets
from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.engine.days import DAY, Day, Moment, local_day
from bot.engine.games import CHALLENGE, DRAFT, Game, Key
from bot.engine.rows import Row
from bot.engine.variants import VARIANTS, Code, Variant
from bot.service import dealing, play, typed
from bot.service.core.boards import Board
from bot.service.core.mapping import game_from
from bot.service.core.players import Style
from bot.service.core.state import Refusal, State
from bot.service.guesses import TypedMessage
from bot.spans import clean
from storage import challenges, guests
from storage.statements import StoredRow

CHALLENGE_TTL = 30 * DAY
PAGE = 10
FRIENDS_LISTED = 20
ID_LETTERS = "DFHJKMNQSTVWXZ"  # no digit and no peg's initial, so an id is never read as a code
ID_LENGTH = 9


class NoSuchChallenge(Refusal):
    pass


class Challenge(NamedTuple):
    """All but its code."""

    id: str
    player_id: int
    name: str
    variant: str
    dealt: bool  # at random, so that its setter can play it too
    made_at: Moment
    language: str | None  # of its invitation


class Attempt(NamedTuple):
    name: str
    turn: int
    over: bool
    won: bool
    guest: bool = False


class Progress(NamedTuple):
    challenge: Challenge
    friends: list[Attempt]  # the first few
    begun: int
    solved: int


class Listed(NamedTuple):
    challenge: Challenge
    day: Day  # on which it was set, in its setter's zone
    begun: int
    solved: int


class OwnPage(NamedTuple):
    listed: list[Listed]
    number: int  # from 0
    total: int

    @property
    def skipped(self) -> int:
        return self.number * PAGE


def new_id() -> str:
    while True:
        letters = "".join(secrets.choice(ID_LETTERS) for _ in range(ID_LENGTH))
        if is_varied(letters):
            return letters


def is_varied(letters: str) -> bool:
    """This tells an id from laughter, such as "kkkkkkkkk" or "wkwkwkwkw"."""
    return len(set(letters.upper())) > 3


def draft(state: State, challenge_id: str, variant: Variant) -> Board:
    return play.show(state, _blank(state, DRAFT + challenge_id, variant, ""))


def set_typed(
    state: State, challenge_id: str, variant: Variant, code: TypedMessage | None
) -> Board:
    """With no code, a random one."""
    game = _blank(state, DRAFT + challenge_id, variant, "")
    return typed.enter(state, game, code) if code else _deal(state, game)


def set_random(state: State, key: Key) -> Board:
    game = play.own_game(state, key)
    if not game.draft:
        raise play.StaleButton
    return play.show(state, game) if game.over else _deal(state, game)


def accept(state: State, challenge_id: str) -> Board | None:
    """A friend's one attempt. None for whoever chose the code."""
    state.visit()
    if game := state.game(CHALLENGE + challenge_id):
        return play.show(state, game)
    challenge = find(state, challenge_id)
    if challenge.player_id == state.player.id and not challenge.dealt:
        return None
    state.then(
        challenges.add_play, challenge_id, state.player.id, clean(state.request.name), state.now
    )
    variant = VARIANTS[challenge.variant]
    return play.show(
        state, _blank(state, CHALLENGE + challenge_id, variant, _code(state, challenge_id))
    )


def unstored_board(state: State, key: Key) -> Board | None:
    """The board that a challenge's link opens on the page. None if the player has begun it."""
    if not key.startswith(CHALLENGE) or state.game(key):
        return None
    return accept(state, key.removeprefix(CHALLENGE))


def submit_row(
    state: State, key: Key, turn: int, code: Code, in_time: bool, insisting: bool
) -> Board:
    """A row from the page, which also begins an attempt that a link has only shown."""
    unstored_board(state, key)
    return play.submit_row(state, key, turn, code, in_time, insisting)


def progress(state: State, challenge_id: str) -> Progress:
    challenge = find(state, challenge_id)
    if challenge.player_id != state.player.id:
        raise play.StaleButton
    tally = state.look_up(_tally, challenge_id)
    return Progress(challenge, state.look_up(_friends, challenge_id), *tally)


def own_code(state: State, challenge_id: str) -> tuple[Variant, Code, Style]:
    challenge = find(state, challenge_id)
    if challenge.player_id != state.player.id or challenge.dealt:
        raise play.StaleButton
    return VARIANTS[challenge.variant], _code(state, challenge_id), state.player.style


def find(state: State, challenge_id: str) -> Challenge:
    return _challenge_from(still_open(state.look_up(challenges.get, challenge_id), state.arrived))


def still_open(row: StoredRow | None, now: Moment) -> StoredRow:
    if not row or now - row.made_at >= CHALLENGE_TTL:
        raise NoSuchChallenge
    return row


async def invitation(
    connection: AsyncConnection, challenge_id: str, now: Moment
) -> tuple[Challenge, int]:
    """With the number of players and guests who have cracked it."""
    row = await challenges.get(connection, challenge_id)
    _, cracked = await _tally(connection, challenge_id)
    return _challenge_from(still_open(row, now)), cracked


def setter(state: State, challenge_id: str) -> str:
    """Their name, unless they are the one who asks."""
    challenge = find(state, challenge_id)
    return "" if challenge.player_id == state.player.id else challenge.name


def count_own(state: State) -> int:
    return state.look_up(challenges.count_set_by, state.player.id, state.arrived - CHALLENGE_TTL)


def own(state: State, page: int = 0) -> OwnPage:
    """A page of the player's open challenges, or the last page if there are no longer so many."""
    total = count_own(state)
    page = min(page, max(total - 1, 0) // PAGE)
    after, zone = state.arrived - CHALLENGE_TTL, state.player.calendar.zone
    return OwnPage(state.look_up(_listed, state.player.id, after, page, zone), page, total)


async def _listed(
    connection: AsyncConnection, player_id: int, after: Moment, page: int, zone: str
) -> list[Listed]:
    return [
        Listed(
            _challenge_from(row),
            local_day(row.made_at, zone),
            *await _tally(connection, row.id),
        )
        for row in await challenges.set_by(connection, player_id, after, page * PAGE, PAGE)
    ]


def _challenge_from(row: StoredRow) -> Challenge:
    return Challenge(
        row.id, row.player_id, row.name, row.variant, row.dealt, row.made_at, row.language
    )


def _code(state: State, challenge_id: str) -> Code:
    if not (row := state.look_up(challenges.get, challenge_id)):
        raise NoSuchChallenge
    return str(row.code)


def _deal(state: State, game: Game) -> Board:
    code = dealing.deal(dealing.live_now(state), game.variant)
    return play.issue(state, game, code, dealt=True)


def _blank(state: State, key: Key, variant: Variant, code: Code) -> Game:
    return Game(key, variant, code, Row.blank(variant.length), state.now)


async def _tally(connection: AsyncConnection, challenge_id: str) -> tuple[int, int]:
    """How many began it and how many cracked it, players and guests together."""
    begun, cracked = await challenges.tally(connection, challenge_id, CHALLENGE + challenge_id)
    guests_begun, guests_cracked = await guests.tally(connection, challenge_id)
    return begun + guests_begun, cracked + guests_cracked


async def _friends(connection: AsyncConnection, challenge_id: str) -> list[Attempt]:
    """Players come first, so that no crowd of guests can hide a name."""
    rows = await challenges.first_plays(
        connection, challenge_id, CHALLENGE + challenge_id, FRIENDS_LISTED
    )
    games = [(row.name, game_from(row)) for row in rows]
    named = [Attempt(name, game.turn, game.over, game.won) for name, game in games]
    unnamed = await guests.first(connection, challenge_id, FRIENDS_LISTED - len(named))
    return [*named, *map(_guests_attempt, unnamed)]


def _guests_attempt(row: StoredRow) -> Attempt:
    guesses = row.guesses.split()
    turn, won = len(guesses), row.code in guesses
    return Attempt("", turn, won or turn == VARIANTS[row.variant].turns, won, guest=True)
