"""The install's daily key and default zone."""

import asyncio
import secrets
from dataclasses import dataclass, field
from typing import Self

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.engine.codes import daily_code, weekly_code
from bot.engine.days import Moment, ZoneChanges
from bot.engine.variants import Code, Variant
from bot.engine.weeks import Series
from storage import install

REMEMBERED_ZONES = 20


def with_zone(changes: ZoneChanges, zone: str, now: Moment) -> ZoneChanges:
    """Players catch up with a change when they next come, so recent changes are kept."""
    changes = [(min(at, now), earlier) for at, earlier in changes]  # the clock may have been wrong
    if changes and changes[-1][1] == zone:
        return changes
    return [*changes, (now, zone)][-REMEMBERED_ZONES:]


@dataclass(frozen=True, eq=False)
class Install:
    key: bytes = field(repr=False)
    zones: ZoneChanges

    @classmethod
    async def record(
        cls, connection: AsyncConnection, zone: str, seed: str | None, now: Moment
    ) -> Self:
        """Make these settings the install's."""
        key = await install.setdefault(connection, "daily_key", secrets.token_hex(32))
        zones = with_zone(await install.setdefault(connection, "zones", []), zone, now)
        await install.put(connection, "zones", zones)
        await install.put(connection, "key_in_use", seed or key)
        return cls((seed or key).encode(), zones)

    @classmethod
    async def follow(
        cls, connection: AsyncConnection, zone: str, seed: str | None, now: Moment
    ) -> Self:
        """Take what the bot has recorded. These settings stand in only where it has not."""
        key = await install.setdefault(connection, "daily_key", secrets.token_hex(32))
        in_use = await install.get(connection, "key_in_use") or seed or key
        return cls(in_use.encode(), await install.get(connection, "zones") or [(now, zone)])

    @property
    def zone(self) -> str:
        return self.zones[-1][1]

    async def find_code(
        self, connection: AsyncConnection, series: Series, number: int
    ) -> tuple[Code, bool]:
        """A puzzle's code, and whether it is stored yet."""
        if code := await install.find_code(connection, series.key, number):
            return code, True
        if isinstance(series, Variant):
            return await asyncio.to_thread(daily_code, self.key, series, number), False
        return weekly_code(self.key, number), False

    async def code(self, connection: AsyncConnection, series: Series, number: int) -> Code:
        """A puzzle's code, stored so that no later key can change it."""
        code, stored = await self.find_code(connection, series, number)
        if not stored:
            await install.add_code(connection, series.key, number, code)
        return code
