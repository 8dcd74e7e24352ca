"""Counting a player in their chats, once for each day on which they play a daily."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.engine.days import Day, Moment
from bot.engine.games import Game
from bot.engine.streaks import UNPLAYED
from bot.service.core.players import Player
from storage import attendance

_AHEAD = 2  # days by which a date that was played can lie after a player's today


class Change(NamedTuple):
    """What one transaction did to a player."""

    before: Player | None
    after: Player
    games: Collection[Game]
    new_chats: Collection[str]

    def first_played(self) -> set[Day]:
        days = [game.day for game in self.games if game.day is not None]
        return _played(self.after, days) - _played(self.before, days)


async def note_attendance(
    connection: AsyncConnection, changes: Sequence[Change], now: Moment
) -> None:
    news = {c.after.id: c for c in changes if c.new_chats or c.first_played()}
    if not news:
        return
    more: Counter[tuple[str, Day]] = Counter()
    recent = []
    for member in await attendance.memberships(connection, news):
        change = news[member.player_id]
        player, joins = change.after, member.chat_id in change.new_chats
        days = _played_since(player, member.since) if joins else change.first_played()
        more.update((member.chat_id, day) for day in days if day >= member.since)
        # Not from their last date, which a wrong clock may have put far ahead.
        end = player.calendar.today(now) + _AHEAD + 1
        if lately := _played(player, range(max(member.since, end - attendance.RECENT_DAYS), end)):
            recent.append(attendance.recent_days(member.chat_id, player.id, lately))
    await attendance.set_recent_days(connection, recent)
    await attendance.add_players(connection, more)


def _played(player: Player | None, days: Iterable[Day]) -> set[Day]:
    records = player.records.values() if player else ()
    return {day for day in days for record in records if record.on(day) != UNPLAYED}


def _played_since(player: Player, since: Day) -> set[Day]:
    end = max((r.first + len(r.outcomes) for r in player.records.values()), default=since)
    return _played(player, range(since, end))
