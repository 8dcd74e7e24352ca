"""Recording that players can reach the bot, and logging what an outage has excused."""

import asyncio
import logging
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress

from adapters.cli.invocation import command
from adapters.connection import Connection
from bot.engine.days import Moment, date_of, local_time
from bot.service.heartbeat import WHOLE, Recovery, Shards, beat
from bot.service.service import GameService
from storage.database import Outage

log = logging.getLogger(__name__)

LOOK_EVERY, BEAT_EVERY = 0.5, 30  # seconds
DATES_NAMED = 10


class Heartbeat:
    def __init__(
        self, service: GameService, connections: Sequence[Connection], shards: Mapping[str, Shards]
    ) -> None:
        """`shards` is by platform, where this process serves only a part of it."""
        self._service = service
        self._connections = connections
        self._shards = shards
        self._beaten_at: dict[str, Moment] = {}

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        stopping = asyncio.Event()  # a query that is cancelled midway leaves its thread behind
        beating = asyncio.create_task(self._run(stopping))
        try:
            yield
        finally:
            stopping.set()
            await beating

    async def look(self) -> None:
        """Beat for each platform that is up and has had no beat lately, by the wall clock."""
        for connection in self._connections:
            key, now = connection.key, self._service.clock()
            if connection.healthy and abs(now - self._beaten_at.get(key, 0)) >= BEAT_EVERY:
                shards = self._shards.get(key, WHOLE)
                recovery = await self._service.transact(beat, key, shards, self._service.clock)
                self._beaten_at[key] = now
                if recovery:
                    self._log(connection.name, recovery)

    async def _run(self, stopping: asyncio.Event) -> None:
        while not stopping.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(stopping.wait(), LOOK_EVERY)
            with suppress(Outage):  # the missing beats are the record of it
                await self.look()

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
