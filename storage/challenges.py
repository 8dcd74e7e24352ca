"""Codes that players set for their friends."""

from collections.abc import Sequence

from sqlalchemy import func, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.statements import Found, Values, insert_new
from storage.tables import challenge_plays, challenges, games


async def get(connection: AsyncConnection, challenge_id: str) -> Found | None:
    query = select(challenges).where(challenges.c.id == challenge_id)
    return (await connection.execute(query)).first()


async def set_by(connection: AsyncConnection, player_id: int, limit: int) -> Sequence[Found]:
    query = select(challenges).where(challenges.c.player_id == player_id)
    return (
        await connection.execute(query.order_by(challenges.c.made_at.desc()).limit(limit))
    ).all()


async def add(connection: AsyncConnection, row: Values) -> None:
    await connection.execute(insert(challenges), [row])


async def add_play(
    connection: AsyncConnection, challenge_id: str, player_id: int, name: str, at: float
) -> None:
    row = {"challenge_id": challenge_id, "player_id": player_id, "name": name, "begun_at": at}
    await insert_new(connection, challenge_plays, [row])


async def cracked(connection: AsyncConnection, challenge_id: str, key: str) -> int:
    """A game ends with its code, if that was found."""
    theirs = (games.c.player_id == challenge_plays.c.player_id) & (games.c.key == key)
    query = select(func.count()).join_from(challenge_plays, games, theirs)
    won = challenge_plays.c.challenge_id == challenge_id, games.c.guesses.endswith(games.c.code)
    return await connection.scalar(query.where(*won)) or 0


async def plays(connection: AsyncConnection, challenge_id: str, key: str) -> Sequence[Found]:
    """Each friend's game with their name, in the order in which they began."""
    theirs = (games.c.player_id == challenge_plays.c.player_id) & (games.c.key == key)
    query = (
        select(games, challenge_plays.c.name)
        .join_from(challenge_plays, games, theirs)
        .where(challenge_plays.c.challenge_id == challenge_id)
        .order_by(challenge_plays.c.begun_at)
    )
    return (await connection.execute(query)).all()
