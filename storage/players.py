"""Players, and the identities that point to them."""

from collections.abc import Collection, Sequence

from sqlalchemy import bindparam, delete, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.statements import Found, Values, upsert
from storage.tables import chats, identities, players

_BY_IDENTITY = (
    select(
        identities.c.id.label("identity"), *players.c, *(c.label(f"home_{c.name}") for c in chats.c)
    )
    .select_from(identities.join(players).outerjoin(chats))
    .where(
        identities.c.platform == bindparam("platform"),
        identities.c.id.in_(bindparam("ids", expanding=True)),
    )
    .order_by(players.c.id)  # one order for every process's locks, so they cannot deadlock
)
_LOCKING = _BY_IDENTITY.with_for_update(of=players)


async def find(
    connection: AsyncConnection, platform: str, ids: Collection[str], lock: bool = False
) -> Sequence[Found]:
    """The players behind these identities, each with their home chat."""
    query = _LOCKING if lock else _BY_IDENTITY
    return (await connection.execute(query, {"platform": platform, "ids": list(ids)})).all()


async def save(connection: AsyncConnection, rows: Sequence[Values]) -> None:
    await upsert(connection, players, rows)


async def add_identities(connection: AsyncConnection, rows: Sequence[Values]) -> None:
    if rows:
        await connection.execute(insert(identities), rows)


async def remove(connection: AsyncConnection, player_id: int) -> None:
    """Every row about the player goes too."""
    await connection.execute(delete(players).where(players.c.id == player_id))
