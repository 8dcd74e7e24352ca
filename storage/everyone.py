"""How many players solved each daily. Counted as they do, so showing it reads no games."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import and_, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.statements import adding, among
from storage.tables import puzzle_solves, puzzles

Puzzle = tuple[str, int]  # a variant's key and a day


class Solves(NamedTuple):
    counted: dict[str, int]  # players, by outcome
    shown: tuple[int, ...]  # in one guess, two and so on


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
    connection: AsyncConnection, wanted: Collection[Puzzle]
) -> dict[Puzzle, Solves]:
    same = and_(puzzles.c.variant == puzzle_solves.c.variant, puzzles.c.day == puzzle_solves.c.day)
    query = (
        select(puzzle_solves, puzzles.c.shown_solves)
        .join(puzzles, same)
        .where(
            among(connection, puzzle_solves.c.variant, {variant for variant, _ in wanted}),
            among(connection, puzzle_solves.c.day, {day for _, day in wanted}),
        )
    )
    found: dict[Puzzle, Solves] = {}
    for row in await connection.execute(query):
        first = Solves({}, tuple(map(int, row.shown_solves.split())))
        found.setdefault((row.variant, row.day), first).counted[row.outcome] = row.players
    return found


async def replace_shown(
    connection: AsyncConnection, puzzle: Puzzle, old: Sequence[int], new: Sequence[int]
) -> bool:
    """False if someone else has replaced `old` first."""
    variant, day = puzzle
    before, after = (" ".join(map(str, counts)) for counts in (old, new))
    replacing = (
        update(puzzles)
        .where(puzzles.c.variant == variant, puzzles.c.day == day, puzzles.c.shown_solves == before)
        .values(shown_solves=after)
    )
    return bool((await connection.execute(replacing)).rowcount)
