"""Attempts at a challenge by people with no account."""

from collections.abc import Sequence

from sqlalchemy import func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.statements import StoredRow, Values, upsert
from storage.tables import challenge_guests, challenges


async def lock_challenge(connection: AsyncConnection, challenge_id: str) -> None:
    """So that its guests are counted and saved one at a time. Players can still join it."""
    query = select(challenges.c.id).where(challenges.c.id == challenge_id)
    await connection.execute(query.with_for_update(key_share=True))


async def get(connection: AsyncConnection, challenge_id: str, digest: str) -> StoredRow | None:
    query = select(challenge_guests).filter_by(challenge_id=challenge_id, digest=digest)
    return (await connection.execute(query)).first()


async def save(connection: AsyncConnection, row: Values) -> None:
    await upsert(connection, challenge_guests, [row])


async def tally(connection: AsyncConnection, challenge_id: str) -> tuple[int, int]:
    """How many guests began it, and how many cracked it."""
    won = challenge_guests.c.guesses.endswith(challenges.c.code)
    query = select(func.count(), func.count().filter(won)).join_from(challenge_guests, challenges)
    begun, cracked = (await connection.execute(query.where(challenges.c.id == challenge_id))).one()
    return begun, cracked


async def first(connection: AsyncConnection, challenge_id: str, limit: int) -> Sequence[StoredRow]:
    """Their guesses with the code, in the order in which they began."""
    query = select(challenge_guests.c.guesses, challenges.c.code, challenges.c.variant)
    query = query.join_from(challenge_guests, challenges).where(challenges.c.id == challenge_id)
    in_order = query.order_by(challenge_guests.c.begun_at, challenge_guests.c.digest)
    return (await connection.execute(in_order.limit(limit))).all()
