"""The platform events that have been acted on."""

from collections.abc import Collection, Mapping

from sqlalchemy import Double, Text, literal, select, true
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.statements import ignoring, listed, upsert
from storage.tables import events

Event = tuple[str, str]  # platform, id


async def claim(connection: AsyncConnection, claimed: Collection[Event], now: float) -> set[Event]:
    """Record these events, and return the ones that are new."""
    new: set[Event] = set()
    # In one order for every process, so that two cannot deadlock.
    for platform in sorted({platform for platform, _ in claimed}):
        ids = sorted(event for source, event in claimed if source == platform)
        rest = literal(platform, Text), literal(now, Double)
        # Without a WHERE, SQLite takes ON CONFLICT for part of a join.
        rows = listed(connection, ids, events.c.id).add_columns(*rest).where(true())
        claiming = ignoring(connection, events).from_select(["id", "platform", "seen_at"], rows)
        found = await connection.execute(claiming.returning(events.c.id))
        new.update((platform, row.id) for row in found)
    return new


async def note_games(connection: AsyncConnection, games: Mapping[Event, str], now: float) -> None:
    """Record which game each of these claimed events was for."""
    rows = [
        {"platform": platform, "id": event, "seen_at": now, "game": game}
        for (platform, event), game in games.items()
    ]
    await upsert(connection, events, rows)


async def game_of(connection: AsyncConnection, platform: str, event: str) -> str | None:
    query = select(events.c.game).where(events.c.platform == platform, events.c.id == event)
    game: str | None = await connection.scalar(query)
    return game
