"""What was deleted on purpose, so that a restore can delete it again.

Only random ids are kept, which stand for nobody once their rows are gone. They are among the
install's values because every revision has those, so they outlast going back a release.
"""

from sqlalchemy import delete
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.statements import upsert
from storage.tables import install

ERASED, MERGED = "erased", "merged"
PLAYER, CHAT, LINK = "player", "chat", "link"
ALL_SIGNED_OUT = "all_signed_out_at"  # the moment of the last restore


def link_id(player_id: int, platform: str) -> str:
    return f"{player_id}.{platform}"


async def note(connection: AsyncConnection, kind: str, erased: int | str, now: float) -> None:
    """An earlier backup has it under this id, or under those that were merged into it."""
    ids = [str(erased), *await _take_merged(connection, kind, erased)]
    await upsert(connection, install, [{"name": f"{ERASED}.{kind}.{i}", "value": now} for i in ids])


async def note_merge(
    connection: AsyncConnection, kind: str, kept: int | str, other: int | str
) -> None:
    earlier = [i for side in (kept, other) for i in await _take_merged(connection, kind, side)]
    row = {"name": f"{MERGED}.{kind}.{kept}", "value": [*earlier, str(other)]}
    await upsert(connection, install, [row])


async def _take_merged(connection: AsyncConnection, kind: str, kept: int | str) -> list[str]:
    taking = delete(install).where(install.c.name == f"{MERGED}.{kind}.{kept}")
    return await connection.scalar(taking.returning(install.c.value)) or []
