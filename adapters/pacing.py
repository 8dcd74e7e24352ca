"""Staying inside a platform's rate limits, with players' replies ahead of scheduled posts."""

import asyncio
import heapq
import math
import time
from collections import OrderedDict, deque
from collections.abc import AsyncIterator, Hashable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress

MARGIN = 1.03  # messages sent evenly do not arrive evenly
_SLACK = 0.005  # seconds


class Timer:
    """The time by which messages are spaced."""

    def now(self) -> float:
        return time.monotonic()

    async def sleep(self, seconds: float, unless: asyncio.Event | None = None) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for((unless or asyncio.Event()).wait(), seconds)


class Window:
    """So many events in any so many seconds."""

    def __init__(self, limit: int, seconds: float, timer: Timer) -> None:
        self._limit = limit
        self._seconds = seconds * MARGIN
        self._timer = timer
        self._times: deque[float] = deque(maxlen=limit)

    def wait(self, spare: int = 0) -> float:
        """Seconds until there is room for one more, with `spare` places left over."""
        allowed = self._limit - spare
        return self._left(self._times[-allowed]) if len(self._times) >= allowed else 0

    def take(self) -> None:
        self._times.append(self._timer.now())

    @property
    def empty(self) -> bool:
        return not (self._times and self._left(self._times[-1]))

    def _left(self, since: float) -> float:
        return max(0, since + self._seconds - self._timer.now())


class Windows:
    """A Window for each chat, forgotten once it is empty."""

    def __init__(self, limit: int, seconds: float, timer: Timer) -> None:
        self._shape = limit, seconds, timer
        self._windows: OrderedDict[Hashable, Window] = OrderedDict()

    def wait(self, key: Hashable, spare: int = 0) -> float:
        return self._windows[key].wait(spare) if key in self._windows else 0

    def take(self, key: Hashable) -> None:
        self._windows.setdefault(key, Window(*self._shape)).take()
        self._windows.move_to_end(key)
        while self._windows and next(iter(self._windows.values())).empty:
            self._windows.popitem(last=False)


class Pace:
    """One limit a second, shared by replies and posts.

    A request that was held up may have reached the platform late, so its second is counted from
    when it was answered, less the quickest round trip seen.
    """

    def __init__(self, per_second: int) -> None:
        self._limit = per_second
        self._gap = 1 / per_second
        self._under_way = 0
        self._frees: list[float] = []  # a heap of the moments at which places come free
        self._quickest = math.inf
        self._next_post = 0.0
        self._one_post = asyncio.Lock()

    @asynccontextmanager
    async def reply(self) -> AsyncIterator[None]:
        """Waits only for room that posts have taken. Otherwise the platform says when to wait."""
        while time.monotonic() < self._next_post + 1 and (wait := self._wait(spare=0)):
            await asyncio.sleep(wait)
        with self._counted():
            yield

    @asynccontextmanager
    async def post(self) -> AsyncIterator[None]:
        """Posts go evenly and leave one place free, so a reply never waits long."""
        async with self._one_post:
            while wait := max(self._wait(spare=1), self._next_post - time.monotonic(), 0):
                await asyncio.sleep(wait)
            # Counted from when it was due, so that waking late does not slow the whole run.
            self._next_post = max(self._next_post, time.monotonic() - self._gap / 2) + self._gap
        with self._counted():
            yield

    def _wait(self, spare: int) -> float:
        now = self._forget_freed()
        if self._under_way + len(self._frees) + spare < self._limit:
            return 0
        return self._frees[0] - now if self._frees else self._gap

    def _forget_freed(self) -> float:
        now = time.monotonic()
        while self._frees and self._frees[0] <= now:
            heapq.heappop(self._frees)
        return now

    @contextmanager
    def _counted(self) -> Iterator[None]:
        began = time.monotonic()
        self._under_way += 1
        try:
            yield
        finally:
            self._under_way -= 1
            now = self._forget_freed()
            self._quickest = min(self._quickest, now - began)
            heapq.heappush(self._frees, now - self._quickest + 1 + _SLACK)
