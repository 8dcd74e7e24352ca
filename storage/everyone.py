"""How many players solved each daily. Counted as they do, so showing it reads no games."""

from collections.abc import Collection, Mapping

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.statements import adding, among
from storage.tables import puzzle_solves

Puzzle = tuple[str, int]  # a variant's key and a day


async def add_solves(connection: AsyncConnection, more: Mapping[tuple[str, int, str], int]) -> None:
    """By variant, day and outcome."""
    # One order for every process's locks.
    rows = [
        {"variant": variant, "day": day, "outcome": outcome, "players": players}
        for (variant, day, outcome), players in sorted(more.items())
    ]
    if rows:
        await connection.execute(adding(connection, puzzle_solves, "players"), rows)


async def find_solves(
    connection: AsyncConnection, puzzles: Collection[Puzzle]
) -> dict[Puzzle, dict[str, int]]:
    """Each puzzle's players, by outcome."""
    query = select(puzzle_solves).where(
        among(connection, puzzle_solves.c.variant, {variant for variant, _ in puzzles}),
        among(connection, puzzle_solves.c.day, {day for _, day in puzzles}),
    )
    found: dict[Puzzle, dict[str, int]] = {}
    for row in await connection.execute(query):
        found.setdefault((row.variant, row.day), {})[row.outcome] = row.players
    return found
