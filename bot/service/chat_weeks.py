"""What a chat learns of its weeks. Many chats are read at once.

It reads no game: only who played, and the solves that recaps have told. So nobody who subtracts
those recaps from a week is left with anything that a day hid.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.engine.days import Day, Moment, local_day
from bot.engine.weeks import days_of, week_of
from bot.service.core.players import Chat
from storage import attendance

WEEKS_FOR_ADMINS = 4


class Turnouts(NamedTuple):
    """How many played any daily on each day of some weeks."""

    first: Day
    players: Sequence[int]

    @property
    def weeks(self) -> list[Sequence[int]]:
        return [self.players[start : start + 7] for start in range(0, len(self.players), 7)]


class LastWeek(NamedTuple):
    days: Turnouts
    people: int  # each counted once
    solves: int  # as told, so there may have been more


def opens_a_week(day: Day) -> bool:
    return day == days_of(week_of(day)).start


async def last_weeks(
    connection: AsyncConnection, ids: Collection[str], today: Day
) -> dict[str, LastWeek]:
    """For those of the chats in which someone played."""
    days = days_of(week_of(today) - 1)
    players: dict[str, list[int]] = defaultdict(lambda: [0] * len(days))
    solves: Counter[str] = Counter()
    for row in await attendance.on_days(connection, ids, days):
        players[row.chat_id][row.day - days.start] = row.players
        solves[row.chat_id] += sum(map(sum, row.solves.values()))
    people = await attendance.count_people(connection, players, days)
    return {
        chat_id: LastWeek(Turnouts(days.start, players[chat_id]), count, solves[chat_id])
        for chat_id, count in people.items()
    }


async def lately(connection: AsyncConnection, chat: Chat, usual_zone: str, now: Moment) -> Turnouts:
    """The weeks that end today."""
    end = local_day(now, chat.zone or usual_zone) + 1
    days = range(end - 7 * WEEKS_FOR_ADMINS, end)
    found = {row.day: row.players for row in await attendance.on_days(connection, [chat.id], days)}
    return Turnouts(days.start, [found.get(day, 0) for day in days])
