"""On which days a chat's members played a daily.

`chat_days` and the members' last days follow from the games, and change in the same transaction.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Select,
    and_,
    bindparam,
    delete,
    func,
    literal,
    or_,
    select,
    tuple_,
    update,
)
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.statements import StoredRow, Values, adding, among
from storage.tables import chat_days, games, members, players

RECENT_DAYS = 14  # the bits of members.recent_days: on a Monday, they must hold all last week
ChatDay = tuple[str, int]

_DAILY_WITH_A_GUESS = games.c.day.is_not(None) & (games.c.outcome != ".")  # one made in time
_PLAYED = and_(
    games.c.player_id == members.c.player_id, games.c.day >= members.c.since, _DAILY_WITH_A_GUESS
)
_THAT_DAY = chat_days.c.chat_id == bindparam("chat"), chat_days.c.day == bindparam("on")
_SET_RECENT_DAYS = update(members).where(
    members.c.chat_id == bindparam("chat"), members.c.player_id == bindparam("player")
)


async def memberships(
    connection: AsyncConnection, player_ids: Collection[int]
) -> Sequence[StoredRow]:
    query = select(members).where(among(connection, members.c.player_id, player_ids))
    return (await connection.execute(query)).all()


def recent_days(chat_id: str, player_id: int, days: Collection[int]) -> Values:
    """A row for `set_recent_days`, from the days on which this member played."""
    last = max(days)
    bits = sum(1 << (last - day) for day in days if last - day < RECENT_DAYS)
    return {"chat": chat_id, "player": player_id, "last_day": last, "recent_days": bits}


async def set_recent_days(connection: AsyncConnection, rows: Sequence[Values]) -> None:
    if rows:
        await connection.execute(_SET_RECENT_DAYS, rows)


async def add_players(connection: AsyncConnection, more: Mapping[ChatDay, int]) -> None:
    # One order for every process's locks.
    rows = [{"chat_id": chat, "day": day, "players": more[chat, day]} for chat, day in sorted(more)]
    if rows:
        await connection.execute(adding(connection, chat_days, "players"), rows)


async def count_in(connection: AsyncConnection, player_id: int) -> None:
    """Count a player's whole history in each of their chats, after `count_out`."""
    await _add_games(connection, members.c.chat_id, members.c.player_id == player_id)
    theirs = select(games.c.day).where(games.c.player_id == player_id, _DAILY_WITH_A_GUESS)
    latest = theirs.distinct().order_by(games.c.day.desc()).limit(RECENT_DAYS)
    days = (await connection.scalars(latest)).all()
    rows = [
        recent_days(member.chat_id, player_id, lately)
        for member in await memberships(connection, [player_id])
        if (lately := [day for day in days if day >= member.since])
    ]
    await set_recent_days(connection, rows)


async def count_out(
    connection: AsyncConnection, player_id: int, *which: ColumnElement[bool]
) -> None:
    """Take a player's whole history out of the days of their chats, or of some.

    Solves that were told are emptied. Counted again, they would differ by this player's result.
    """
    played = select(members.c.chat_id, games.c.day).join_from(members, games, _PLAYED)
    key = tuple_(*chat_days.primary_key)
    theirs = key.in_(played.where(members.c.player_id == player_id, *which))
    locked = select(*chat_days.primary_key).where(theirs).order_by(*chat_days.primary_key)
    in_order = key.in_(locked.with_for_update().correlate(None))
    fewer = {"players": chat_days.c.players - 1, "solves": {}}
    await connection.execute(update(chat_days).where(in_order).values(fewer))
    await connection.execute(delete(chat_days).where(theirs, chat_days.c.players <= 0))


async def leave(connection: AsyncConnection, player_id: int, which: ColumnElement[bool]) -> None:
    """A player is no longer a member of some chats, and never counted there."""
    await count_out(connection, player_id, which)
    await connection.execute(delete(members).where(members.c.player_id == player_id, which))


async def absorb(connection: AsyncConnection, kept: str, twin: str) -> None:
    """Count in one chat those who are about to come to it from another."""
    there = select(members.c.player_id).where(members.c.chat_id == kept).correlate(None)
    coming = members.c.chat_id == twin, members.c.player_id.not_in(there)
    await _add_games(connection, literal(kept), *coming)


async def _add_games(
    connection: AsyncConnection, chat_id: ColumnElement[str], *which: ColumnElement[bool]
) -> None:
    group = members.c.chat_id, games.c.day
    counts = select(chat_id, games.c.day, func.count(members.c.player_id.distinct()))
    counts = counts.join_from(members, games, _PLAYED).where(*which).group_by(*group)
    insert = adding(connection, chat_days, "players")
    await connection.execute(
        insert.from_select(["chat_id", "day", "players"], counts.order_by(*group))
    )


