"""What the install knows of its outages, and the operator's word on them."""

from collections.abc import Collection, Mapping
from functools import reduce
from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.engine.days import DAY, GRACE, HOUR, Day, Moment, moment_of
from bot.engine.uptime import Gap, Uptime, common, excused_days, length
from storage import install

UPTIMES = "uptimes"
_PARDONED = "excused_days"  # as `cluepeg excuse` has always stored them
_WITHDRAWN = "withdrawn_days"
DOUBTFUL_JUMP, DOUBTED_FOR = 45 * DAY, 7 * DAY


class Outages(NamedTuple):
    uptimes: Mapping[str, Uptime]  # of each platform that `cluepeg run` has served
    pardoned: frozenset[Day]  # by the operator, for everyone: even a loss breaks no streak
    withdrawn: frozenset[Day]  # by the operator: no outage excuses these

    def gaps(self, platforms: Collection[str], since: Moment, now: Moment) -> list[Gap]:
        """When none of these could be reached. The terminal has no uptime, and plays no part."""
        each = [self.uptimes[p].gaps_until(now) for p in platforms if p in self.uptimes]
        return reduce(common, each, [(since, now)]) if each else []

    def spared(self, platform: str, zone: str, now: Moment) -> frozenset[Day]:
        """The dates that break no streak of a chat."""
        excused = excused_days(self.gaps([platform], 0, now), zone)
        return self.pardoned | (excused - self.withdrawn)


async def load_outages(connection: AsyncConnection) -> Outages:
    found = await install.get_many(connection, (UPTIMES, _PARDONED, _WITHDRAWN))
    return Outages(
        {platform: Uptime(*uptime) for platform, uptime in found.get(UPTIMES, {}).items()},
        frozenset(found.get(_PARDONED, ())),
        frozenset(found.get(_WITHDRAWN, ())),
    )


async def pardon(connection: AsyncConnection, days: Collection[Day]) -> None:
    before = await install.setdefault(connection, _PARDONED, [])
    await install.put(connection, _PARDONED, sorted({*before, *days}))


async def withdraw(connection: AsyncConnection, days: Collection[Day], now: Moment) -> None:
    """Take back every excuse for these dates. One that has had no outage can still have one."""
    before = await install.setdefault(connection, _PARDONED, [])
    await install.put(connection, _PARDONED, sorted({*before} - {*days}))
    outages = await load_outages(connection)
    gaps = [gap for uptime in outages.uptimes.values() for gap in uptime.gaps_until(now)]
    affected = {day for day in days if length(common(gaps, [_anywhere_on_earth(day)])) >= HOUR}
    await install.put(connection, _WITHDRAWN, sorted(outages.withdrawn | affected))


def _anywhere_on_earth(day: Day) -> Gap:
    return moment_of(day, "UTC+14:00"), moment_of(day + 1, "UTC-12:00") + GRACE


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
