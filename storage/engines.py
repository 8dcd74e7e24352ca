"""How each kind of database is connected to."""

from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

from pydantic_core import from_json
from sqlalchemy import URL, Connection, event
from sqlalchemy.exc import DisconnectionError
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from storage import sqlite_driver
from storage.statements import packed

PATIENCE = 5  # seconds to wait for another process's lock, or for a server
# Five times the usual, so that a page which changes with every guess is copied back less often.
_CHECKPOINT = "wal_autocheckpoint=5000"
APPLICATION = "cluepeg"
# Hosts add these to their addresses, and asyncpg would pass them to the server, which refuses.
_NOT_FOR_ASYNCPG = ("channel_binding", "connect_timeout", "pgbouncer", "supa")


def sqlite_engine(
    file: Path, size: int, begin: str, *pragmas: str, hurried: bool = True
) -> AsyncEngine:
    url = URL.create("sqlite+aiosqlite", database=str(file))
    if hurried:
        engine = _engine(url, size, async_creator=partial(sqlite_driver.connect, file, PATIENCE))
    else:  # the stock driver, which can stream
        engine = _engine(url, size, connect_args={"timeout": PATIENCE})

    @event.listens_for(engine.sync_engine, "connect")
    def configure(driver: Any, _: object) -> None:
        # Left to itself the driver begins a transaction only at the first write, which loses
        # updates that were based on an earlier read.
        driver.isolation_level = None
        for pragma in ("synchronous=FULL", "secure_delete=ON", _CHECKPOINT, *pragmas):
            driver.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine.sync_engine, "begin")
    def start(connection: Connection) -> None:
        connection.exec_driver_sql(begin)

    return engine


def postgres_engine(url: URL, size: int, hurried: bool = True) -> AsyncEngine:
    """asyncpg reads the address itself, so `sslmode` and its kin mean what they do in psql."""
    address = url.set(drivername="postgresql").difference_update_query(_NOT_FOR_ASYNCPG)
    connect = partial(
        import_module("asyncpg").connect,
        address.render_as_string(hide_password=False),
        timeout=PATIENCE,
        command_timeout=2 * PATIENCE if hurried else None,
        server_settings={"application_name": APPLICATION},
    )
    engine = _engine(URL.create("postgresql+asyncpg"), size, async_creator=connect)

    @event.listens_for(engine.sync_engine, "checkout")
    def replace_if_closed(connection: Any, *_: object) -> None:
        # Or the first move after a server's restart would fail. Unlike a ping, this costs nothing.
        if connection.driver_connection.is_closed():
            raise DisconnectionError

    return engine


def _engine(url: URL, size: int, **options: Any) -> AsyncEngine:
    # Parameters hold live codes, and errors are logged.
    options |= {"hide_parameters": True, "json_serializer": packed, "json_deserializer": from_json}
    return create_async_engine(url, pool_size=size, max_overflow=0, pool_use_lifo=True, **options)
