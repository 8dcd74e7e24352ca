"""Connections and transactions, on SQLite or PostgreSQL."""

import asyncio
import os
import sqlite3
import ssl
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from pathlib import Path

from sqlalchemy import URL, exc, make_url
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from storage.engines import is_pooled, postgres_engine, sqlite_engine

LONGEST_WAIT = 30  # seconds in line for a connection
_READERS = 3


class Outage(Exception):
    """The database cannot be used just now."""

    def __init__(self, cause: str, maybe_saved: bool = False) -> None:
        super().__init__(" ".join(cause.split()))
        self.maybe_saved = maybe_saved


class Deadlock(Outage):
    """PostgreSQL ended this transaction to free another. Nothing was saved; it can be run again."""


class Overtaken(Exception):
    """Another move was first. The runner then tries this one again, alone."""


class Database:
    def __init__(self, url: str | URL) -> None:
        self.url = make_url(url)
        self.file: Path | None = None
        self.guard: Callable[[AsyncConnection], Awaitable[None]] | None = None  # of each write
        self._inode: int | None = None
        self._had_content = False
        if self.url.get_backend_name() == "sqlite":
            self.file = Path(os.path.expanduser(self.url.database or ""))  # noqa: PTH111
            writers = 1
            self._writer = sqlite_engine(self.file, writers, "BEGIN IMMEDIATE", "foreign_keys=ON")
            self._reader = sqlite_engine(self.file, _READERS, "BEGIN", "query_only=ON")
        else:
            writers = 3
            self._writer = postgres_engine(self.url, writers)
            self._reader = postgres_engine(self.url, _READERS)

        # The pool alone is not fair: a busy writer would take its connection straight back.
        self._turns = {
            self._writer: asyncio.Semaphore(writers),
            self._reader: asyncio.Semaphore(_READERS),
        }

    def __str__(self) -> str:
        return str(self.file or self.url.set(query={}))  # the password comes out as stars

    def write(self) -> AbstractAsyncContextManager[AsyncConnection]:
        """A transaction that commits when the block ends. Make no network call inside."""
        return self._checked(self._writer, commit=True)

    def read(self) -> AbstractAsyncContextManager[AsyncConnection]:
        return self._checked(self._reader, commit=False)

    @asynccontextmanager
    async def schema_transaction(self) -> AsyncIterator[AsyncConnection]:
        """A transaction with no time limit and, on SQLite, no foreign keys.

        Rebuilding a table would otherwise cascade into its children.
        """
        if self.file:
            engine = sqlite_engine(self.file, 1, "BEGIN IMMEDIATE")
        else:
            engine = postgres_engine(self.url, 1, time_limited=False)
        try:
            async with _transaction(engine, commit=True) as connection:
                yield connection
        finally:
            await engine.dispose()

    async def behind_pooler(self) -> bool:
        """If so, the server's list of sessions does not tell who is connected."""
        if self.file:
            return False
        async with self.read() as connection:
            return await is_pooled((await connection.get_raw_connection()).driver_connection)

    async def close(self) -> None:
        await self._reader.dispose()
        await self._writer.dispose()

    @asynccontextmanager
    async def _checked(self, engine: AsyncEngine, commit: bool) -> AsyncIterator[AsyncConnection]:
        async with in_line(self._turns[engine], "too much is waiting for the database"):
            if self.file and self._was_replaced(self.file):
                await self.close()
            async with _transaction(engine, commit) as connection:
                if commit and self.guard:
                    await self.guard(connection)
                yield connection

    def _was_replaced(self, file: Path) -> bool:
        """SQLite would go on writing to a deleted or emptied file, and lose all of that."""
        try:
            status = file.stat()
        except OSError as error:
            raise Outage(f"the database file cannot be read ({error.strerror})") from error
        if self._had_content and not status.st_size:
            raise Outage("the database file has been emptied")
        self._had_content = status.st_size > 0
        before, self._inode = self._inode, status.st_ino
        return before not in (None, status.st_ino)


@asynccontextmanager
async def in_line(line: asyncio.Lock | asyncio.Semaphore, too_long: str) -> AsyncIterator[None]:
    """Hold a place, or raise an `Outage` with these words after the longest wait."""
    try:
        async with asyncio.timeout(LONGEST_WAIT if line.locked() else None):
            await line.acquire()
    except TimeoutError:
        raise Outage(too_long) from None
    try:
        yield
    finally:
        line.release()


@asynccontextmanager
async def _transaction(engine: AsyncEngine, commit: bool) -> AsyncIterator[AsyncConnection]:
    try:
        connection = await engine.connect()
    except Exception as error:  # each driver has its own ways to fail here
        raise Outage(_cause(error)) from error
    committing = False
    try:
        try:
            yield connection
            if commit:
                committing = True
                await connection.commit()
        finally:
            await connection.close()
    except exc.DBAPIError as error:
        if _is_our_fault(error):
            raise
        if getattr(error.orig, "sqlstate", None) == "40P01":
            raise Deadlock(_cause(error)) from error
        raise Outage(_cause(error), committing) from error
    except OSError as error:
        raise Outage(_cause(error), committing) from error


def _is_our_fault(error: exc.DBAPIError) -> bool:
    """Whether the statement would fail on a healthy database too, so that waiting cannot help."""
    if state := getattr(error.orig, "sqlstate", None):
        # PostgreSQL's classes for bad data and bad SQL, less a missing table and a missing right.
        return state[:2] in ("21", "22", "23", "42", "54") and state not in ("42P01", "42501")
    if getattr(error.orig, "sqlite_errorcode", None) == sqlite3.SQLITE_ERROR:
        return "no such table" not in str(error.orig)  # which is an emptied file
    return isinstance(error, exc.IntegrityError | exc.DataError | exc.ProgrammingError)


def _cause(error: BaseException) -> str:
    original = getattr(error, "orig", None) or error
    if isinstance(original, ssl.SSLCertVerificationError):
        return (
            f"certificate verify failed ({original.verify_message.rstrip('.')}). The address asks "
            "for a verified server, by channel_binding, sslmode or the like. Use the host name on "
            "the certificate and, unless it is a public one, add &sslrootcert=FILE"
        )
    return str(original) or type(original).__name__
