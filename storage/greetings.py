"""When a chat was last greeted. It is kept among the events, and pruned with them."""

import hashlib

from sqlalchemy import ColumnElement, and_, delete, func
from sqlalchemy.ext.asyncio import AsyncConnection

from storage import events, tables


async def claim(
    connection: AsyncConnection, platform: str, chat: str, at: float, within: float
) -> bool:
    """Record a greeting, unless there was one within so many seconds of it."""
    long_ago = func.abs(tables.events.c.seen_at - at) > within
    await connection.execute(delete(tables.events).where(_of(platform, chat), long_ago))
    return bool(await events.claim(connection, [(platform, _event(chat))], at))


async def forget(connection: AsyncConnection, platform: str, chat: str) -> None:
    await connection.execute(delete(tables.events).where(_of(platform, chat)))


def _of(platform: str, chat: str) -> ColumnElement[bool]:
    return and_(tables.events.c.platform == platform, tables.events.c.id == _event(chat))


def _event(chat: str) -> str:
    return f"hello.{hashlib.sha256(chat.encode()).hexdigest()[:16]}"
