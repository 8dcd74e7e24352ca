"""One chat, or one person outside a chat, holds one place in each line that everyone shares.

However much a party asks at once, the others then wait behind one piece of its work.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from bot.chat import Request
from storage.database import LONGEST_WAIT, Outage

T = TypeVar("T")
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
        self._not_begun: dict[Hashable, asyncio.Task[Any]] = {}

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

    async def share(self, key: Hashable, work: Callable[[], Awaitable[T]]) -> T:
        """One turn for all who ask before it begins, so that nobody's answer is stale."""

        async def take_turn() -> T:
            async with AsyncExitStack() as stack:
                try:
                    await stack.enter_async_context(self.turn())
                finally:
                    del self._not_begun[key]
                return await work()

        if key not in self._not_begun:
            self._not_begun[key] = asyncio.create_task(take_turn())
        shared: asyncio.Task[T] = self._not_begun[key]
        return await asyncio.shield(shared)
