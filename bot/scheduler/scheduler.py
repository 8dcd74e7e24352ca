"""One UTC tick that asks the database what is due.

A cron job per target would skip a day when clocks go forward, and double in a second process.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Coroutine, Sequence
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime
from functools import partial
from typing import Any

from apscheduler.schedulers.asyncio import AsyncIOScheduler

from bot.chat import Platform
from bot.scheduler.claims import Claim, claim
from bot.scheduler.delivery import Errand
from bot.scheduler.upkeep import Upkeep
from bot.service.service import GameService
from storage import schedules
from storage.database import Outage

log = logging.getLogger(__name__)

TICK = 3  # seconds
AT_ONCE = 40  # messages on their way per platform: about a second's worth, so a lease is ample
UPKEEP = 60
STALLED = 60
LAST_WORDS = 5  # seconds that a stop waits for them


class Scheduler:
    def __init__(self, service: GameService, platforms: Sequence[Platform]) -> None:
        self._service = service
        self._platforms = platforms
        self._couriers: dict[str, asyncio.Task[None]] = {}
        self._jobs: set[asyncio.Task[None]] = set()
        self._stopping = False
        self._ticked_at = service.clock()
        self.observer: Callable[[str, str], object] | None = None  # platform, status

    @property
    def healthy(self) -> bool:
        return self._service.clock() - self._ticked_at < STALLED

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        timer = AsyncIOScheduler(timezone=UTC)
        for job, seconds in ((self.tick, TICK), (Upkeep(self._service).run, UPKEEP)):
            at_once = datetime.now(UTC)
            timer.add_job(
                partial(self._run_job, job),
                "interval",
                seconds=seconds,
                next_run_time=at_once,
                misfire_grace_time=None,
            )
        timer.start()
        try:
            yield
        finally:
            self._stopping = True
            timer.pause()
            await self.finish(LAST_WORDS)
            # A query that is cancelled midway leaves its connection's thread behind.
            if self._jobs:
                await asyncio.wait(self._jobs, timeout=LAST_WORDS)
            timer.shutdown()

    async def tick(self) -> None:
        """Start delivering on each platform that is up and not at it already."""
        busy = {key for key, courier in self._couriers.items() if not courier.done()}
        idle = {p.key: p for p in self._platforms if p.ready and p.key not in busy}
        try:
            due = await self._service.consult(schedules.any_due, idle, self._service.clock())
        except Outage as outage:
            log.warning("Cannot see what is due: %s", outage)
            return
        self._ticked_at = self._service.clock()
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

    async def _run_job(self, job: Callable[[], Coroutine[Any, Any, None]]) -> None:
        running = asyncio.create_task(job())
        self._jobs.add(running)
        running.add_done_callback(self._jobs.discard)
        with suppress(asyncio.CancelledError):  # APScheduler would log its own stop as a failure
            await running

    async def _run(self, platform: Platform, claimed: Claim) -> None:
        status = await Errand(self._service, platform, claimed).run()
        if self.observer:
            self.observer(platform.key, status)

    async def _deliver(self, platform: Platform) -> None:
        """Claim a few at a time, so that other processes can share the work."""
        errands: set[asyncio.Task[None]] = set()
        try:
            while not self._stopping:
                now, room = self._service.clock(), AT_ONCE - len(errands)
                claims = await self._service.transact(claim, platform.key, now, room)
                if claims is None and not errands:
                    break
                for claimed in claims or ():
                    errands.add(asyncio.create_task(self._run(platform, claimed)))
                errands = await _thinned(errands, AT_ONCE // 2 if claims is not None else 0)
        except Outage as outage:
            log.warning("Cannot claim what is due: %s", outage)
        except Exception:
            log.exception("Deliveries on %s stopped until the next tick", platform.key)
        await asyncio.gather(*errands, return_exceptions=True)


async def _thinned(errands: set[asyncio.Task[None]], most: int) -> set[asyncio.Task[None]]:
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
