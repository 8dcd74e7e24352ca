"""What each database spells in its own way.

A list travels as one JSON parameter. A statement then has the same text whatever the list's
length, so SQLAlchemy compiles it once and the database prepares it once.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any

from pydantic_core import to_json
from sqlalchemy import (
    ColumnElement,
    Insert,
    Row,
    Select,
    Table,
    Text,
    bindparam,
    cast,
    func,
    literal,
    literal_column,
    select,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection

Values = Mapping[str, Any]
StoredRow = Row[*tuple[Any, ...]]


def packed(values: object) -> str:
    return to_json(values).decode()


def listed(
    connection: AsyncConnection, items: Iterable[object], like: ColumnElement[Any]
) -> Select[Any]:
    """The items as rows, with the type of this column."""
    parameter = literal(packed(list(items)), Text)
    if connection.dialect.name == "sqlite":
        return select(func.json_each(parameter).table_valued("value").c.value)
    return select(cast(func.json_array_elements_text(_as_json(parameter)), like.type))


def among(
    connection: AsyncConnection, column: ColumnElement[Any], items: Iterable[object]
) -> ColumnElement[bool]:
    rows = listed(connection, items, column)
    if connection.dialect.name == "sqlite":
        return column.in_(rows)
    # As an array, PostgreSQL expects a few items and takes the index; as a set, it expects 100.
    return column == func.any(func.array(rows.scalar_subquery()))


async def upsert(
    connection: AsyncConnection, table: Table, rows: Sequence[Values], keeping: tuple[str, ...] = ()
) -> None:
    """Insert whole rows. One with the same primary key is replaced, but for `keeping`."""
    if not rows:
        return
    if connection.dialect.name == "sqlite":
        await connection.execute(_replacing_on_sqlite(table, keeping), rows)
    else:
        await connection.execute(_replacing_on_postgres(table, keeping), {"rows": packed(rows)})


async def insert_new(connection: AsyncConnection, table: Table, rows: Sequence[Values]) -> None:
    """Insert the rows that clash with none already there."""
    if rows:
        await connection.execute(ignoring(connection, table), rows)


def ignoring(connection: AsyncConnection, table: Table) -> Insert:
    return _insert(connection, table).on_conflict_do_nothing()


def adding(connection: AsyncConnection, table: Table, column: str) -> Insert:
    """An insert that adds to this column of a row that is already there."""
    insert = _insert(connection, table)
    total = {column: table.c[column] + insert.excluded[column]}
    return insert.on_conflict_do_update(index_elements=list(table.primary_key), set_=total)


def _insert(connection: AsyncConnection, table: Table) -> sqlite.Insert | postgresql.Insert:
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


@cache
def _replacing_on_sqlite(table: Table, keeping: tuple[str, ...]) -> Insert:
    return _replacing(sqlite.insert(table), table, keeping)


@cache
def _replacing_on_postgres(table: Table, keeping: tuple[str, ...]) -> Insert:
    names, rows = table.columns.keys(), _as_json(bindparam("rows", type_=Text))
    records = func.json_populate_recordset(literal_column(f"NULL::{table.name}"), rows)
    insert = postgresql.insert(table).from_select(names, select(records.table_valued(*names)))
    return _replacing(insert, table, keeping)


def _replacing(
    insert: sqlite.Insert | postgresql.Insert, table: Table, keeping: tuple[str, ...]
) -> Insert:
    changing = (c.name for c in table.columns if not (c.primary_key or c.name in keeping))
    rest = {name: insert.excluded[name] for name in changing}
    return insert.on_conflict_do_update(index_elements=list(table.primary_key), set_=rest)


def _as_json(text: ColumnElement[str]) -> ColumnElement[Any]:
    return cast(cast(text, Text), postgresql.JSON)
