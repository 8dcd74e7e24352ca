"""aiosqlite with one trip to its thread per statement, since a trip costs more than most of them.

SQLAlchemy would open, run, read and close a cursor, a trip each.
"""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any, Self

import aiosqlite

_ROWS_AT_A_TIME = 64  # aiosqlite's own default


class _Cursor:
    """It reads a whole result at once, so it cannot stream."""

    description: Any = None
    rowcount = -1
    lastrowid: int | None = None

    def __init__(self, connection: "_Connection") -> None:
        self._connection = connection
        self._rows: list[Any] = []

    async def __aenter__(self) -> Self:
        return self

    async def execute(self, sql: str, parameters: Any = ()) -> None:
        await self._connection.in_thread(
            partial(self._run, sqlite3.Cursor.execute, sql, parameters)
        )

    async def executemany(self, sql: str, rows: Any) -> None:
        await self._connection.in_thread(partial(self._run, sqlite3.Cursor.executemany, sql, rows))

    async def fetchall(self) -> list[Any]:
        return self._rows

    async def close(self) -> None:
        self._rows = []

    def _run(self, how: Any, sql: str, parameters: Any, connection: sqlite3.Connection) -> None:
        with closing(connection.cursor()) as cursor:
            self._rows = how(cursor, sql, parameters).fetchall()
            self.description, self.rowcount = cursor.description, cursor.rowcount
            self.lastrowid = cursor.lastrowid


class _Connection(aiosqlite.Connection):
    def cursor(self) -> Any:
        return _Cursor(self)

    async def in_thread(self, work: Callable[[sqlite3.Connection], None]) -> None:
        await self._execute(work, self._conn)  # type: ignore[no-untyped-call]

    async def rollback(self) -> None:
        if self.in_transaction:  # the pool rolls back once more after every commit
            await super().rollback()


def connect(file: Path, timeout: float) -> aiosqlite.Connection:
    opening = partial(sqlite3.connect, file, timeout=timeout, check_same_thread=False)
    connection = _Connection(opening, _ROWS_AT_A_TIME)
    connection._thread.daemon = True  # as SQLAlchemy does, so that an open one cannot block an exit
    return connection
