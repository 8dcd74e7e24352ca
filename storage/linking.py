"""Link codes, and the moving of one player's rows to another."""

from collections.abc import Collection, Sequence

from sqlalchemy import BigInteger, delete, literal, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from storage import attendance, share_lists
from storage.database import Overtaken
from storage.statements import StoredRow, ignoring, upsert
from storage.tables import (
    challenge_plays,
    challenges,
    chats,
    identities,
    link_codes,
    members,
    merged_games,
    schedules,
    share_lines,
    shares,
    web_sessions,
)


async def put_code(connection: AsyncConnection, player_id: int, digest: str, at: float) -> None:
    """A player's new code replaces their last."""
    row = {"player_id": player_id, "digest": digest, "made_at": at, "claimant": None}
    await upsert(connection, link_codes, [row])


async def find_code(
    connection: AsyncConnection, digest: str, made_after: float
) -> StoredRow | None:
    live = link_codes.c.digest == digest, link_codes.c.made_at > made_after
    return (await connection.execute(select(link_codes).where(*live))).first()


async def claim_code(connection: AsyncConnection, digest: str, claimant: str) -> None:
    free = link_codes.c.claimant.is_(None) | (link_codes.c.claimant == claimant)
    claiming = update(link_codes).where(link_codes.c.digest == digest, free)
    if not (await connection.execute(claiming.values(claimant=claimant))).rowcount:
        raise Overtaken


async def take_code(
    connection: AsyncConnection, digest: str, claimant: str | None = None
) -> StoredRow | None:
    wanted = link_codes.c.digest == digest
    if claimant:
        wanted &= link_codes.c.claimant == claimant
    return (
        await connection.execute(delete(link_codes).where(wanted).returning(link_codes))
    ).first()


async def identities_of(connection: AsyncConnection, player_id: int) -> Sequence[StoredRow]:
    query = select(identities).where(identities.c.player_id == player_id)
    return (await connection.execute(query.order_by(identities.c.platform))).all()


async def hand_over(connection: AsyncConnection, giver: int, taker: int) -> None:
    """Move all that needs no merging. What the taker has already stays as it is."""
    for table in (identities, schedules, challenges, web_sessions):
        await connection.execute(
            update(table).where(table.c.player_id == giver).values(player_id=taker)
        )
    for table in (members, challenge_plays, merged_games, shares, share_lines):
        columns = [literal(taker, BigInteger) if c is table.c.player_id else c for c in table.c]
        copies = select(*columns).where(table.c.player_id == giver)
        inserting = ignoring(connection, table)
        await connection.execute(inserting.from_select(table.c.keys(), copies))


async def detach(connection: AsyncConnection, player_id: int, platforms: Collection[str]) -> None:
    """Let go of these platforms' identities, with their reminder, chats and link code."""
    for table in (identities, schedules):
        theirs = table.c.player_id == player_id, table.c.platform.in_(platforms)
        await connection.execute(delete(table).where(*theirs))
    their_chats = select(chats.c.id).where(chats.c.platform.in_(platforms))
    await attendance.leave(connection, player_id, members.c.chat_id.in_(their_chats))
    await share_lists.withdraw(connection, player_id, their_chats)
    await connection.execute(delete(link_codes).where(link_codes.c.player_id == player_id))
