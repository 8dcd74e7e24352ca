"""Who guessed when, for an install's totals. Each query reads one slice of the players."""

from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import groupby, pairwise
from typing import Any, NamedTuple

from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Connection,
    Double,
    Integer,
    Select,
    Table,
    case,
    cast,
    exists,
    func,
    inspect,
    literal,
    select,
    union,
    union_all,
)
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.statements import StoredRow, among
from storage.tables import (
    challenge_guests,
    chats,
    games,
    group_games,
    group_guesses,
    identities,
    merged_games,
    players,
    schedules,
)

_LAST_ID = 2**63 - 1
_ATTEMPTS = (games, merged_games)

# Bounds of days, oldest first. Day 1 lies between the first two, and day 0 is all that came before.
Midnights = Sequence[float]
Term = Callable[[Table], ColumnElement[Any]]  # of a row of `games` or `merged_games`


class Slice(NamedTuple):
    """Of the players' ids, with both ends."""

    first: int
    last: int


def has_guests_and_drills(connection: Connection) -> tuple[bool, bool]:
    """The last release's database has neither, and is read as it is."""
    schema = inspect(connection)
    drills = any(column["name"] == games.c.given.name for column in schema.get_columns(games.name))
    return schema.has_table(challenge_guests.name), drills


async def slice_after(connection: AsyncConnection, before: Slice | None, size: int) -> Slice | None:
    if before and before.last == _LAST_ID:
        return None
    first = before.last + 1 if before else 0
    query = select(players.c.id).where(players.c.id >= first).order_by(players.c.id)
    last = await connection.scalar(query.offset(size - 1).limit(1))
    return Slice(first, _LAST_ID if last is None else last)


async def zones(connection: AsyncConnection, part: Slice) -> Sequence[str]:
    query = select(players.c.zone).where(players.c.id.between(*part)).distinct()
    return (await connection.scalars(query)).all()


async def accounts(connection: AsyncConnection, part: Slice) -> Sequence[StoredRow]:
    query = select(identities).where(identities.c.player_id.between(*part))
    return (await connection.execute(query)).all()


async def activity(
    connection: AsyncConnection,
    part: Slice,
    midnights: Midnights,
    moments: Sequence[Term],
    elsewhere: Mapping[int, Collection[int]],
) -> Sequence[StoredRow]:
    """(days, platforms, chosen language, app's language, players) of those who guessed lately.

    Bit n of `days` is day n. Each of `moments` is when a game had a guess, or null.
    `elsewhere` has the ids of further players, by day.
    """
    await _plan_for_one_run(connection)
    guessed = [
        _dated(connection, table, part, midnights, moment, table.c.player_id)
        for table in _ATTEMPTS
        for moment in moments
    ]
    for number, ids in elsewhere.items():
        them = among(connection, players.c.id, ids)
        guessed.append(select(players.c.id, literal(number)).where(them))
    each = union(*guessed).subquery()
    bits = func.sum(cast(1, BigInteger).bitwise_lshift(each.c.day))
    active = (
        select(each.c.player_id, cast(bits, BigInteger).label("days"))
        .group_by(each.c.player_id)
        .subquery()
    )
    earlier = exists().where(
        games.c.player_id == players.c.id, games.c.touched_at < midnights[0], games.c.guesses != ""
    )
    platforms = select(func.aggregate_strings(identities.c.platform, " ")).where(
        identities.c.player_id == players.c.id
    )
    described = (
        select(
            active.c.days.bitwise_or(case((earlier, 1), else_=0)).label("days"),
            platforms.scalar_subquery().label("platforms"),
            players.c.chosen_language,
            players.c.app_language,
        )
        .join_from(active, players, players.c.id == active.c.player_id)
        .where(players.c.id.between(*part))
    )
    return await _counted(connection, described)


async def games_played(
    connection: AsyncConnection, part: Slice, midnights: Midnights, moment: Term, kind: Term
) -> Sequence[StoredRow]:
    """(kind, day, games)."""
    await _plan_for_one_run(connection)
    played = [
        _dated(connection, table, part, midnights, moment, kind(table).label("kind"))
        for table in _ATTEMPTS
    ]
    return await _counted(connection, union_all(*played))


async def guests(connection: AsyncConnection, midnights: Midnights) -> Sequence[StoredRow]:
    """(day, attempts), by their first guess."""
    begun = challenge_guests.c.begun_at
    day = _day(connection, begun, midnights).label("day")
    return await _counted(connection, select(day).where(begun < midnights[-1]))


async def shared_guesses(connection: AsyncConnection, midnights: Midnights) -> Sequence[StoredRow]:
    """For each, `who` made it, and its board's `id`, `platform` and `day` of the last guess."""
    board = group_games.c
    day = _day(connection, board.guessed_at, midnights).label("day")
    query = select(board.id, board.platform, day, group_guesses.c.who).join(group_guesses)
    return (await connection.execute(query.where(board.guessed_at < midnights[-1]))).all()


async def chat_counts(connection: AsyncConnection) -> tuple[int, int]:
    """All chats, and those with a daily post that is neither off nor paused."""
    on = schedules.c.minute.is_not(None), schedules.c.obstacle.is_(None)
    posting = select(func.count(schedules.c.chat_id.distinct())).where(*on)
    known = select(func.count()).select_from(chats)
    return await connection.scalar(known) or 0, await connection.scalar(posting) or 0


async def _plan_for_one_run(connection: AsyncConnection) -> None:
    """PostgreSQL would spend seconds compiling each query, and later plan it for no slice."""
    if connection.dialect.name != "sqlite":
        await connection.exec_driver_sql("SET LOCAL jit = off")
        await connection.exec_driver_sql("SET LOCAL plan_cache_mode = force_custom_plan")


def _dated(
    connection: AsyncConnection,
    table: Table,
    part: Slice,
    midnights: Midnights,
    moment: Term,
    column: ColumnElement[Any],
) -> Select[*tuple[Any, ...]]:
    """This column and the day, of each game with a guess that was touched on one of the days."""
    game = table.c
    lately = game.player_id.between(*part), game.touched_at >= midnights[0], game.guesses != ""
    # An offset keeps the database from working the moment out again at each mention of it.
    rows = select(column, moment(table).label("at")).where(*lately).offset(0).subquery()
    day = _day(connection, rows.c.at, midnights).label("day")
    return select(rows.c[0], day).where(rows.c.at < midnights[-1])


def _day(
    connection: AsyncConnection, moment: ColumnElement[float], midnights: Midnights
) -> ColumnElement[int]:
    """One division for each run of days of one length, which only a change of the clocks ends."""
    runs, first = [], 1
    for length, run in groupby(end - start for start, end in pairwise(midnights)):
        start = midnights[first - 1]
        days: ColumnElement[Any] = (moment - start) / literal(length, Double)
        if connection.dialect.name != "sqlite":  # whose cast already rounds down
            days = func.floor(days)
        runs.append((moment >= start, cast(days, Integer) + first))
        first += len(list(run))
    return case(*reversed(runs), else_=0)


async def _counted(connection: AsyncConnection, query: Any) -> Sequence[StoredRow]:
    """Each distinct row, with how often it occurs."""
    rows = query.subquery()
    return (await connection.execute(select(*rows.c, func.count()).group_by(*rows.c))).all()
