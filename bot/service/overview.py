"""Use cases that only look: today at a glance, statistics, results to share."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.engine.days import DAY, Day, Moment, is_recent
from bot.engine.games import Game, Key, daily_key
from bot.engine.streaks import Record, Streak
from bot.engine.variants import DAILIES, Variant
from bot.service.boards import Board, board_of
from bot.service.outages import excused_days
from bot.service.play import Gone
from bot.service.players import Player
from bot.service.state import Refusal, State
from bot.service.stored import chat_from, game_from
from storage import chats, games

# After its last touch. An older daily is still in the archive.
DAILY_LISTED_FOR, GAME_LISTED_FOR = 7 * DAY, 30 * DAY


class NothingFinished(Refusal):
    pass


class Daily(NamedTuple):
    variant: Variant
    game: Game | None  # today's
    record: Record
    streak: Streak
    open_since: Day
    excused: Collection[Day]


class Overview(NamedTuple):
    player: Player
    now: Moment
    today: Day
    dailies: list[Daily]


class Menu(NamedTuple):
    today: Overview
    others: list[Game]  # unfinished


def overview(state: State) -> Overview:
    room, platform = state.request.room, state.request.platform
    player, now = state.player, state.arrived
    if room and not player.home and (chat := state.look_up(chats.find, platform, room.chat)):
        player = state.at_home_in(chat_from(chat))  # the date that they get once they play here
    outages = state.look_up(excused_days)
    today = player.calendar.today(now)
    dailies = [
        Daily(
            variant,
            state.game(daily_key(variant, today)),
            player.record(variant).until(today),
            player.streak(variant, now, outages),
            player.open_since(variant, now),
            outages.union(player.calendar.excused),
        )
        for variant in DAILIES
    ]
    return Overview(player, now, today, dailies)


def menu(state: State) -> Menu:
    today = overview(state)
    others = [
        game
        for game in open_games(state)
        if game.day is None
        or (game.day < today.today and is_recent(game.touched_at, today.now, DAILY_LISTED_FOR))
    ]
    return Menu(today, others)


def open_games(state: State) -> list[Game]:
    """Latest first. A daily that was only looked at is not among them."""
    stored = state.look_up(_unfinished, state.player.id, state.arrived - GAME_LISTED_FOR)
    latest = {game.key: game for game in (*stored, *state.known_games())}.values()
    begun = [
        game
        for game in latest
        if not (game.over or game.draft) and (game.guesses or game.day is None)
    ]
    return sorted(begun, key=lambda game: -game.touched_at)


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


async def _unfinished(connection: AsyncConnection, player_id: int, since: Moment) -> list[Game]:
    return [game_from(row) for row in await games.unfinished(connection, player_id, since)]
