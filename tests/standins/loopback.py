"""What both stand-ins share: a loopback server, waiting without polling, rate windows."""

import asyncio
from collections import deque

from aiohttp import web


class Loopback:
    """Serves a subclass's `routes()` on a free port inside `async with`."""

    def __init__(self):
        self.url = None
        self.closing = False
        self._changed = asyncio.Event()

    async def __aenter__(self):
        app = web.Application(client_max_size=50 * 2**20)
        app.add_routes(self.routes())
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_):
        self.closing = True
        self.wake()
        await self._runner.cleanup()

    def wake(self):
        """Make every waiter look again."""
        self._changed.set()
        self._changed = asyncio.Event()

    async def until(self, predicate, timeout=10):  # noqa: ASYNC109
        """Return the predicate's first true value, looking again at every API call."""
        async with asyncio.timeout(timeout):
            while not (value := predicate()):
                await self._changed.wait()
        return value


class Window:
    """Allows `count` events in any `seconds`."""

    def __init__(self, count, seconds):
        self.seconds = seconds
        self.times = deque(maxlen=count)

    def wait(self, now):
        """Seconds until there is room for one more event."""
        if len(self.times) < self.times.maxlen:
            return 0
        return max(0, self.times[0] + self.seconds - now)

    def take(self, now):
        self.times.append(now)
