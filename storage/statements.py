"""The two kinds of insert that each database spells in its own way."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from sqlalchemy import Insert, Row, Table
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection

Values = Mapping[str, Any]
Found = Row[*tuple[Any, ...]]


async def upsert(
    connection: AsyncConnection, table: Table, rows: Sequence[Values], keeping: tuple[str, ...] = ()
) -> None:
    """Insert whole rows. One with the same primary key is replaced, but for `keeping`."""
    if rows:
        await connection.execute(_replacing(connection.dialect.name, table, keeping), rows)


async def insert_new(connection: AsyncConnection, table: Table, rows: Sequence[Values]) -> None:
    """Insert the rows that clash with none already there."""
    if rows:
        await connection.execute(ignoring(connection.dialect.name, table), rows)


@cache
def ignoring(dialect: str, table: Table) -> Insert:
    return _insert(dialect, table).on_conflict_do_nothing()


@cache
def _replacing(dialect: str, table: Table, keeping: tuple[str, ...]) -> Insert:
    insert = _insert(dialect, table)
    rest = {
        c.name: insert.excluded[c.name]
        for c in table.columns
        if not (c.primary_key or c.name in keeping)
    }
    return insert.on_conflict_do_update(index_elements=list(table.primary_key), set_=rest)


def _insert(dialect: str, table: Table) -> sqlite.Insert | postgresql.Insert:
    return sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)
