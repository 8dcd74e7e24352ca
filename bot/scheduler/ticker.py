"""Jobs at steady intervals, whatever happens to the wall clock that APScheduler follows."""

import asyncio
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime, timedelta

from apscheduler.schedulers.asyncio import AsyncIOScheduler
from apscheduler.triggers.interval import IntervalTrigger

LOOK_EVERY = 1  # seconds between looks for a clock that has stepped back


class _FromNow(IntervalTrigger):  # type: ignore[misc]
    """After a jump ahead the usual trigger lists every missed run, which freezes the process."""

    def get_next_fire_time(self, previous_fire_time: datetime | None, now: datetime) -> datetime:
        interval: timedelta = self.interval
        return now + interval


class Ticker:
    def __init__(self) -> None:
        self._timer = AsyncIOScheduler(timezone=UTC)
        self._next_look: asyncio.TimerHandle | None = None

    def every(self, seconds: float, job: Callable[[], Awaitable[None]]) -> None:
        """The first run comes at once."""
        trigger, at_once = _FromNow(seconds=seconds, timezone=UTC), datetime.now(UTC)
        self._timer.add_job(job, trigger, next_run_time=at_once, misfire_grace_time=None)

    def start(self) -> None:
        self._timer.start()
        self._catch_up()

    def pause(self) -> None:
        self._timer.pause()
        if self._next_look:
            self._next_look.cancel()

    def shut_down(self) -> None:
        self._timer.shutdown()

    def _catch_up(self) -> None:
        """APScheduler would wait out a step back."""
        now = datetime.now(UTC)
        for job in self._timer.get_jobs():
            if job.next_run_time - now > job.trigger.interval:
                job.modify(next_run_time=now)
        self._next_look = asyncio.get_running_loop().call_later(LOOK_EVERY, self._catch_up)
