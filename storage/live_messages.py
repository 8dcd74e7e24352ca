"""Each game's live message in each chat."""

from collections.abc import Collection

from sqlalchemy import delete, select
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.statements import upsert
from storage.tables import live_messages

_COLUMN = live_messages.c


async def swap(
    connection: AsyncConnection, platform: str, chat: str, live: str, handle: str, now: float
) -> str:
    this = _COLUMN.platform == platform, _COLUMN.live == live, _COLUMN.chat == chat
    last = await connection.scalar(delete(live_messages).where(*this).returning(_COLUMN.handle))
    row = {"platform": platform, "live": live, "chat": chat, "handle": handle, "at": now}
    await upsert(connection, live_messages, [row] if handle else [])
    return last or ""


async def handles(connection: AsyncConnection, platform: str, live: str) -> list[str]:
    query = select(_COLUMN.handle).where(_COLUMN.platform == platform, _COLUMN.live == live)
    return list(await connection.scalars(query))


async def forget(connection: AsyncConnection, chats: Collection[str]) -> None:
    await connection.execute(delete(live_messages).where(_COLUMN.chat.in_(chats)))
