"""Two players' games as one's. The database moves them, since years of them are slow to load."""

from collections import defaultdict

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.engine.streaks import Outcome, better, is_solved
from storage import merging_games
from storage.merging_games import Attempt


async def merge_games(connection: AsyncConnection, kept: int, other: int) -> None:
    """Of two attempts at one puzzle, one stands with the better outcome and one is set aside."""
    beaten: dict[int, list[str]] = {kept: [], other: []}
    improved = defaultdict(list)
    for key, ours, theirs in await merging_games.played_by_both(connection, kept, other):
        outcome = better(theirs.outcome, ours.outcome)
        standing, loser = (
            (theirs, kept) if _rank(theirs, outcome) > _rank(ours, outcome) else (ours, other)
        )
        beaten[loser].append(key)
        if standing.outcome != outcome:
            improved[outcome].append(key)
    for player, keys in beaten.items():
        await merging_games.set_aside(connection, player, keys, kept)
    await merging_games.hand_over(connection, other, kept)
    for outcome, keys in improved.items():
        await merging_games.set_outcome(connection, kept, keys, outcome)


def _rank(game: Attempt, outcome: Outcome) -> tuple[int, ...]:
    """A solve in time stands. Else an ended game does, since its player has seen the code."""
    stands = game.outcome == outcome
    return stands and is_solved(outcome), game.over, stands, game.won, game.length
