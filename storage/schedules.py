"""Daily posts and reminders, and how each day's delivery went."""

from collections.abc import Collection, Sequence

from sqlalchemy import ColumnElement, delete, select
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.statements import StoredRow, Values, upsert
from storage.tables import chats, deliveries, schedules


def any_due(platforms: Collection[str], now: float, horizon: float) -> ColumnElement[bool]:
    """Or set for later than the horizon."""
    ours = select(schedules.c.id).where(schedules.c.platform.in_(platforms))
    due_at = schedules.c.due_at
    # Apart, each half is a glance at the index.
    return ours.where(due_at <= now).exists() | ours.where(due_at > horizon).exists()


async def lock_due(
    connection: AsyncConnection, platform: str, now: float, limit: int
) -> Sequence[StoredRow]:
    """The longest overdue, leaving out those that another process is claiming."""
    return await _lock_some(connection, platform, schedules.c.due_at <= now, limit)


async def lock_beyond(
    connection: AsyncConnection, platform: str, horizon: float, limit: int
) -> Sequence[StoredRow]:
    return await _lock_some(connection, platform, schedules.c.due_at > horizon, limit)


async def lock(connection: AsyncConnection, ids: Collection[int]) -> Sequence[StoredRow]:
    return await _where(connection, schedules.c.id.in_(ids), lock=True)


async def of_player(
    connection: AsyncConnection, player_id: int, lock: bool = False
) -> StoredRow | None:
    return next(iter(await _where(connection, schedules.c.player_id == player_id, lock)), None)


async def of_chat(
    connection: AsyncConnection, chat_id: str, lock: bool = False
) -> Sequence[StoredRow]:
    return await _where(connection, schedules.c.chat_id == chat_id, lock)


async def paused_posts(connection: AsyncConnection) -> Sequence[StoredRow]:
    query = (
        select(schedules, chats.c.external_id).join(chats).where(schedules.c.obstacle.is_not(None))
    )
    return (await connection.execute(query)).all()


async def save(connection: AsyncConnection, rows: Sequence[Values]) -> None:
    await upsert(connection, schedules, rows)


async def remove(connection: AsyncConnection, schedule_id: int) -> None:
    await connection.execute(delete(schedules).where(schedules.c.id == schedule_id))


async def find_deliveries(
    connection: AsyncConnection, schedule_ids: Collection[int], since: int
) -> Sequence[StoredRow]:
    query = select(deliveries).where(
        deliveries.c.schedule_id.in_(schedule_ids), deliveries.c.day >= since
    )
    return (await connection.execute(query.order_by(deliveries.c.day))).all()


async def save_deliveries(connection: AsyncConnection, rows: Sequence[Values]) -> None:
    await upsert(connection, deliveries, rows)


async def _where(
    connection: AsyncConnection, condition: ColumnElement[bool], lock: bool
) -> Sequence[StoredRow]:
    query = select(schedules).where(condition).order_by(schedules.c.id)
    return (await connection.execute(query.with_for_update() if lock else query)).all()


async def _lock_some(
    connection: AsyncConnection, platform: str, when: ColumnElement[bool], limit: int
) -> Sequence[StoredRow]:
    query = select(schedules).where(schedules.c.platform == platform, when)
    some = query.order_by(schedules.c.due_at).limit(limit).with_for_update(skip_locked=True)
    return (await connection.execute(some)).all()
