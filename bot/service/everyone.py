"""How everyone on this bot has done on a daily so far."""

from bot.engine.days import Day
from bot.engine.streaks import solved_in
from bot.engine.variants import Variant
from bot.service.service import GameService

FEWEST_SOLVES = 20


async def solves(service: GameService, variant: Variant, day: Day) -> tuple[int, ...]:
    """In one guess, two and so on. Empty while they are too few to say anything."""
    players = await service.solves.get((variant.key, day)) or {}
    spread = tuple(players.get(solved_in(turn), 0) for turn in range(1, variant.turns + 1))
    return spread if sum(spread) >= FEWEST_SOLVES else ()
