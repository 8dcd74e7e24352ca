"""aiosqlite with half the trips to its thread, which cost more than the statements do.

SQLAlchemy opens, runs, reads and closes a cursor, a trip each. Here opening and closing are free.
"""

import sqlite3
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Any, Self

import aiosqlite

_ROWS_AT_A_TIME = 64  # aiosqlite's own default


class _Cursor:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self._ran: aiosqlite.Cursor | None = None
        self._unread = False

    def __getattr__(self, name: str) -> Any:
        return getattr(self._ran, name)

    async def __aenter__(self) -> Self:
        return self

    async def execute(self, sql: str, parameters: Iterable[Any] = ()) -> None:
        self._ran = await self._connection.execute(sql, parameters)
        self._unread = self._ran.description is not None

    async def executemany(self, sql: str, parameters: Iterable[Iterable[Any]]) -> None:
        self._ran = await self._connection.executemany(sql, parameters)

    async def fetchall(self) -> Iterable[sqlite3.Row]:
        rows = await self._ran.fetchall() if self._ran else ()
        self._unread = False
        return rows

    async def close(self) -> None:
        if self._ran and self._unread:  # a statement that has run to its end holds nothing
            await self._ran.close()


class _Connection(aiosqlite.Connection):
    def cursor(self) -> Any:
        return _Cursor(self)


def connect(file: Path, patience: float) -> aiosqlite.Connection:
    opening = partial(sqlite3.connect, file, timeout=patience, check_same_thread=False)
    connection = _Connection(opening, _ROWS_AT_A_TIME)
    connection._thread.daemon = True  # as SQLAlchemy does, so that an open one cannot block an exit
    return connection
