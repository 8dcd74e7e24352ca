"""A look-up that every request needs, made once for all that are waiting."""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Hashable, Mapping
from typing import Generic, TypeVar

from sqlalchemy.ext.asyncio import AsyncConnection

from storage.database import Database

Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value")


class BatchedRead(Generic[Key, Value]):
    """Nothing is cached: each answer comes from a query that began after it was asked for."""

    def __init__(
        self,
        database: Database,
        query: Callable[[AsyncConnection, Collection[Key]], Awaitable[Mapping[Key, Value]]],
    ) -> None:
        self._database = database
        self._query = query
        self._waiting: list[tuple[Key, asyncio.Future[Value | None]]] = []
        self._reader: asyncio.Task[None] | None = None

    def get(self, key: Key) -> Awaitable[Value | None]:
        answer: asyncio.Future[Value | None] = asyncio.get_running_loop().create_future()
        self._waiting.append((key, answer))
        if not self._reader or self._reader.done():
            self._reader = asyncio.create_task(self._drain())
        return answer

    async def _drain(self) -> None:
        while self._waiting:
            asked, self._waiting = self._waiting, []
            try:
                async with self._database.read() as connection:
                    await connection.execution_options(needs_no_snapshot=True)  # saves a BEGIN
                    found = await self._query(connection, {key for key, _ in asked})
            except Exception as error:
                for _, answer in asked:
                    if not answer.cancelled():
                        answer.set_exception(error)
                continue
            for key, answer in asked:
                if not answer.cancelled():
                    answer.set_result(found.get(key))
