"""The results that have been posted, and where."""

from collections.abc import Collection

from sqlalchemy import delete, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.tables import shares


async def posted(connection: AsyncConnection, player_id: int, place: str) -> set[str]:
    query = select(shares.c.game).where(shares.c.player_id == player_id, shares.c.place == place)
    return set(await connection.scalars(query))


async def add(
    connection: AsyncConnection, player_id: int, place: str, games: Collection[str], now: float
) -> None:
    row = {"player_id": player_id, "place": place, "shared_at": now}
    await connection.execute(insert(shares), [row | {"game": game} for game in games])


async def remove(
    connection: AsyncConnection, player_id: int, place: str, games: Collection[str]
) -> None:
    theirs = shares.c.player_id == player_id, shares.c.place == place, shares.c.game.in_(games)
    await connection.execute(delete(shares).where(*theirs))
