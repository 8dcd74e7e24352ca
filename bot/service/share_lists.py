"""Use cases: a chat that gathers its members' dated results in one list for each date.

A share only changes the database. `bot/scheduler/share_lists.py` brings the message up to date.
"""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.chat import Room
from bot.engine.days import DAY, Day
from bot.engine.games import Key, puzzle_of
from bot.engine.weeks import WEEKLY, Series, week_in
from bot.service.core.state import State
from bot.service.core.visible import SharedResult
from bot.service.publishing import Destination
from bot.service.share import to_share
from bot.spans import clean
from storage import chats, share_lists

SHARE_LIST_TTL = 7 * DAY
LONGEST_NAME = 32


class Gathering(NamedTuple):
    """Where a chat has its lists."""

    chat_id: str
    where: Destination
    refused: bool  # the platform did not take the last one


class Entry(NamedTuple):
    """One shared result."""

    series: Series
    number: int
    solved_in: int  # 0 for a loss
    from_archive: bool = False
    hinted: bool = False
    all_fitted: bool = False


class Line(NamedTuple):
    name: str
    entries: list[Entry]  # the latest first


class ShareList(NamedTuple):
    id: str
    day: Day
    lines: Sequence[Line]  # of the latest sharer first


async def gathering(connection: AsyncConnection, platform: str, room: Room) -> Gathering | None:
    chat = await chats.find(connection, platform, room.chat)
    if not chat or (channel := chat.list_channel) is None:
        return None
    where = Destination(Room(room.chat, channel), chat.channel_names.get(channel, ""))
    return Gathering(chat.id, where, await share_lists.was_refused(connection, chat.id, channel))


def belongs(state: State, key: Key) -> bool:
    """Whether it is a daily or a weekly code. Any other result gets a post of its own."""
    return all(board.game.dates for board in to_share(state, key))


def add(state: State, key: Key, to: Gathering) -> None:
    """On the player's one line of today's list, or of yesterday's for a daily of that date."""
    results = [board.result() for board in to_share(state, key)]
    yesterdays = results[0].day == state.today - 1 and not results[0].from_archive
    name = clean(state.request.name, LONGEST_NAME)
    line = {"player_id": state.player.id, "name": name, "shared_at": state.arrived}
    lines = [line | _values(result) for result in results]
    day = state.today - yesterdays
    state.then(share_lists.add, to.chat_id, to.where.room.channel, day, lines, state.arrived)


def _values(result: SharedResult) -> dict[str, object]:
    return {
        "game": result.key,
        "solved_in": len(result.marks) if result.won else 0,
        "from_archive": result.from_archive,
        "hinted": result.hinted,
        "all_fitted": result.all_fitted,
    }


async def find(connection: AsyncConnection, platform: str, list_id: str) -> ShareList | None:
    found = await share_lists.get(connection, list_id)
    if not found or found.platform != platform:
        return None
    by_player: dict[int, Line] = {}
    for row in await share_lists.lines(connection, list_id):
        week = week_in(row.game)
        series, number = puzzle_of(row.game) if week is None else (WEEKLY, week)
        entry = Entry(series, number, row.solved_in, row.from_archive, row.hinted, row.all_fitted)
        by_player.setdefault(row.player_id, Line(row.name, [])).entries.append(entry)
    return ShareList(list_id, found.day, list(by_player.values()))
