"""How each kind of database is connected to."""

from pathlib import Path
from typing import Any
from uuid import uuid4

from pydantic_core import from_json
from sqlalchemy import URL, Connection, event
from sqlalchemy.exc import DisconnectionError
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from storage.addresses import BadAddress, target_of
from storage.statements import packed

LOCK_TIMEOUT = 5  # seconds to wait for another process's lock, or for a server
# Five times the usual, so that a page which changes with every guess is copied back less often.
_CHECKPOINT = "wal_autocheckpoint=5000"
APPLICATION = "cluepeg"


def sqlite_engine(file: Path, size: int, begin: str, *pragmas: str) -> AsyncEngine:
    url = URL.create("sqlite+aiosqlite", database=str(file))
    engine = _engine(url, size, connect_args={"timeout": LOCK_TIMEOUT})

    @event.listens_for(engine.sync_engine, "connect")
    def configure(driver: Any, _: object) -> None:
        # Left to itself the driver begins a transaction only at the first write, which loses
        # updates that were based on an earlier read.
        driver.isolation_level = None
        for pragma in ("synchronous=FULL", "secure_delete=ON", _CHECKPOINT, *pragmas):
            driver.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine.sync_engine, "begin")
    def start(connection: Connection) -> None:
        if not connection.get_execution_options().get("needs_no_snapshot"):
            connection.exec_driver_sql(begin)

    return engine


def postgres_engine(url: URL, size: int, time_limited: bool = True) -> AsyncEngine:
    """asyncpg reads the address itself, so `sslmode` and its kin mean what they do in psql."""
    target = target_of(url)
    pooled: set[bool] = set()  # what the connections so far have found
    arguments = {
        "dsn": target.url.render_as_string(hide_password=False),
        "ssl": target.system_roots or None,
        "timeout": LOCK_TIMEOUT,
        "command_timeout": 2 * LOCK_TIMEOUT if time_limited else None,
        "server_settings": {"application_name": APPLICATION},
        # A pooler may give each transaction another session, so nothing may be left in one.
        # An unnamed statement is sent and planned each time, so direct connections name theirs.
        "statement_cache_size": 0,
        "prepared_statement_name_func": lambda: uuid4().hex if pooled == {False} else "",
    }
    engine = _engine(URL.create("postgresql+asyncpg"), size, connect_args=arguments)
    if target.schema:
        _use_schema(engine, target.schema)

    @event.listens_for(engine.sync_engine, "connect")
    def look_for_pooler(connection: Any, _: object) -> None:
        pooled.add(connection.run_async(is_pooled))

    @event.listens_for(engine.sync_engine, "checkout")
    def replace_if_closed(connection: Any, *_: object) -> None:
        # Or the first move after a server's restart would fail. Unlike a ping, this costs nothing.
        if connection.driver_connection.is_closed():
            raise DisconnectionError

    return engine


async def is_pooled(driver: Any) -> bool:
    """A pooler greets an asyncpg connection with a process id of its own making."""
    return bool(await driver.fetchval("SELECT pg_backend_pid()") != driver.get_server_pid())


def _use_schema(engine: AsyncEngine, schema: str) -> None:
    quoted = engine.dialect.identifier_preparer.quote_identifier(schema)

    @event.listens_for(engine.sync_engine, "connect")
    def require(connection: Any, _: object) -> None:
        query = "SELECT 1 FROM pg_namespace WHERE nspname = $1"
        if not connection.run_async(lambda driver: driver.fetchval(query, schema)):
            raise BadAddress(f"its option schema names {quoted}, which the database lacks")

    @event.listens_for(engine.sync_engine, "begin")
    def enter(connection: Connection) -> None:
        # For each transaction, since a pooler refuses or drops a search_path given at login.
        connection.exec_driver_sql(f"SET LOCAL search_path TO {quoted}")


def _engine(url: URL, size: int, **options: Any) -> AsyncEngine:
    # Parameters hold live codes, and errors are logged.
    options |= {"hide_parameters": True, "json_serializer": packed, "json_deserializer": from_json}
    return create_async_engine(url, pool_size=size, max_overflow=0, pool_use_lifo=True, **options)
