"""One chat, or one person outside a chat, holds one place in each line that everyone shares.

However much a party asks at once, the others then wait behind one piece of its work.
"""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from contextvars import ContextVar
from weakref import WeakValueDictionary

from bot.chat import Request
from storage.database import LONGEST_WAIT, Outage

Party = tuple[str, str]

_party: ContextVar[Party | None] = ContextVar("party", default=None)


def party_of(request: Request) -> Party:
    return request.platform, request.room.chat if request.room else request.user


@contextmanager
def on_behalf_of(request: Request) -> Iterator[None]:
    token = _party.set(party_of(request))
    try:
        yield
    finally:
        _party.reset(token)


class FairLine:
    def __init__(self) -> None:
        self._locks: WeakValueDictionary[Party, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """In the order of asking. Work that is for no request, as the scheduler's, never waits."""
        party = _party.get()
        lock = self._locks.setdefault(party, asyncio.Lock()) if party else asyncio.Lock()
        try:
            async with asyncio.timeout(LONGEST_WAIT if lock.locked() else None):
                await lock.acquire()
        except TimeoutError:
            raise Outage("too much is waiting in one chat") from None
        try:
            yield
        finally:
            lock.release()
