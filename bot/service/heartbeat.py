"""Use case: noting that a platform's players can reach the bot. Outages are the gaps in that."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.engine.days import DAY, Day, Moment
from bot.engine.uptime import LONGEST_SILENCE, Gap, Uptime, common, excused_days
from bot.service.core.outages import UPTIMES, load_outages
from storage import install

_EVERY_ZONE = [
    *(f"UTC{hours:+03}:00" for hours in range(-12, 15)),
    *(f"UTC{hours:+03}:30" for hours in (-9, -3, -2, 3, 4, 5, 6, 9, 10)),
    *(f"UTC{hours:+03}:45" for hours in (5, 8, 12, 13)),
]


class Shards(NamedTuple):
    """The parts of a platform that one process serves."""

    served: Collection[int]
    of: int


WHOLE = Shards((0,), 1)


class Recovery(NamedTuple):
    gap: Gap
    days: list[Day]  # that it excuses in some zone


async def beat(
    connection: AsyncConnection, platform: str, shards: Shards, clock: Callable[[], Moment]
) -> Recovery | None:
    """Return the outage that this ends, if it excuses anyone."""
    stored = await install.setdefault(connection, UPTIMES, {})
    now = clock()  # after the wait for the lock, which is no time of service
    if shards != WHOLE and not await _completes(connection, platform, shards, now):
        return None
    outages = await load_outages(connection)
    before = outages.uptimes.get(platform) or Uptime(now, now)
    after = before.beating(now)
    await install.put(connection, UPTIMES, stored | {platform: after})
    gaps = after.gaps_until(now)
    if now - before.last <= LONGEST_SILENCE or not gaps or gaps[-1][1] < now:
        return None
    gap = max(gaps[-1][0], before.last), now
    recent = common(gaps, [(gap[0] - 2 * DAY, now)])
    earlier = common(recent, [(0, gap[0])])
    days = {d for z in _EVERY_ZONE for d in excused_days(recent, z) - excused_days(earlier, z)}
    return Recovery(gap, sorted(days - outages.withdrawn)) if days - outages.withdrawn else None


async def _completes(
    connection: AsyncConnection, platform: str, shards: Shards, now: Moment
) -> bool:
    """Whether every shard is served now, by this process or another."""
    name = f"{platform}_shards_seen_at"
    seen = await install.setdefault(connection, name, {}) | {str(n): now for n in shards.served}
    await install.put(connection, name, seen)
    return all(abs(now - seen.get(str(n), 0)) <= LONGEST_SILENCE for n in range(shards.of))
