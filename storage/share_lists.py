"""A day's shared results in one channel, and the message that shows them."""

import secrets
from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Select, delete, select, true, update
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.statements import StoredRow, Values, insert_new, upsert
from storage.tables import chats, share_lines, share_lists

_LIST, _LINE = share_lists.c, share_lines.c
_WITH_CHAT = select(share_lists, *chats.c["platform", "external_id", "language"]).join(chats)


async def get(connection: AsyncConnection, list_id: str) -> StoredRow | None:
    return (await connection.execute(_WITH_CHAT.where(_LIST.id == list_id))).first()


async def was_refused(connection: AsyncConnection, chat_id: str, channel: str) -> bool:
    """Whether the platform refused the latest list that was tried in this channel."""
    tried = _LIST.chat_id == chat_id, _LIST.channel == channel, _LIST.shown > 0
    latest = select(_LIST.refused).where(*tried).order_by(_LIST.due_at.desc()).limit(1)
    return bool(await connection.scalar(latest))


async def add(
    connection: AsyncConnection,
    chat_id: str,
    channel: str,
    day: int,
    lines: Sequence[Values],
    now: float,
) -> None:
    """Begin the list if these are its first lines."""
    key = {"chat_id": chat_id, "channel": channel, "day": day}
    await insert_new(connection, share_lists, [{**key, "id": secrets.token_hex(8), "made_at": now}])
    newer = update(share_lists).filter_by(**key)
    newer = newer.values(version=_LIST.version + 1, shared=_LIST.version + 1)
    list_id = await connection.scalar(newer.returning(_LIST.id))
    await upsert(connection, share_lines, [{**line, "list_id": list_id} for line in lines])


async def withdraw(
    connection: AsyncConnection, player_id: int, chat_ids: Select[str] | None = None
) -> None:
    """Take a player's lines off the lists of these chats, or of all, which are then due."""
    theirs = _LINE.player_id == player_id
    there = true() if chat_ids is None else _LIST.chat_id.in_(chat_ids)
    lists = _LIST.id.in_(select(_LINE.list_id).where(theirs)), there
    newer = update(share_lists).where(*lists).values(version=_LIST.version + 1)
    changed = (await connection.scalars(newer.returning(_LIST.id))).all()
    await connection.execute(delete(share_lines).where(theirs, _LINE.list_id.in_(changed)))


async def lines(connection: AsyncConnection, list_id: str) -> Sequence[StoredRow]:
    """The latest first."""
    query = select(share_lines).where(_LINE.list_id == list_id)
    return (await connection.execute(query.order_by(_LINE.shared_at.desc(), _LINE.name))).all()


def any_due(platforms: Collection[str], now: float, horizon: float) -> ColumnElement[bool]:
    return _WITH_CHAT.where(_due(platforms, now, horizon)).exists()


async def lock_due(
    connection: AsyncConnection, platforms: Collection[str], now: float, horizon: float, limit: int
) -> Sequence[StoredRow]:
    """The longest overdue, leaving out those that another process is claiming."""
    some = _WITH_CHAT.where(_due(platforms, now, horizon)).order_by(_LIST.due_at).limit(limit)
    return (await connection.execute(some.with_for_update(of=share_lists, skip_locked=True))).all()


async def change(connection: AsyncConnection, list_id: str, was_due: float, **values: Any) -> None:
    """Unless another process has taken it over since it was due then."""
    this = _LIST.id == list_id, _LIST.due_at == was_due
    await connection.execute(update(share_lists).where(*this).values(values))


def _due(platforms: Collection[str], now: float, horizon: float) -> ColumnElement[bool]:
    """Only a wrong clock sets one for later than the horizon."""
    in_time = (_LIST.due_at <= now) | (_LIST.due_at > horizon)
    return (_LIST.version > _LIST.shown) & in_time & chats.c.platform.in_(platforms)
