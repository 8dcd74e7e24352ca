"""A crowd's requests wait in line, so that acknowledging them comes before drawing their boards."""

import asyncio
from weakref import WeakValueDictionary

from bot.chat import Reply, Request, Responder
from bot.service.core.fairness import Party, party_of

HANDLED_AT_ONCE = 128  # for one chat, or one person
HANDLED_IN_ALL = 192  # which leaves places for everyone else


class Crowd:
    def __init__(self, bot: Responder) -> None:
        self._bot = bot
        self._places = asyncio.Semaphore(HANDLED_IN_ALL)
        self._by_party: WeakValueDictionary[Party, asyncio.Semaphore] = WeakValueDictionary()
        self._by_user: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()
        self._unfinished = 0

    @property
    def has_long_line(self) -> bool:
        """Whether a request that joined now would probably be too late for a direct reply."""
        return self._unfinished >= 2 * HANDLED_AT_ONCE

    def handle(self, request: Request) -> asyncio.Task[Reply]:
        """A person's requests reach the bot in the order of these calls."""
        self._unfinished += 1
        return asyncio.create_task(self._handle(request))

    async def _handle(self, request: Request) -> Reply:
        try:
            async with self._line_for(request), self._places:
                return await self._bot.handle(request)
        finally:
            self._unfinished -= 1

    def _line_for(self, request: Request) -> asyncio.Semaphore:
        """Someone stays in the line that they joined, or a later request could overtake."""
        line = self._by_party.setdefault(party_of(request), asyncio.Semaphore(HANDLED_AT_ONCE))
        return self._by_user.setdefault(request.user, line)
