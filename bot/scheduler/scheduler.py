"""One UTC tick that asks the database what is due.

A cron job per target would skip a day when clocks go forward, and double in a second process.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from datetime import UTC, datetime

from apscheduler.schedulers.asyncio import AsyncIOScheduler

from bot.chat import Platform
from bot.scheduler.claims import claim
from bot.scheduler.delivery import Errand
from bot.service.schedules import Status
from bot.service.service import GameService
from storage import schedules
from storage.database import Outage

log = logging.getLogger(__name__)

TICK = 3  # seconds
AT_ONCE = 40  # messages on their way per platform: about a second's worth, so a lease is ample
LAST_WORDS = 5  # seconds that a stop waits for them


class Scheduler:
    def __init__(self, service: GameService, platforms: Sequence[Platform]) -> None:
        self._service = service
        self._platforms = platforms
        self._couriers: dict[str, asyncio.Task[None]] = {}
        self._stopping = False

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        timer = AsyncIOScheduler(timezone=UTC)
        timer.add_job(
            self.tick,
            "interval",
            seconds=TICK,
            next_run_time=datetime.now(UTC),
            misfire_grace_time=None,
        )
        timer.start()
        try:
            yield
        finally:
            self._stopping = True
            timer.pause()
            await self.finish(LAST_WORDS)
            timer.shutdown()

    async def tick(self) -> None:
        """Start delivering on each platform that is up and not at it already."""
        busy = {key for key, courier in self._couriers.items() if not courier.done()}
        idle = {p.key: p for p in self._platforms if p.ready and p.key not in busy}
        try:
            async with self._service.database.read() as connection:
                due = await schedules.any_due(connection, idle, self._service.clock())
        except Outage as outage:
            log.warning("Cannot see what is due: %s", outage)
            return
        if due:
            self._couriers |= {
                key: asyncio.create_task(self._deliver(p)) for key, p in idle.items()
            }

    async def finish(self, patience: float | None = None) -> None:
        """Wait for the deliveries under way. Any that are cut off go out after their lease."""
        if self._couriers:
            _, late = await asyncio.wait(self._couriers.values(), timeout=patience)
            for courier in late:
                courier.cancel()

    async def _deliver(self, platform: Platform) -> None:
        """Claim a few at a time, so that other processes can share the work."""
        errands: set[asyncio.Task[Status]] = set()
        try:
            while not self._stopping:
                now, room = self._service.clock(), AT_ONCE - len(errands)
                claims = await self._service.transact(claim, platform.key, now, room)
                if claims is None and not errands:
                    break
                for claimed in claims or ():
                    errands.add(asyncio.create_task(Errand(self._service, platform, claimed).run()))
                errands = await _thinned(errands, AT_ONCE // 2 if claims is not None else 0)
        except Outage as outage:
            log.warning("Cannot claim what is due: %s", outage)
        except Exception:
            log.exception("Deliveries on %s stopped until the next tick", platform.key)
        await asyncio.gather(*errands, return_exceptions=True)


async def _thinned(errands: set[asyncio.Task[Status]], most: int) -> set[asyncio.Task[Status]]:
    """Wait until few are left, or for one tick: a slow target must not hold up those due later."""
    while len(errands) > most:
        done, errands = await asyncio.wait(
            errands, timeout=TICK, return_when=asyncio.FIRST_COMPLETED
        )
        for errand in done:
            if error := errand.exception():
                log.error("A delivery was not recorded", exc_info=error)
        if not done and len(errands) < AT_ONCE:
            break
    return errands
