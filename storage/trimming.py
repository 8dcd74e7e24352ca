"""Cutting a huge player or chat down in short steps, before one transaction deletes the rest.

Each step is a transaction, so others get the writer in between. Nothing of a usual size is touched.
"""

from typing import Any

from sqlalchemy import ColumnElement, Table, delete, literal, select, tuple_
from sqlalchemy.ext.asyncio import AsyncConnection

from storage import attendance, chats
from storage.statements import StoredRow
from storage.tables import (
    challenge_guests,
    challenge_plays,
    challenges,
    games,
    group_games,
    group_rows,
    members,
    merged_games,
    players,
)

STEP = 1000  # rows


async def trim_player(connection: AsyncConnection, player_id: int) -> bool:
    """Whether there was anything to trim. Their latest games stay."""
    finished = (games.c.player_id == player_id) & games.c.finished_at.is_not(None)
    set_by_them = challenges.c.player_id == player_id
    theirs = select(challenges.c.id).where(set_by_them)
    return (
        await _leave_a_chat(connection, player_id, finished)
        or await _trim(connection, games, finished, games.c.finished_at)
        or await _trim(connection, merged_games, merged_games.c.player_id == player_id)
        or await _trim(connection, challenge_plays, challenge_plays.c.challenge_id.in_(theirs))
        or await _trim(connection, challenge_guests, challenge_guests.c.challenge_id.in_(theirs))
        or await _trim(connection, challenges, set_by_them)
    )


async def trim_chat(connection: AsyncConnection, chat: StoredRow) -> bool:
    """Whether there was anything to trim."""
    at_home = players.c.home_chat_id == chat.id
    if await _is_huge(connection, at_home):
        first = await connection.scalars(select(players.c.id).where(at_home).limit(STEP))
        await chats.move_out(connection, chat, first.all())
        return True
    return await _trim(connection, members, members.c.chat_id == chat.id)


async def trim_shared_boards(connection: AsyncConnection, platform: str, chat: str) -> bool:
    """Whether there was anything to trim. Everyone who has joined a board has a row on it."""
    here = group_games.c.platform == platform, group_games.c.chat == chat
    boards = select(group_games.c.id).where(*here)
    return await _trim(connection, group_rows, group_rows.c.game_id.in_(boards))


async def _leave_a_chat(
    connection: AsyncConnection, player_id: int, finished: ColumnElement[bool]
) -> bool:
    """First, since their games say on which of its days they were counted."""
    theirs = select(members.c.chat_id).where(members.c.player_id == player_id)
    chat_id = await connection.scalar(theirs.limit(1))
    if not (chat_id and await _is_huge(connection, finished)):
        return False
    await attendance.leave(connection, player_id, members.c.chat_id == chat_id)
    return True


async def _is_huge(connection: AsyncConnection, rows: ColumnElement[bool]) -> bool:
    return bool(await connection.scalar(select(literal(1)).where(rows).offset(2 * STEP).limit(1)))


async def _trim(
    connection: AsyncConnection, table: Table, rows: ColumnElement[bool], *order: ColumnElement[Any]
) -> bool:
    if not await _is_huge(connection, rows):
        return False
    first = select(*table.primary_key).where(rows).order_by(*order).limit(STEP).correlate(None)
    await connection.execute(delete(table).where(tuple_(*table.primary_key).in_(first)))
    return True
