"""Copying every row from one database to another, of either kind."""

from collections.abc import Callable

from sqlalchemy import delete, func, insert, select, text
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.database import Database
from storage.engines import APPLICATION
from storage.tables import chats, metadata, players, puzzles

_AT_A_TIME = 5000

Progress = Callable[[str, int, int], None]  # a table, its rows so far, and all its rows


async def copy_rows(source: Database, target: Database, progress: Progress) -> int:
    """Replace the target's rows with a snapshot of the source's, all or none, and count them."""
    total = 0
    async with source.overhaul() as reading, target.overhaul() as writing:
        if not source.file:
            await reading.execute(text("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"))
        for table in reversed(metadata.sorted_tables):
            await writing.execute(delete(table))
        for table in metadata.sorted_tables:
            counting = select(func.count()).select_from(table)
            expected, done = await reading.scalar(counting) or 0, 0
            async for rows in (
                (await reading.stream(select(table))).mappings().partitions(_AT_A_TIME)
            ):
                await writing.execute(insert(table), [dict(row) for row in rows])
                progress(table.name, done := done + len(rows), expected)
            if await writing.scalar(counting) != expected:
                raise RuntimeError(f"The copy of {table.name} has the wrong number of rows")
            total += expected
    return total


async def has_been_played(connection: AsyncConnection) -> bool:
    for table in (players, chats, puzzles):
        if (await connection.execute(select(table).limit(1))).first():
            return True
    return False


async def other_users(database: Database) -> int:
    """How many other connections of ours a PostgreSQL database has."""
    query = text(
        "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()"
        " AND application_name = :name AND pid <> pg_backend_pid()"
    )
    async with database.read() as connection:
        return int(await connection.scalar(query, {"name": APPLICATION}))
