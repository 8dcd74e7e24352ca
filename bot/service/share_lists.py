"""Use cases: a chat that gathers its members' daily results in one list for each date.

A share only changes the database. `bot/scheduler/share_lists.py` brings the message up to date.
"""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.chat import Room
from bot.engine.days import DAY, Day, Moment
from bot.engine.games import Game, Key
from bot.engine.variants import DAILIES, Variant
from bot.service.core.state import State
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


class Line(NamedTuple):
    name: str
    solved_in: dict[Variant, int]  # the games that were shared; 0 for a loss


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
    """Whether it is a daily of today or yesterday. Any other result gets a post of its own."""
    results = [board.result() for board in to_share(state, key)]
    return all(
        r.variant in DAILIES and not r.from_archive and (r.day or 0) >= state.today - 1
        for r in results
    )


def add(state: State, key: Key, to: Gathering) -> None:
    """Put the results on the list of their date, on the player's one line."""
    games = tuple(board.game for board in to_share(state, key))
    name = clean(state.request.name, LONGEST_NAME)
    state.then(_add, to, state.player.id, name, games, state.arrived)


async def _add(
    connection: AsyncConnection,
    to: Gathering,
    player_id: int,
    name: str,
    games: Sequence[Game],
    now: Moment,
) -> None:
    line = {"player_id": player_id, "name": name, "shared_at": now}
    lines = [
        line | {"variant": game.variant.key, "solved_in": len(game.guesses) if game.won else 0}
        for game in games
    ]
    channel, day = to.where.room.channel, games[0].day or 0
    await share_lists.add(connection, to.chat_id, channel, day, lines, now)


async def find(connection: AsyncConnection, platform: str, list_id: str) -> ShareList | None:
    found = await share_lists.get(connection, list_id)
    if not found or found.platform != platform:
        return None
    dailies = {variant.key: variant for variant in DAILIES}
    by_player: dict[int, Line] = {}
    for row in await share_lists.lines(connection, list_id):
        line = by_player.setdefault(row.player_id, Line(row.name, {}))
        line.solved_in[dailies[row.variant]] = row.solved_in
    return ShareList(list_id, found.day, list(by_player.values()))
