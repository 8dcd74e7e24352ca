"""Moving one player's games to another."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import BigInteger, ColumnElement, FromClause, delete, func, literal, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.statements import among, ignoring
from storage.tables import games, merged_games


class Attempt(NamedTuple):
    outcome: str
    over: bool
    won: bool
    length: int  # of its guesses together


async def played_by_both(
    connection: AsyncConnection, one: int, other: int
) -> list[tuple[str, Attempt, Attempt]]:
    """Each game's key, and the two players' attempts."""
    theirs = games.alias()
    same = (theirs.c.player_id == other) & (theirs.c.key == games.c.key)
    query = select(games.c.key, *_attempt(games), *_attempt(theirs)).join_from(games, theirs, same)
    rows = await connection.execute(query.where(games.c.player_id == one))
    return [(row[0], Attempt(*row[1:5]), Attempt(*row[5:])) for row in rows]


async def set_aside(
    connection: AsyncConnection, player_id: int, keys: Sequence[str], keeper: int
) -> None:
    """Take these games from the player. Those with a guess stay as the keeper's second attempts."""
    which = _these(connection, player_id, keys)
    columns = [literal(keeper, BigInteger) if c is games.c.player_id else c for c in games.c]
    keeping = ignoring(connection, merged_games).from_select(
        games.c.keys(), select(*columns).where(which, games.c.guesses != "")
    )
    await connection.execute(keeping)
    await connection.execute(delete(games).where(which))


async def hand_over(connection: AsyncConnection, giver: int, taker: int) -> None:
    await connection.execute(
        update(games).where(games.c.player_id == giver).values(player_id=taker)
    )


async def set_outcome(
    connection: AsyncConnection, player_id: int, keys: Sequence[str], outcome: str
) -> None:
    which = _these(connection, player_id, keys)
    await connection.execute(update(games).where(which).values(outcome=outcome))


def _these(connection: AsyncConnection, player_id: int, keys: Sequence[str]) -> ColumnElement[bool]:
    return (games.c.player_id == player_id) & among(connection, games.c.key, keys)


def _attempt(table: FromClause) -> tuple[ColumnElement[Any], ...]:
    game = table.c
    won = game.guesses.endswith(game.code)
    return game.outcome, game.finished_at.is_not(None), won, func.length(game.guesses)
