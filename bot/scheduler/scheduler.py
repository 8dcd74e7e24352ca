"""One UTC tick that asks the database what is due.

A cron job per target would skip a day when clocks go forward, and double in a second process.
"""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable, Collection, Coroutine, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.engine.days import Moment
from bot.posting import Platform
from bot.scheduler.claims import horizon
from bot.scheduler.courier import Courier
from bot.scheduler.share_lists import ListKeeper, list_horizon
from bot.scheduler.ticker import Ticker
from bot.scheduler.upkeep import Upkeep
from bot.service.service import GameService
from storage import schedules, share_lists
from storage.database import Outage

log = logging.getLogger(__name__)

TICK = 3  # seconds
UPKEEP = 60
STALLED = 60  # seconds without a tick that count as unhealthy
SHUTDOWN_TIMEOUT = 5  # seconds that a stop waits for the deliveries under way


class Scheduler:
    def __init__(self, service: GameService, platforms: Sequence[Platform]) -> None:
        self._service = service
        self._platforms = platforms
        self._couriers: dict[str, tuple[Courier, asyncio.Task[None]]] = {}
        self._keeper = ListKeeper(service)
        self._list_rounds: set[asyncio.Task[None]] = set()
        self._jobs: set[asyncio.Task[None]] = set()
        self._stopping = False
        self._ticked_at = time.monotonic()
        self.observer: Callable[[str, str], object] = lambda platform, status: None

    @property
    def healthy(self) -> bool:
        return time.monotonic() - self._ticked_at < STALLED

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        timer = Ticker()
        for job, seconds in ((self.tick, TICK), (Upkeep(self._service).run, UPKEEP)):
            timer.every(seconds, partial(self._run_job, job))
        timer.start()
        try:
            yield
        finally:
            timer.pause()
            self._stopping = True
            for courier, _ in self._couriers.values():
                courier.stopping = True
            await self.finish(SHUTDOWN_TIMEOUT)
            # A query that is cancelled midway leaves its connection's thread behind.
            if self._jobs:
                await asyncio.wait(self._jobs, timeout=SHUTDOWN_TIMEOUT)
            timer.shut_down()

    async def tick(self) -> None:
        """Start delivering on each platform that is up and not at it already."""
        busy = {key for key, (_, running) in self._couriers.items() if not running.done()}
        ready = {p.key: p for p in self._platforms if p.ready}
        idle = {key: platform for key, platform in ready.items() if key not in busy}
        now = self._service.clock()
        try:
            due, lists_due = await self._service.query(_any_due, idle, ready, now)
        except Outage as outage:
            log.warning("Cannot see what is due: %s", outage)
            return
        self._ticked_at = time.monotonic()
        for key, platform in idle.items() if due and not self._stopping else ():
            courier = Courier(self._service, platform, self.observer)
            self._couriers[key] = courier, asyncio.create_task(courier.run())
        if lists_due and not self._stopping:
            showing = asyncio.create_task(self._keeper.run(ready))
            self._list_rounds.add(showing)
            showing.add_done_callback(self._list_rounds.discard)

    async def finish(self, seconds: float | None = None) -> None:
        """Wait for the deliveries under way. Any that are cut off go out after their lease."""
        if rounds := [*self._list_rounds, *(running for _, running in self._couriers.values())]:
            _, late = await asyncio.wait(rounds, timeout=seconds)
            for running in late:
                running.cancel()

    async def _run_job(self, job: Callable[[], Coroutine[Any, Any, None]]) -> None:
        running = asyncio.create_task(job())
        self._jobs.add(running)
        running.add_done_callback(self._jobs.discard)
        with suppress(asyncio.CancelledError):  # APScheduler would log its own stop as a failure
            await running


async def _any_due(
    connection: AsyncConnection, idle: Collection[str], ready: Collection[str], now: Moment
) -> tuple[bool, bool]:
    """Schedules and lists of shares, in the one query that an idle tick costs."""
    query = select(
        schedules.any_due(idle, now, horizon(now)),
        share_lists.any_due(ready, now, list_horizon(now)),
    )
    posts, lists = (await connection.execute(query)).one()
    return bool(posts), bool(lists)
