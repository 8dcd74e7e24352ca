"""Servers and groups, and who has played from them."""

import secrets
from collections.abc import Sequence

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.statements import Found, Values, insert_new
from storage.tables import chats, members


async def get(connection: AsyncConnection, chat_id: str) -> Found | None:
    return (await connection.execute(select(chats).where(chats.c.id == chat_id))).first()


async def find(connection: AsyncConnection, platform: str, external_id: str) -> Found | None:
    query = select(chats).where(chats.c.platform == platform, chats.c.external_id == external_id)
    return (await connection.execute(query)).first()


async def ensure(connection: AsyncConnection, platform: str, external_id: str) -> Found:
    while not (chat := await find(connection, platform, external_id)):
        new = {"id": secrets.token_hex(8), "platform": platform, "external_id": external_id}
        await insert_new(connection, chats, [{**new, "zones": []}])
    return chat


async def add_members(connection: AsyncConnection, rows: Sequence[Values]) -> None:
    await insert_new(connection, members, rows)
