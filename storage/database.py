"""Connections and transactions."""

import os
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, event, exc, make_url
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

PATIENCE = 5  # seconds to wait for another process's lock


class Outage(Exception):
    """The database cannot be used just now."""

    def __init__(self, cause: str, maybe_saved: bool = False) -> None:
        super().__init__(cause)
        self.maybe_saved = maybe_saved


class Database:
    def __init__(self, url: str | URL) -> None:
        url = make_url(url)
        file = os.path.expanduser(url.database or "")  # noqa: PTH111 (Path's raises)
        self.url = url.set(drivername="sqlite+aiosqlite", database=file)
        # A pool of one is the queue in which this process's writers wait their turn.
        self._writer = sqlite_engine(self.url, 1, "BEGIN IMMEDIATE", "foreign_keys=ON")
        self._reader = sqlite_engine(self.url, 2, "BEGIN", "query_only=ON")

    @property
    def file(self) -> Path:
        return Path(self.url.database or "")

    def write(self) -> AbstractAsyncContextManager[AsyncConnection]:
        """A transaction that commits when the block ends. Make no network call inside."""
        return _transaction(self._writer, commit=True)

    def read(self) -> AbstractAsyncContextManager[AsyncConnection]:
        return _transaction(self._reader, commit=False)

    async def close(self) -> None:
        await self._reader.dispose()
        await self._writer.dispose()


def sqlite_engine(url: URL, size: int, begin: str, *pragmas: str) -> AsyncEngine:
    engine = create_async_engine(
        url,
        pool_size=size,
        max_overflow=0,
        connect_args={"timeout": PATIENCE},
        hide_parameters=True,  # they hold live codes, and errors are logged
    )

    @event.listens_for(engine.sync_engine, "connect")
    def configure(driver: Any, _: object) -> None:
        # Left to itself the driver begins a transaction only at the first write, which loses
        # updates that were based on an earlier read.
        driver.isolation_level = None
        for pragma in ("synchronous=FULL", *pragmas):
            driver.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine.sync_engine, "begin")
    def start(connection: Connection) -> None:
        connection.exec_driver_sql(begin)

    return engine


@asynccontextmanager
async def _transaction(engine: AsyncEngine, commit: bool) -> AsyncIterator[AsyncConnection]:
    committing = False
    try:
        async with engine.connect() as connection:
            yield connection
            if commit:
                committing = True
                await connection.commit()
    except (exc.IntegrityError, exc.DataError, exc.ProgrammingError):
        raise  # the statement is at fault, not the database
    except exc.DBAPIError as error:
        raise Outage(str(error.orig), committing) from error
    except (exc.TimeoutError, OSError) as error:
        raise Outage(str(error) or type(error).__name__, committing) from error
