"""Each player's games."""

from collections.abc import Collection, Sequence

from sqlalchemy import bindparam, select
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.statements import Found, Values, upsert
from storage.tables import games

_BY_KEY = select(games).where(
    games.c.player_id.in_(bindparam("players", expanding=True)),
    games.c.key.in_(bindparam("keys", expanding=True)),
)


async def find(
    connection: AsyncConnection, players: Collection[int], keys: Collection[str]
) -> Sequence[Found]:
    found = await connection.execute(_BY_KEY, {"players": list(players), "keys": list(keys)})
    return found.all()


async def save(connection: AsyncConnection, rows: Sequence[Values]) -> None:
    await upsert(connection, games, rows)


async def save_moves(connection: AsyncConnection, rows: Sequence[Values]) -> None:
    """Setting `finished_at` rewrites a page of its index, so it is left alone until a game ends."""
    await upsert(connection, games, [r for r in rows if r["finished_at"] is None], ("finished_at",))
    await upsert(connection, games, [r for r in rows if r["finished_at"] is not None])


async def last_finished(connection: AsyncConnection, player_id: int) -> Found | None:
    query = (
        select(games)
        .where(
            games.c.player_id == player_id, games.c.finished_at.is_not(None), games.c.guesses != ""
        )
        .order_by(games.c.finished_at.desc())
        .limit(1)
    )
    return (await connection.execute(query)).first()


async def of_player(connection: AsyncConnection, player_id: int) -> Sequence[Found]:
    return (await connection.execute(select(games).where(games.c.player_id == player_id))).all()


async def unfinished(connection: AsyncConnection, player_id: int) -> Sequence[Found]:
    query = select(games).where(games.c.player_id == player_id, games.c.finished_at.is_(None))
    return (await connection.execute(query)).all()
