"""Copying every row from one database to another, of either kind and at any revision."""

from collections.abc import Callable, Collection

from sqlalchemy import Connection, MetaData, delete, func, insert, inspect, select, text
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.database import Database
from storage.engines import APPLICATION

_AT_A_TIME = 5000

Progress = Callable[[str, int, int], None]  # a table, its rows so far, and all its rows


def table_names(connection: Connection) -> set[str]:
    return set(inspect(connection).get_table_names()) - {"alembic_version"}


def reflected(connection: Connection, names: Collection[str]) -> MetaData:
    """These tables as the database has them, which may not be as this release declares them."""
    metadata = MetaData()
    metadata.reflect(connection, only=list(names))
    return metadata


async def copy_rows(
    reading: AsyncConnection,
    writing: AsyncConnection,
    names: Collection[str],
    progress: Progress = lambda *_: None,
) -> int:
    """Replace the rows of these tables with the source's, and count them."""
    sources = (await reading.run_sync(reflected, names)).tables
    targets = [
        t for t in (await writing.run_sync(reflected, names)).sorted_tables if t.name in names
    ]
    total = 0
    for table in reversed(targets):
        await writing.execute(delete(table))
    for table in targets:
        source, counting = sources[table.name], select(func.count()).select_from(table)
        expected, done = await reading.scalar(counting) or 0, 0
        async for rows in (await reading.stream(select(source))).mappings().partitions(_AT_A_TIME):
            await writing.execute(insert(table), [dict(row) for row in rows])
            progress(table.name, done := done + len(rows), expected)
        if await writing.scalar(counting) != expected:
            raise RuntimeError(f"The copy of {table.name} has the wrong number of rows")
        total += expected
    return total


async def other_users(database: Database) -> int:
    """How many other connections of ours a PostgreSQL database has."""
    query = text(
        "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()"
        " AND application_name = :name AND pid <> pg_backend_pid()"
    )
    async with database.read() as connection:
        return int(await connection.scalar(query, {"name": APPLICATION}))
