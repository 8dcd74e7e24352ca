"""Each player's games."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import or_, select
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.statements import StoredRow, Values, among, upsert
from storage.tables import games


async def find(
    connection: AsyncConnection, players: Collection[int], keys: Collection[str]
) -> Sequence[StoredRow]:
    wanted = among(connection, games.c.player_id, players), among(connection, games.c.key, keys)
    return (await connection.execute(select(games).where(*wanted))).all()


async def save(connection: AsyncConnection, rows: Sequence[Values]) -> None:
    await upsert(connection, games, rows)


async def save_moves(connection: AsyncConnection, rows: Sequence[Values]) -> None:
    """Setting `finished_at` rewrites a page of its index, so it is left alone until a game ends."""
    await upsert(connection, games, [r for r in rows if r["finished_at"] is None], ("finished_at",))
    await upsert(connection, games, [r for r in rows if r["finished_at"] is not None])


class Kind(NamedTuple):
    variant: str
    prefixes: Sequence[str]  # one of which begins its key
    drill: bool = False


async def last_finished(
    connection: AsyncConnection, player_id: int, before: float, kind: Kind | None = None
) -> StoredRow | None:
    query = (
        select(games)
        .where(games.c.player_id == player_id, games.c.finished_at < before, games.c.guesses != "")
        .order_by(games.c.finished_at.desc())
        .limit(1)
    )
    if kind:
        query = query.where(
            games.c.variant == kind.variant,
            or_(*map(games.c.key.startswith, kind.prefixes)),
            games.c.given != "" if kind.drill else games.c.given == "",
        )
    return (await connection.execute(query)).first()


async def won_other(connection: AsyncConnection, player_id: int, key: str, prefix: str) -> bool:
    """Whether they have won any game but this one, and those whose keys begin with `prefix`."""
    others = games.c.player_id == player_id, games.c.key != key, ~games.c.key.startswith(prefix)
    won = games.c.code != "", games.c.guesses.endswith(games.c.code)
    return await connection.scalar(select(games.c.key).where(*others, *won).limit(1)) is not None


async def unfinished(
    connection: AsyncConnection, player_id: int, since: float
) -> Sequence[StoredRow]:
    open_lately = games.c.finished_at.is_(None), games.c.touched_at > since
    query = select(games).where(games.c.player_id == player_id, *open_lately)
    return (await connection.execute(query)).all()
