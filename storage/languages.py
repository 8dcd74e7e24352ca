"""The languages of players and of chats."""

from collections import defaultdict
from collections.abc import Callable, Collection

from sqlalchemy import Executable, bindparam, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.chats import ensure
from storage.statements import StoredRow, among, packed
from storage.tables import challenges, chats, identities, players

Key = tuple[str, str]  # a platform, and its id for a user or a chat


async def of_players(
    connection: AsyncConnection, keys: Collection[Key]
) -> dict[Key, tuple[str | None, str, bool]]:
    """The one that each chose, their app's, and whether they know how to change it."""
    found = await _find(connection, _of_players, keys)
    return {key: (row[1], row[2], row[3]) for key, row in found.items()}


async def of_chats(connection: AsyncConnection, keys: Collection[Key]) -> dict[Key, str | None]:
    return {key: row.language for key, row in (await _find(connection, _of_chats, keys)).items()}


async def set_for_chat(connection: AsyncConnection, platform: str, chat: str, code: str) -> None:
    found = await ensure(connection, platform, chat)
    await connection.execute(update(chats).where(chats.c.id == found.id).values(language=code))


async def set_for_challenge(connection: AsyncConnection, challenge_id: str, code: str) -> None:
    wanted = challenges.c.id == challenge_id
    await connection.execute(update(challenges).where(wanted).values(language=code))


async def _find(
    connection: AsyncConnection, query: Callable[[str], Executable], keys: Collection[Key]
) -> dict[Key, StoredRow]:
    by_platform = defaultdict(list)
    for platform, its_id in keys:
        by_platform[platform].append(its_id)
    return {
        (platform, row[0]): row
        for platform, ids in by_platform.items()
        for row in await connection.execute(
            query(connection.dialect.name), {"platform": platform, "ids": packed(ids)}
        )
    }


def _of_players(dialect: str) -> Executable:
    columns = players.c.chosen_language, players.c.app_language, players.c.language_told
    wanted = identities.c.platform == bindparam("platform"), among(dialect, identities.c.id, "ids")
    return select(identities.c.id, *columns).join_from(identities, players).where(*wanted)


def _of_chats(dialect: str) -> Executable:
    wanted = chats.c.platform == bindparam("platform"), among(dialect, chats.c.external_id, "ids")
    return select(chats.c.external_id, chats.c.language).where(*wanted)
