"""Use cases that only look: today at a glance, statistics, results to share."""

from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.engine.days import Day, Moment
from bot.engine.games import Game, Key, daily_key
from bot.engine.streaks import UNFINISHED, Record, Streak
from bot.engine.variants import DAILIES, Variant
from bot.service.boards import Board, Standing, board_of, standing
from bot.service.play import Gone
from bot.service.players import Player
from bot.service.state import Refusal, State
from bot.service.stored import chat_from, game_from
from storage import chats, games


class NothingFinished(Refusal):
    pass


class Daily(NamedTuple):
    variant: Variant
    game: Game | None  # today's
    record: Record
    streak: Streak


class Overview(NamedTuple):
    player: Player
    now: Moment
    today: Day
    dailies: list[Daily]
    in_grace: list[Game]


def overview(state: State) -> Overview:
    room, platform = state.request.room, state.request.platform
    if room and not state.player.home and (chat := state.look_up(chats.find, platform, room.chat)):
        state.join(chat_from(chat))  # show the date that they will have once they play here
    player, now = state.player, state.arrived
    today = player.calendar.today(now)
    dailies = [
        Daily(v, state.game(daily_key(v, today)), player.record(v), state.streak(v))
        for v in DAILIES
    ]
    left_over = [
        state.game(daily_key(daily.variant, today - 1))
        for daily in dailies
        if daily.record.on(today - 1) == UNFINISHED
    ]
    in_grace = [g for g in left_over if g and standing(state, g, now) is Standing.GRACE]
    return Overview(player, now, today, dailies, in_grace)


def results_to_share(state: State) -> list[Board]:
    """Today's finished dailies, or else the last finished game."""
    today = [state.game(daily_key(variant, state.today)) for variant in DAILIES]
    finished = [game for game in today if game and game.over]
    return [board_of(state, game) for game in finished] or [last_finished(state)]


def last_finished(state: State) -> Board:
    game = state.look_up(_last_finished, state.player.id)
    if not game:
        raise NothingFinished
    return board_of(state, game)


def finished(state: State, key: Key) -> Board:
    game = state.game(key)
    if not (game and game.over):
        raise Gone
    return board_of(state, game)


async def _last_finished(connection: AsyncConnection, player_id: int) -> Game | None:
    row = await games.last_finished(connection, player_id)
    return game_from(row) if row else None
