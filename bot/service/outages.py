"""Use cases: noticing that the bot was down, and keeping that from costing anyone a streak."""

from collections.abc import Collection

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.engine.days import HOUR, Day, Moment, local_day
from storage import chats, install

LONG_GAP = 6 * HOUR


async def excused_days(connection: AsyncConnection) -> frozenset[Day]:
    return frozenset(await install.get(connection, "excused_days") or ())


async def excuse(connection: AsyncConnection, days: Collection[Day], undo: bool = False) -> None:
    before = set(await install.setdefault(connection, "excused_days", []))
    await install.put(
        connection, "excused_days", sorted(before - {*days} if undo else before | {*days})
    )
    outdated = [
        chat_id
        for chat_id, streaks in await chats.all_streaks(connection)
        if any(known_on >= min(days) for known_on, _ in streaks.values())
    ]
    await chats.put_streaks(connection, {chat_id: {} for chat_id in outdated})


async def note_alive(connection: AsyncConnection, now: Moment) -> None:
    await install.put(connection, "alive_at", now)


async def missed_days(connection: AsyncConnection, zone: str, now: Moment) -> list[Day]:
    """The dates that ended during a long gap just before now, and are not excused yet."""
    alive_at = await install.get(connection, "alive_at") or now
    if now - alive_at < LONG_GAP:
        return []
    days = range(max(1, local_day(alive_at, zone)), local_day(now, zone))
    return sorted(set(days) - await excused_days(connection))
