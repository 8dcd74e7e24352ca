"""Use cases: handing a player all that is stored about them, and erasing it."""

from datetime import UTC, datetime
from typing import Any

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.chat import Request
from bot.engine.days import date_of
from storage import personal, players

_MOMENTS = ("_at", "_began", "_until")
_DAYS = ("day", "since")


async def export(connection: AsyncConnection, request: Request) -> dict[str, Any]:
    found = await players.find(connection, request.platform, [request.user])
    if not found:
        return {}
    everything = await personal.rows_of(connection, found[0].id)
    for game in everything["games"]:
        if game["finished_at"] is None:
            game["code"] = "hidden until the game ends"
    return {table: [_readable(row) for row in rows] for table, rows in everything.items()}


async def erase(connection: AsyncConnection, request: Request) -> None:
    for player in await players.find(connection, request.platform, [request.user], lock=True):
        await players.remove(connection, player.id)


def _readable(row: dict[str, Any]) -> dict[str, Any]:
    for column, value in row.items():
        if value and column.endswith(_MOMENTS):
            row[column] = datetime.fromtimestamp(value, UTC).isoformat(timespec="seconds")
        elif value and column.endswith(_DAYS):
            row[column] = date_of(value).isoformat()
    return row
