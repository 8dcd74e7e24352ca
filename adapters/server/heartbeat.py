"""Recording that players can reach the bot, and logging what an outage has excused."""

import asyncio
import logging
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress

from adapters.connection import Connection
from adapters.lanes import InFlight
from adapters.startup.invocation import command
from bot.engine.days import Moment, date_of, local_time
from bot.service.heartbeat import WHOLE, Recovery, Shards, beat
from bot.service.service import GameService
from storage.database import Outage

log = logging.getLogger(__name__)

CHECK_EVERY, BEAT_EVERY = 0.5, 20  # seconds; a try or two may fail without leaving a gap
DATES_NAMED = 10


class Heartbeat:
    def __init__(
        self, service: GameService, connections: Sequence[Connection], shards: Mapping[str, Shards]
    ) -> None:
        """`shards` is by platform, where this process serves only a part of it."""
        self._service = service
        self._connections = connections
        self._shards = shards
        self._tried_at: dict[str, Moment] = {}
        self._writes = InFlight()  # a query that is cancelled midway leaves its thread behind

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Each platform on its own, so that one which hangs costs the other no beat."""
        beating = [asyncio.create_task(self._run(connection)) for connection in self._connections]
        try:
            yield
        finally:
            for task in beating:
                task.cancel()
            await asyncio.gather(*beating, return_exceptions=True)
            await self._writes.finish()

    async def beat_if_due(self, connection: Connection) -> None:
        """Beat if the platform is in reach and has had no try lately, by the wall clock."""
        key, now = connection.key, self._service.clock()
        if connection.healthy and abs(now - self._tried_at.get(key, 0)) >= BEAT_EVERY:
            self._tried_at[key] = now
            if await connection.in_reach():
                await asyncio.shield(self._writes.start(self._beat(connection)))

    async def _run(self, connection: Connection) -> None:
        """Outlive any error, since without beats every later date would be excused."""
        while True:
            await asyncio.sleep(CHECK_EVERY)
            try:
                await self.beat_if_due(connection)
            except Exception:
                log.exception("Could not record that %s is in reach", connection.name)

    async def _beat(self, connection: Connection) -> None:
        key, service = connection.key, self._service
        with suppress(Outage):  # the missing beats are the record of it
            shards = self._shards.get(key, WHOLE)
            if recovery := await service.transact(beat, key, shards, service.clock):
                self._log(connection.name, recovery)

    def _log(self, platform: str, recovery: Recovery) -> None:
        zone, dates = self._service.install.zone, [str(date_of(day)) for day in recovery.days]
        named = f"{dates[0]}..{dates[-1]}" if len(dates) > DATES_NAMED else " ".join(dates)
        log.warning(
            "Players on %s could not reach the bot from %s to %s (%s). Excused, for those whose "
            "day that cut into: %s. To take a date back: %s excuse --undo DATE",
            platform,
            *(f"{local_time(moment, zone):%Y-%m-%d %H:%M}" for moment in recovery.gap),
            zone,
            named,
            command(),
        )
