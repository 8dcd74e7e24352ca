"""Use cases: finished games, to share or to review."""

from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.chat import Room, fingerprint
from bot.engine.days import DAY, Moment
from bot.engine.drills import Drill, Mode
from bot.engine.games import CHALLENGE, PRACTICE, TUTORIAL, Game, Key, daily_key
from bot.engine.variants import DAILIES, Variant
from bot.service.core.boards import Board, board_of
from bot.service.core.mapping import game_from
from bot.service.core.state import Refusal, State
from bot.service.play import StaleButton
from storage import games, share


class NothingFinished(Refusal):
    pass


class AlreadyShared(Refusal):
    pass


class Claim(NamedTuple):
    player_id: int
    place: str
    boards: list[Board]

    @property
    def keys(self) -> list[Key]:
        return [board.game.key for board in self.boards]


def to_share(state: State, key: Key) -> list[Board]:
    return [finished(state, key)] if key else results_to_share(state)


def claim(state: State, key: Key, room: Room) -> Claim:
    """The results that have not been posted in this room yet."""
    place = fingerprint(state.request.platform, f"{room.chat}/{room.channel}")
    boards, posted = to_share(state, key), state.look_up(share.posted, state.player.id, place)
    new = Claim(state.player.id, place, [board for board in boards if board.game.key not in posted])
    if not new.boards:
        raise AlreadyShared
    state.then(share.add, new.player_id, place, new.keys, state.arrived)
    return new


async def release(connection: AsyncConnection, claimed: Claim) -> None:
    await share.remove(connection, claimed.player_id, claimed.place, claimed.keys)


def results_to_share(state: State) -> list[Board]:
    """Today's finished dailies, or else the last finished game."""
    today = [state.game(daily_key(variant, state.today)) for variant in DAILIES]
    finished = [game for game in today if game and game.over]
    return [board_of(state, game) for game in finished] or [last_finished(state)]


def last_finished(state: State) -> Board:
    game = state.look_up(_last_finished, state.player.id, state.arrived)
    if not game:
        raise NothingFinished
    return board_of(state, game)


def last_finished_in(state: State, mode: Mode) -> Board | None:
    """A daily's name means a daily, and means today's once that is begun."""
    if isinstance(mode, Variant) and mode in DAILIES:
        today = state.game(daily_key(mode, state.today))
        if today and today.guesses:
            return board_of(state, today) if today.over else None
    game = state.look_up(_last_finished, state.player.id, state.arrived, mode)
    return board_of(state, game) if game else None


def finished(state: State, key: Key) -> Board:
    game = state.game(key)
    if not (game and game.over) or game.draft:
        raise StaleButton
    return board_of(state, game)


async def _last_finished(
    connection: AsyncConnection, player_id: int, now: Moment, mode: Mode | None = None
) -> Game | None:
    row = await games.last_finished(connection, player_id, now + DAY, _kind(mode) if mode else None)
    return game_from(row) if row else None


def _kind(mode: Mode) -> games.Kind:
    if isinstance(mode, Variant):
        return games.Kind(mode.key, [f"{mode.key}."] if mode in DAILIES else [PRACTICE, CHALLENGE])
    if isinstance(mode, Drill):
        return games.Kind(mode.variant.key, [PRACTICE], drill=True)
    return games.Kind(mode.variant.key, [TUTORIAL])
