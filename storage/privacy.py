"""Every row that is about one player, found through the foreign keys so that none is forgotten."""

import asyncio
from typing import Any

from sqlalchemy import Result, Select, select
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.tables import chats, deliveries, members, metadata, players, schedules


async def rows_of(connection: AsyncConnection, player_id: int) -> dict[str, list[dict[str, Any]]]:
    queries: dict[str, Select[*tuple[Any, ...]]] = {
        table.name: select(table).where(key.parent == player_id)
        for table in metadata.sorted_tables
        for key in table.foreign_keys
        if key.references(players)
    }
    queries["players"] = select(players).where(players.c.id == player_id)
    queries["members"] = (
        queries["members"]
        .add_columns(chats.c.platform, chats.c.external_id)
        .join_from(members, chats)
    )
    queries["deliveries"] = (
        select(deliveries).join(schedules).where(schedules.c.player_id == player_id)
    )
    found = {name: await connection.execute(query) for name, query in sorted(queries.items())}
    return await asyncio.to_thread(lambda: {name: _dicts(rows) for name, rows in found.items()})


def _dicts(rows: Result[*tuple[Any, ...]]) -> list[dict[str, Any]]:
    # The names are of a subclass of str, on which the JSON writer would spend a second for a long
    # history, holding the interpreter's lock and so every other player.
    names = list(map(str, rows.keys()))
    return [dict(zip(names, row, strict=True)) for row in rows]
