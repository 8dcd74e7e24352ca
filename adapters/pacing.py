"""Staying inside a platform's rate limits, with players' replies ahead of scheduled posts."""

import asyncio
import time
from collections import OrderedDict, deque
from collections.abc import Hashable

MARGIN = 1.03  # messages sent evenly do not arrive evenly


class Window:
    """So many events in any so many seconds."""

    def __init__(self, limit: int, seconds: float) -> None:
        self._seconds = seconds * MARGIN
        self._times: deque[float] = deque(maxlen=limit)
        self._limit = limit

    def wait(self, spare: int = 0) -> float:
        """Seconds until there is room for one more, with `spare` places left over."""
        allowed = self._limit - spare
        if len(self._times) < allowed:
            return 0
        return max(0, self._times[-allowed] + self._seconds - time.monotonic())

    def take(self) -> None:
        self._times.append(time.monotonic())

    @property
    def empty(self) -> bool:
        return not self.wait(spare=self._limit - 1)


class Windows:
    """A Window for each chat, forgotten once it is empty."""

    def __init__(self, limit: int, seconds: float) -> None:
        self._shape = limit, seconds
        self._windows: OrderedDict[Hashable, Window] = OrderedDict()

    def wait(self, key: Hashable) -> float:
        return self._windows[key].wait() if key in self._windows else 0

    def take(self, key: Hashable) -> None:
        self._windows.setdefault(key, Window(*self._shape)).take()
        self._windows.move_to_end(key)
        while next(iter(self._windows.values())).empty:
            self._windows.popitem(last=False)


class Pace:
    """One limit a second, shared by replies and posts."""

    def __init__(self, per_second: int) -> None:
        self._all = Window(per_second, 1)
        self._posts = Window(1, 1)
        self._gap = MARGIN / per_second
        self._next_post = 0.0
        self._one_post = asyncio.Lock()

    async def reply(self) -> None:
        """Waits only for room that posts have taken. Otherwise the platform says when to wait."""
        while not self._posts.empty and (wait := self._all.wait()):
            await asyncio.sleep(wait)
        self._all.take()

    async def post(self) -> None:
        """Posts go evenly and leave one place free, so a reply never waits long."""
        async with self._one_post:
            while wait := max(self._all.wait(spare=1), self._next_post - time.monotonic(), 0):
                await asyncio.sleep(wait)
            # Counted from when it was due, so that waking late does not slow the whole run.
            self._next_post = max(self._next_post, time.monotonic() - self._gap / 2) + self._gap
            self._all.take()
            self._posts.take()
