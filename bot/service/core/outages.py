"""Use cases: noticing that the bot was down, and keeping that from costing anyone a streak."""

from collections.abc import Collection

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.engine.days import DAY, HOUR, Day, Moment, local_day
from storage import chats, install

LONG_GAP, PLATFORM_GAP = 6 * HOUR, HOUR
_OUTAGE_DAYS = "excused_days"  # as `cluepeg excuse` has always stored them
DOUBTFUL_JUMP, DOUBTED_FOR = 45 * DAY, 7 * DAY


async def outage_days(connection: AsyncConnection) -> frozenset[Day]:
    """The operator has pardoned these for everyone: even a loss on one breaks no streak."""
    return frozenset(await install.get(connection, _OUTAGE_DAYS) or ())


async def mark_outage(
    connection: AsyncConnection, days: Collection[Day], undo: bool = False
) -> None:
    before = set(await install.setdefault(connection, _OUTAGE_DAYS, []))
    await install.put(
        connection, _OUTAGE_DAYS, sorted(before - {*days} if undo else before | {*days})
    )
    outdated = [
        chat.id
        for chat in await chats.all_streaks(connection)
        if any(known_on >= min(days) for known_on, _ in chat.streaks.values())
    ]
    await chats.put_streaks(connection, {chat_id: {} for chat_id in outdated})


async def note_alive(connection: AsyncConnection, now: Moment) -> None:
    alive_at = await install.get(connection, "alive_at") or now
    if abs(now - alive_at) > DOUBTFUL_JUMP:
        doubt = await install.get(connection, "clock_jump")
        put_right = doubt and abs(now - doubt["from"]) <= DOUBTFUL_JUMP
        await install.put(
            connection, "clock_jump", {} if put_right else {"from": alive_at, "to": now}
        )
    await install.put(connection, "alive_at", now)


async def clock_in_doubt(connection: AsyncConnection, now: Moment) -> bool:
    """After a long jump nothing old is deleted for a while, since the date may be wrong."""
    jump = await install.get(connection, "clock_jump")
    return bool(jump) and abs(now - jump["to"]) < DOUBTED_FOR


async def missed_days(connection: AsyncConnection, zone: str, now: Moment) -> list[Day]:
    """The dates that ended during a long gap just before now, and are not marked yet."""
    alive_at = await install.get(connection, "alive_at") or now
    if alive_at > now and (jump := await install.get(connection, "clock_jump")):
        alive_at = jump["from"]  # since then it has served the wrong dates
    return await _ended_since(connection, alive_at, zone, now, LONG_GAP)


async def note_reachable(
    connection: AsyncConnection, platform: str, zone: str, now: Moment
) -> list[Day]:
    """Return the dates that ended while the platform was out of reach."""
    last = await install.get(connection, f"reached_{platform}_at") or now
    await install.put(connection, f"reached_{platform}_at", now)
    return await _ended_since(connection, last, zone, now, PLATFORM_GAP)


async def _ended_since(
    connection: AsyncConnection, since: Moment, zone: str, now: Moment, least_gap: float
) -> list[Day]:
    if now - since < least_gap:
        return []
    days = range(max(1, local_day(since, zone)), local_day(now, zone))
    return sorted(set(days) - await outage_days(connection))
