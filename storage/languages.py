"""The languages of players and of chats."""

from collections.abc import Collection
from typing import Any

from sqlalchemy import Column, Select, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.chats import ensure
from storage.statements import StoredRow, among
from storage.tables import challenges, chats, identities, players

Key = tuple[str, str]  # a platform, and its id for a user or a chat


async def of_players(
    connection: AsyncConnection, keys: Collection[Key]
) -> dict[Key, tuple[str | None, str, bool]]:
    """The one that each chose, their app's, and whether they know how to change it."""
    columns = players.c.chosen_language, players.c.app_language, players.c.language_told
    query = select(*columns).join(identities)
    found = await _find(connection, query, identities.c.id, keys)
    return {key: (row[0], row[1], row[2]) for key, row in found.items()}


async def of_chats(connection: AsyncConnection, keys: Collection[Key]) -> dict[Key, str | None]:
    found = await _find(connection, select(chats.c.language), chats.c.external_id, keys)
    return {key: row.language for key, row in found.items()}


async def set_for_chat(connection: AsyncConnection, platform: str, chat: str, code: str) -> None:
    found = await ensure(connection, platform, chat)
    await connection.execute(update(chats).where(chats.c.id == found.id).values(language=code))


async def set_for_challenge(connection: AsyncConnection, challenge_id: str, code: str) -> None:
    wanted = challenges.c.id == challenge_id
    await connection.execute(update(challenges).where(wanted).values(language=code))


async def _find(
    connection: AsyncConnection,
    query: Select[*tuple[Any, ...]],
    its_id: Column[str],
    keys: Collection[Key],
) -> dict[Key, StoredRow]:
    found: dict[Key, StoredRow] = {}
    for platform in {platform for platform, _ in keys}:
        ids = [key for source, key in keys if source == platform]
        wanted = its_id.table.c.platform == platform, among(connection, its_id, ids)
        rows = await connection.execute(query.add_columns(its_id).where(*wanted))
        found |= {(platform, row[-1]): row for row in rows}
    return found
