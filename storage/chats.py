"""Servers and groups, and who has played from them."""

import hashlib
import secrets
from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import Text, cast, delete, literal, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from storage import attendance
from storage.statements import StoredRow, Values, ignoring, insert_new, upsert
from storage.tables import chats, departures, members, players, schedules


async def get(connection: AsyncConnection, chat_id: str, lock: bool = False) -> StoredRow | None:
    query = select(chats).where(chats.c.id == chat_id)
    # Without the key, so that players can still join the chat meanwhile.
    return (
        await connection.execute(query.with_for_update(key_share=True) if lock else query)
    ).first()


async def find(connection: AsyncConnection, platform: str, external_id: str) -> StoredRow | None:
    query = select(chats).where(chats.c.platform == platform, chats.c.external_id == external_id)
    return (await connection.execute(query)).first()


async def ensure(connection: AsyncConnection, platform: str, external_id: str) -> StoredRow:
    while not (chat := await find(connection, platform, external_id)):
        new = {"id": secrets.token_hex(8), "platform": platform, "external_id": external_id}
        await add(connection, [{**new, "zones": []}])
    return chat


async def add(connection: AsyncConnection, rows: Sequence[Values]) -> None:
    """Those that are not there yet."""
    await insert_new(connection, chats, rows)


async def add_members(connection: AsyncConnection, rows: Sequence[Values]) -> Sequence[StoredRow]:
    """Return those that were not there yet."""
    insert = ignoring(connection, members)
    new = insert.returning(members.c.chat_id, members.c.player_id)
    return (await connection.execute(new, rows)).all() if rows else []


async def member(connection: AsyncConnection, chat_id: str, player_id: int) -> StoredRow | None:
    query = select(members).where(members.c.chat_id == chat_id, members.c.player_id == player_id)
    return (await connection.execute(query)).first()


async def has_followers(connection: AsyncConnection, chat_id: str) -> bool:
    """Whether anyone who has played a daily or a weekly code takes their date from this chat."""
    following = select(players.c.id).where(
        players.c.home_chat_id == chat_id,
        ~players.c.zone_chosen,
        cast(players.c.kept_zones, Text) == "[]",
        (cast(players.c.records, Text) != "{}") | (players.c.weeks[1].as_string() != ""),
    )
    return bool(await connection.scalar(select(following.exists())))


async def name_member(
    connection: AsyncConnection, chat_id: str, player_id: int, name: str | None
) -> None:
    theirs = members.c.chat_id == chat_id, members.c.player_id == player_id
    await connection.execute(update(members).where(*theirs).values(name=name))


async def change(connection: AsyncConnection, chat_id: str, **values: Any) -> None:
    await connection.execute(update(chats).where(chats.c.id == chat_id).values(values))


async def remove(connection: AsyncConnection, chat_id: str) -> None:
    await connection.execute(delete(chats).where(chats.c.id == chat_id))


async def move_out(
    connection: AsyncConnection, chat: StoredRow, player_ids: Collection[int] | None = None
) -> None:
    """The chat stops being the home of these players, or of all. They keep its zones."""
    at_home = update(players).where(players.c.home_chat_id == chat.id)
    if player_ids is not None:
        at_home = at_home.where(players.c.id.in_(player_ids))
    first_time = cast(players.c.kept_zones, Text) == "[]"
    await connection.execute(at_home.where(first_time).values(kept_zones=chat.zones))
    await connection.execute(at_home.values(home_chat_id=None))


async def absorb(connection: AsyncConnection, kept: str, twin: str) -> None:
    """Fold a second row for the same chat into the first, whose settings stand."""
    await attendance.absorb(connection, kept, twin)
    others = (column for column in members.c if column is not members.c.chat_id)
    moved = select(literal(kept), *others).where(members.c.chat_id == twin)
    insert = ignoring(connection, members)
    await connection.execute(insert.from_select(list(members.c), moved))
    await connection.execute(
        update(players).where(players.c.home_chat_id == twin).values(home_chat_id=kept)
    )
    taken = select(schedules.c.channel).where(schedules.c.chat_id == kept)
    await connection.execute(
        update(schedules)
        .where(schedules.c.chat_id == twin, schedules.c.channel.not_in(taken))
        .values(chat_id=kept)
    )
    await remove(connection, twin)


async def by_id(connection: AsyncConnection, ids: Collection[str]) -> Sequence[StoredRow]:
    return (await connection.execute(select(chats).where(chats.c.id.in_(ids)))).all()


async def note_departure(
    connection: AsyncConnection, chat: StoredRow, last_day: int, now: float
) -> None:
    row = {
        "fingerprint": _fingerprint(chat.platform, chat.external_id),
        "last_day": last_day,
        "at": now,
    }
    await upsert(connection, departures, [row])


async def last_day_before_departure(
    connection: AsyncConnection, platform: str, external_id: str
) -> int | None:
    wanted = departures.c.fingerprint == _fingerprint(platform, external_id)
    day: int | None = await connection.scalar(select(departures.c.last_day).where(wanted))
    return day


def _fingerprint(platform: str, external_id: str) -> str:
    return hashlib.sha256(f"{platform}:{external_id}".encode()).hexdigest()[:16]
