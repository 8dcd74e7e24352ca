"""How everyone on this bot has done on a daily so far."""

from bot.engine.days import Day
from bot.engine.streaks import solved_in
from bot.engine.visible import VisibleGame
from bot.service.service import GameService
from storage.everyone import replace_shown

FEWEST_SOLVES = 20
# A chart that moved with each solve would, beside /today, tell how many guesses someone took.
SMALLEST_STEP = 5
STEP_FRACTION = 20  # on a busy bot a step is a twentieth more, so that few readers write


async def solves(
    service: GameService, game: VisibleGame, day: Day, looking: bool
) -> tuple[int, ...]:
    """In one guess, two and so on. Empty while they are too few to say anything."""
    puzzle, turns = (game.variant.key, day), range(1, game.variant.turns + 1)
    if not (found := await service.solves.get(puzzle)):
        return ()
    shown, latest = found.shown, tuple(found.counted.get(solved_in(turn), 0) for turn in turns)
    step = max(SMALLEST_STEP, sum(shown) // STEP_FRACTION) if shown else FEWEST_SOLVES
    due = sum(latest) >= sum(shown) + step and not looking
    if due and await service.transact(replace_shown, puzzle, shown, latest):
        shown = latest
    # The player's own bar is never empty, though their solve may be waiting for the next step.
    return tuple(
        max(count, int(game.won and turn == game.turn)) for turn, count in enumerate(shown, 1)
    )