async def on_day(
    connection: AsyncConnection, ids: Collection[str], day: int
) -> Sequence[StoredRow]:
    return await on_days(connection, ids, range(day, day + 1))


async def on_days(
    connection: AsyncConnection, ids: Collection[str], days: range
) -> Sequence[StoredRow]:
    then = chat_days.c.chat_id.in_(ids), chat_days.c.day.between(days[0], days[-1])
    return (await connection.execute(select(chat_days).where(*then))).all()


async def count_people(
    connection: AsyncConnection, ids: Collection[str], days: range
) -> Mapping[str, int]:
    """How many of each chat's members played on any of these recent days."""
    since_then = members.c.last_day - days[-1]
    bits = members.c.recent_days.bitwise_rshift(since_then).bitwise_and((1 << len(days)) - 1)
    played = or_(
        members.c.last_day.between(days[0], days[-1]),
        and_(since_then.between(1, RECENT_DAYS - 1), bits != 0),
    )
    query = select(members.c.chat_id, func.count()).where(members.c.chat_id.in_(ids), played)
    return dict((await connection.execute(query.group_by(members.c.chat_id))).all())


async def runs(
    connection: AsyncConnection, ids: Collection[str], until: int
) -> Sequence[StoredRow]:
    """The first and last of each run of days on which someone played, newest first."""
    chat, day = chat_days.c.chat_id, chat_days.c.day
    # A day less its place in the list is the same throughout a run.
    run = day - func.row_number().over(partition_by=chat, order_by=day)
    days = select(chat, day, run.label("run")).where(chat.in_(ids), day <= until).subquery()
    first, last = func.min(days.c.day).label("first"), func.max(days.c.day).label("last")
    query = select(days.c.chat_id, first, last).group_by(days.c.chat_id, days.c.run)
    return (await connection.execute(query.order_by(last.desc()))).all()


async def count_names(
    connection: AsyncConnection, ids: Collection[str], day: int
) -> Mapping[str, int]:
    query = _named(ids, day, members.c.chat_id, func.count()).group_by(members.c.chat_id)
    return dict((await connection.execute(query)).all())


async def names(connection: AsyncConnection, ids: Collection[str], day: int) -> Sequence[StoredRow]:
    return (await connection.execute(_named(ids, day, members.c.chat_id, members.c.name))).all()


async def some_names(
    connection: AsyncConnection, chat_id: str, day: int, skipped: int, most: int
) -> list[str]:
    query = _named([chat_id], day, members.c.name).order_by(members.c.name)
    return list(await connection.scalars(query.offset(skipped).limit(most)))


def _named(ids: Collection[str], day: int, *columns: Any) -> Select[*tuple[Any, ...]]:
    return select(*columns).where(*_played_on(ids, day), members.c.name.is_not(None))


def _played_on(ids: Collection[str], day: int) -> tuple[ColumnElement[bool], ...]:
    bit = members.c.recent_days.bitwise_rshift(members.c.last_day - day).bitwise_and(1)
    lately = members.c.last_day.between(day, day + RECENT_DAYS - 1)
    return members.c.chat_id.in_(ids), lately, bit == 1


async def outcomes(
    connection: AsyncConnection, ids: Collection[str], day: int, keys: Collection[str]
) -> Sequence[StoredRow]:
    """How many of each chat's players had each outcome in each of these games of one day."""
    group = members.c.chat_id, games.c.variant, games.c.outcome
    query = select(*group, func.count().label("players")).join_from(members, games, _PLAYED)
    query = query.where(*_played_on(ids, day), games.c.key.in_(keys)).group_by(*group)
    return (await connection.execute(query)).all()


async def keep_solves(
    connection: AsyncConnection, day: int, solves: Mapping[str, object]
) -> Sequence[StoredRow]:
    """Store each chat's solves of this day unless they have been told, and return its row."""
    rows = [
        {"chat": chat, "on": day, "solves": solves[chat], "told": True} for chat in sorted(solves)
    ]
    await connection.execute(update(chat_days).where(*_THAT_DAY, ~chat_days.c.told), rows)
    return await on_day(connection, solves, day)


async def zones(connection: AsyncConnection, chat_id: str, most: int) -> Sequence[str]:
    """Those of the members who played last."""
    latest = select(members.c.player_id).where(members.c.chat_id == chat_id)
    latest = latest.order_by(members.c.last_day.desc()).limit(most)
    query = select(players.c.zone).where(players.c.id.in_(latest)).distinct()
    return (await connection.scalars(query)).all()
