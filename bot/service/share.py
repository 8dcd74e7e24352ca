"""Use cases: finished games, to share or to review."""

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.engine.days import DAY, Moment
from bot.engine.games import Game, Key, daily_key
from bot.engine.variants import DAILIES
from bot.service.core.boards import Board, board_of
from bot.service.core.mapping import game_from
from bot.service.core.state import Refusal, State
from bot.service.play import Gone
from storage import games


class NothingFinished(Refusal):
    pass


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


def finished(state: State, key: Key) -> Board:
    game = state.game(key)
    if not (game and game.over) or game.draft:
        raise Gone
    return board_of(state, game)


async def _last_finished(connection: AsyncConnection, player_id: int, now: Moment) -> Game | None:
    row = await games.last_finished(connection, player_id, before=now + DAY)
    return game_from(row) if row else None
