"""Use cases: handing a player all that is stored about them, and erasing it."""

from datetime import UTC, datetime
from typing import Any

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.chat import Request
from bot.engine.days import Moment, date_of
from bot.service.web import fingerprints_of
from storage import erasures, live_messages, players, privacy, share_lists, together, trimming, web

_MOMENTS = ("_at", "_began", "_until")
_DAYS = ("day", "since")


async def export(connection: AsyncConnection, request: Request) -> dict[str, Any]:
    everything: dict[str, Any] = {}
    whos = [request.who]  # someone who has only played together is no player
    for player in await players.find(connection, request.platform, [request.user]):
        everything = await privacy.rows_of(connection, player.id)
        whos = await fingerprints_of(connection, player.id)
    for table in ("games", "merged_games", "challenges"):
        for game in everything.get(table, ()):
            if game["dealt"] if table == "challenges" else game["finished_at"] is None:
                game["code"] = "hidden until the game ends"
    everything |= {
        t: rows for t, rows in (await together.made_by(connection, whos)).items() if rows
    }
    return everything


def readable(everything: dict[str, Any]) -> dict[str, Any]:
    """With dates for numbers. Slow for a long history, so it is kept out of the transaction."""
    return {table: [_readable(row) for row in rows] for table, rows in everything.items()}


async def trim(connection: AsyncConnection, request: Request) -> bool:
    """A step towards erasing a huge history. Whether there was one to take."""
    found = await players.find(connection, request.platform, [request.user], lock=True)
    return bool(found) and await trimming.trim_player(connection, found[0].id)


async def erase(connection: AsyncConnection, request: Request, now: Moment) -> None:
    whos = [request.who]
    for player in await players.find(connection, request.platform, [request.user], lock=True):
        whos = await fingerprints_of(connection, player.id)
        await web.mark_erased(connection, player.id, now)
        await web.end_all(connection, player.id, whos, now)
        await share_lists.withdraw(connection, player.id)
        await players.remove(connection, player.id)
        await erasures.note(connection, erasures.PLAYER, player.id, now)
    await together.forget(connection, whos)
    await live_messages.forget(connection, whos)


def _readable(row: dict[str, Any]) -> dict[str, Any]:
    for column, value in row.items():
        if value and column.endswith(_MOMENTS):
            row[column] = datetime.fromtimestamp(value, UTC).isoformat(timespec="seconds")
        elif value and column.endswith(_DAYS):
            row[column] = date_of(value).isoformat()
    return row
