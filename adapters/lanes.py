"""Work that runs side by side, yet in order for each player or chat."""

import asyncio
import logging
from collections import Counter
from collections.abc import Coroutine, Hashable, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import Any, TypeVar

log = logging.getLogger(__name__)

T = TypeVar("T")

SHUTDOWN_TIMEOUT = 8  # seconds that a stop waits; Docker kills after ten


class Lanes:
    def __init__(self) -> None:
        self._last: dict[Hashable, asyncio.Event] = {}
        self._lengths: Counter[Hashable] = Counter()
        self._clear = asyncio.Event()
        self._clear.set()

    def length(self, key: Hashable) -> int:
        return self._lengths[key]

    @contextmanager
    def join(self, key: Hashable) -> Iterator[asyncio.Event]:
        """Take a place in line. The event is set once the one ahead has left."""
        ahead = self._last.get(key, self._clear)
        mine = self._last[key] = asyncio.Event()
        self._lengths[key] += 1
        try:
            yield ahead
        finally:
            mine.set()
            self._lengths[key] -= 1
            if not self._lengths[key]:
                del self._last[key], self._lengths[key]


class InFlight:
    """Tasks in the background, which a stop waits for or cancels."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[Any]] = set()

    def __len__(self) -> int:
        return len(self._tasks)

    def start(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def finish(self) -> None:
        """Also waits for tasks that start meanwhile, so first stop taking new events."""
        deadline = monotonic() + SHUTDOWN_TIMEOUT
        while self._tasks and monotonic() < deadline:
            await asyncio.wait(self._tasks, timeout=deadline - monotonic())
        if self._tasks:
            log.warning("A connection closed with work in progress, so replies may be missing")
        self.cancel()

    def cancel(self) -> None:
        for task in self._tasks:
            task.cancel()
