"""Deleting old rows without holding up the writer."""

from sqlalchemy import ColumnElement, Table, and_, bindparam, delete, select

from storage.database import Database

_FOUND_AT_A_TIME = 20_000
_DELETED_AT_A_TIME = 500


async def prune(database: Database, table: Table, old: ColumnElement[bool]) -> None:
    """The search may read the whole table, so it happens outside the write lock."""
    key = list(table.primary_key)
    finding = select(*(column.label(f"old_{column.name}") for column in key)).where(old)
    deleting = delete(table).where(and_(*(c == bindparam(f"old_{c.name}") for c in key)), old)
    while True:
        async with database.read() as connection:
            found = (await connection.execute(finding.limit(_FOUND_AT_A_TIME))).mappings().all()
        for start in range(0, len(found), _DELETED_AT_A_TIME):
            async with database.write() as connection:
                rows = found[start : start + _DELETED_AT_A_TIME]
                await connection.execute(deleting, [dict(row) for row in rows])
        if len(found) < _FOUND_AT_A_TIME:
            return
