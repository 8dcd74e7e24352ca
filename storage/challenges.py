"""Codes that players set for their friends."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import ColumnElement, Select, func, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.statements import StoredRow, Values, insert_new
from storage.tables import challenge_plays, challenges, games


async def get(connection: AsyncConnection, challenge_id: str) -> StoredRow | None:
    query = select(challenges).where(challenges.c.id == challenge_id)
    return (await connection.execute(query)).first()


async def set_by(
    connection: AsyncConnection, player_id: int, after: float, skip: int, limit: int
) -> Sequence[StoredRow]:
    """The newest first."""
    query = select(challenges).where(_open(player_id, after))
    ordered = query.order_by(challenges.c.made_at.desc(), challenges.c.id)
    return (await connection.execute(ordered.offset(skip).limit(limit))).all()


async def count_set_by(connection: AsyncConnection, player_id: int, after: float) -> int:
    query = select(func.count()).where(_open(player_id, after))
    return (await connection.execute(query)).scalar_one()


def _open(player_id: int, after: float) -> ColumnElement[bool]:
    return (challenges.c.player_id == player_id) & (challenges.c.made_at > after)


async def add(connection: AsyncConnection, row: Values) -> None:
    await connection.execute(insert(challenges), [row])


async def add_play(
    connection: AsyncConnection, challenge_id: str, player_id: int, name: str, at: float
) -> None:
    row = {"challenge_id": challenge_id, "player_id": player_id, "name": name, "begun_at": at}
    await insert_new(connection, challenge_plays, [row])


async def tally(connection: AsyncConnection, challenge_id: str, key: str) -> tuple[int, int]:
    """How many began it, and how many cracked it. A game ends with its code, if that was found."""
    counts = func.count(), func.count().filter(games.c.guesses.endswith(games.c.code))
    begun, cracked = (await connection.execute(_plays(select(*counts), challenge_id, key))).one()
    return begun, cracked


async def first_plays(
    connection: AsyncConnection, challenge_id: str, key: str, limit: int
) -> Sequence[StoredRow]:
    """Friends' games with their names, in the order in which they began."""
    query = _plays(select(games, challenge_plays.c.name), challenge_id, key)
    return (await connection.execute(query.order_by(challenge_plays.c.begun_at).limit(limit))).all()


def _plays(
    query: Select[*tuple[Any, ...]], challenge_id: str, key: str
) -> Select[*tuple[Any, ...]]:
    theirs = (games.c.player_id == challenge_plays.c.player_id) & (games.c.key == key)
    joined = query.join_from(challenge_plays, games, theirs)
    return joined.where(challenge_plays.c.challenge_id == challenge_id)
