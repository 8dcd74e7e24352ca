"""A crowd's requests wait in line, so that acknowledging them comes before drawing their boards."""

import asyncio

from bot.chat import Reply, Request, Responder

HANDLED_AT_ONCE = 128


class Crowd:
    def __init__(self, bot: Responder) -> None:
        self._bot = bot
        self._places = asyncio.Semaphore(HANDLED_AT_ONCE)
        self._unfinished = 0

    @property
    def has_long_line(self) -> bool:
        """Whether a request that joined now would probably be too late for a direct reply."""
        return self._unfinished >= 2 * HANDLED_AT_ONCE

    def handle(self, request: Request) -> asyncio.Task[Reply]:
        """Requests reach the bot in the order of these calls."""
        self._unfinished += 1
        return asyncio.create_task(self._handle(request))

    async def _handle(self, request: Request) -> Reply:
        try:
            async with self._places:
                return await self._bot.handle(request)
        finally:
            self._unfinished -= 1
