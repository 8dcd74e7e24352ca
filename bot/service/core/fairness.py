"""One chat, or one person outside a chat, holds one place in each line that everyone shares.

However much a party asks at once, the others then wait behind one piece of its work.
"""

import asyncio
from collections.abc import Iterator
from contextlib import AbstractAsyncContextManager, contextmanager
from contextvars import ContextVar
from weakref import WeakValueDictionary

from bot.chat import Request
from storage.database import in_line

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

    def turn(self) -> AbstractAsyncContextManager[None]:
        """In the order of asking. Work that is for no request, as the scheduler's, never waits."""
        party = _party.get()
        lock = self._locks.setdefault(party, asyncio.Lock()) if party else asyncio.Lock()
        return in_line(lock, "too much is waiting in one chat")
