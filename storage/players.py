"""Players, and the identities that point to them."""

from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import delete, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from storage import attendance
from storage.statements import StoredRow, Values, among, upsert
from storage.tables import chats, identities, players

_HOME = ("id", "platform", "external_id", "zones")
_WITH_HOME = (
    select(players, *(column.label(f"home_{column.name}") for column in chats.c[_HOME]))
    .select_from(players.outerjoin(chats))
    .order_by(players.c.id)  # one order for every process's locks, which keeps deadlocks rare
)


async def find(
    connection: AsyncConnection, platform: str, ids: Collection[str], lock: bool = False
) -> Sequence[StoredRow]:
    """The players behind these identities, each with their home chat and the identity."""
    query = (
        _WITH_HOME.add_columns(identities.c.id.label("identity"))
        .join(identities, identities.c.player_id == players.c.id)
        .where(identities.c.platform == platform, among(connection, identities.c.id, ids))
    )
    return (await connection.execute(query.with_for_update(of=players) if lock else query)).all()


async def by_id(
    connection: AsyncConnection, ids: Collection[int], lock: bool = False
) -> Sequence[StoredRow]:
    query = _WITH_HOME.where(players.c.id.in_(ids))
    return (await connection.execute(query.with_for_update(of=players) if lock else query)).all()


async def question_of(connection: AsyncConnection, platform: str, user: str) -> Any:
    theirs = identities.c.platform == platform, identities.c.id == user
    return await connection.scalar(select(players.c.question).join(identities).where(*theirs))


async def save(connection: AsyncConnection, rows: Sequence[Values]) -> None:
    await upsert(connection, players, rows)


async def add_identities(connection: AsyncConnection, rows: Sequence[Values]) -> None:
    if rows:
        await connection.execute(insert(identities), rows)


async def remove(connection: AsyncConnection, player_id: int) -> None:
    """Every row about the player goes too, and they leave their chats' totals."""
    await attendance.count_out(connection, player_id)
    await connection.execute(delete(players).where(players.c.id == player_id))
