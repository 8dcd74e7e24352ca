"""What belongs to the whole install: its named values and its daily codes."""

from collections.abc import Collection
from typing import Any

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.database import Overtaken
from storage.statements import insert_new, upsert
from storage.tables import install, puzzles


async def get(connection: AsyncConnection, name: str) -> Any:
    return await connection.scalar(select(install.c.value).where(install.c.name == name))


async def get_many(connection: AsyncConnection, names: Collection[str]) -> dict[str, Any]:
    found = await connection.execute(select(install).where(install.c.name.in_(names)))
    return {row.name: row.value for row in found}


async def setdefault(connection: AsyncConnection, name: str, default: Any) -> Any:
    """The value, locked until the transaction ends."""
    await insert_new(connection, install, [{"name": name, "value": default}])
    query = select(install.c.value).where(install.c.name == name)
    return await connection.scalar(query.with_for_update())


async def put(connection: AsyncConnection, name: str, value: Any) -> None:
    await upsert(connection, install, [{"name": name, "value": value}])


async def find_code(connection: AsyncConnection, variant: str, day: int) -> str | None:
    query = select(puzzles.c.code).where(puzzles.c.variant == variant, puzzles.c.day == day)
    code: str | None = await connection.scalar(query)
    return code


async def add_code(connection: AsyncConnection, variant: str, day: int, code: str) -> None:
    await insert_new(connection, puzzles, [{"variant": variant, "day": day, "code": code}])
    if await find_code(connection, variant, day) != code:
        raise Overtaken  # by a process with another key
