"""The platform events that have been acted on."""

from collections.abc import Collection
from functools import cache

from sqlalchemy import Executable
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.statements import ignoring
from storage.tables import events

Event = tuple[str, str]  # platform, id


async def claim(connection: AsyncConnection, claimed: Collection[Event], now: float) -> set[Event]:
    """Record these events, and return the ones that are new."""
    rows = [
        {"platform": platform, "id": event, "seen_at": now} for platform, event in sorted(claimed)
    ]
    new = await connection.execute(_claiming(connection.dialect.name), rows)
    return {(platform, event) for platform, event in new}


@cache
def _claiming(dialect: str) -> Executable:
    return ignoring(dialect, events).returning(events.c.platform, events.c.id)
