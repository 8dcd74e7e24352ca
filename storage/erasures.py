"""What was deleted on purpose, so that a restore can delete it again.

Only random ids are kept, which stand for nobody once their rows are gone. They are among the
install's values because every revision has those, so they outlast going back a release.
"""

from collections.abc import Collection

from sqlalchemy import delete
from sqlalchemy.ext.asyncio import AsyncConnection

from storage import install, tables
from storage.statements import upsert

ERASED, MERGED = "erased", "merged"
PLAYER, CHAT, LINK = "player", "chat", "link"
ALL_SIGNED_OUT = "all_signed_out_at"  # the moment of the last restore


async def note(connection: AsyncConnection, kind: str, erased: int | str, now: float) -> None:
    """An earlier backup has it under this id, or under those that were merged into it."""
    ids = [erased, *await _take_merged(connection, kind, erased)]
    await _put(connection, [f"{kind}.{i}" for i in ids], now)


async def note_unlinking(
    connection: AsyncConnection, player_id: int, platforms: Collection[str], now: float
) -> None:
    ids = [player_id, *(await install.get(connection, f"{MERGED}.{PLAYER}.{player_id}") or ())]
    await _put(connection, [f"{LINK}.{i}.{platform}" for i in ids for platform in platforms], now)


async def note_merge(
    connection: AsyncConnection, kind: str, kept: int | str, other: int | str
) -> None:
    earlier = [i for side in (kept, other) for i in await _take_merged(connection, kind, side)]
    await install.put(connection, f"{MERGED}.{kind}.{kept}", [*earlier, str(other)])


async def _put(connection: AsyncConnection, names: Collection[str], now: float) -> None:
    rows = [{"name": f"{ERASED}.{name}", "value": now} for name in names]
    await upsert(connection, tables.install, rows)


async def _take_merged(connection: AsyncConnection, kind: str, kept: int | str) -> list[str]:
    taking = delete(tables.install).filter_by(name=f"{MERGED}.{kind}.{kept}")
    return await connection.scalar(taking.returning(tables.install.c.value)) or []
