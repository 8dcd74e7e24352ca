"""Use cases: today at a glance, and the unfinished games."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.engine.days import DAY, Day, Moment, is_recent
from bot.engine.games import Game, daily_key
from bot.engine.streaks import Record, Streak
from bot.engine.variants import DAILIES, Variant
from bot.engine.visible import VisibleGame
from bot.engine.weeks import week_of, weekly_key
from bot.service.core.mapping import chat_from, game_from
from bot.service.core.outages import load_outages
from bot.service.core.players import Player
from bot.service.core.state import State
from storage import chats, games

# After its last touch. An older daily is still in the archive.
DAILY_LISTED_FOR, GAME_LISTED_FOR = 7 * DAY, 30 * DAY


class Daily(NamedTuple):
    variant: Variant
    game: VisibleGame | None  # today's
    record: Record
    streak: Streak
    open_since: Day
    spared: Collection[Day]  # excused or pardoned


class Overview(NamedTuple):
    player: Player
    now: Moment
    today: Day
    dailies: list[Daily]


class Menu(NamedTuple):
    today: Overview
    others: list[VisibleGame]  # unfinished
    weekly: VisibleGame | None  # this week's

    @property
    def in_grace(self) -> list[VisibleGame]:
        """Yesterday's dailies that can still be solved in time."""
        puzzles = [(daily.variant, daily.open_since) for daily in self.today.dailies]
        return [game for game in self.others if (game.variant, game.day) in puzzles]


def overview(state: State) -> Overview:
    room, platform = state.request.room, state.request.platform
    player, now = state.player, state.arrived
    if room and not player.home and (chat := state.look_up(chats.find, platform, room.chat)):
        player = state.at_home_in(chat_from(chat))  # the date that they get once they play here
    pardoned = state.look_up(load_outages).pardoned
    today = player.calendar.today(now)
    dailies = [
        Daily(
            variant,
            game.visible() if (game := state.game(daily_key(variant, today))) else None,
            player.record(variant).until(today),
            player.streak(variant, now, pardoned),
            player.open_since(variant, now),
            pardoned.union(player.excused),
        )
        for variant in DAILIES
    ]
    return Overview(player, now, today, dailies)


def menu(state: State) -> Menu:
    today = overview(state)
    others = [
        game.visible()
        for game in open_games(state)
        if not game.dates
        or (
            game.dates[-1] < today.today
            and is_recent(state.player.last_saw(game), today.now, DAILY_LISTED_FOR)
        )
    ]
    weekly = state.game(weekly_key(week_of(today.today)))
    return Menu(today, others, weekly.visible() if weekly else None)


def open_games(state: State) -> list[Game]:
    """Latest first. A puzzle that was only looked at is not among them."""
    stored = state.look_up(_unfinished, state.player.id, state.arrived - GAME_LISTED_FOR)
    latest = {game.key: game for game in (*stored, *state.known_games())}.values()
    begun = [
        game
        for game in latest
        if not (game.over or game.draft) and (game.guesses or not game.dates)
    ]
    return sorted(begun, key=lambda game: -state.player.last_saw(game))


async def _unfinished(connection: AsyncConnection, player_id: int, since: Moment) -> list[Game]:
    return [game_from(row) for row in await games.unfinished(connection, player_id, since)]
