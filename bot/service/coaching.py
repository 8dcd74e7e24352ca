"""The coach's thinking, kept off the event loop and outside every transaction."""

import asyncio
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from random import Random
from secrets import randbits
from typing import TypeVar, TypeVarTuple

from bot.coach.drills import Dealt, deal
from bot.coach.facts import Notes, Reason, notes, reason
from bot.coach.findings import Review
from bot.coach.hints import Hint, Rung, hint
from bot.coach.review import review
from bot.coach.walk import Step, walk
from bot.engine.variants import Code, Variant
from bot.engine.visible import VisibleGame
from bot.service.core.state import Refusal

T = TypeVar("T")
Args = TypeVarTuple("Args")

MOST_WAITING = 20


class Busy(Refusal):
    pass


class Coach:
    """One thread thinks, so that reviews never take more than a core from the games."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "coach")
        self._waiting = 0

    async def review(self, game: VisibleGame, must_fit: bool = False) -> Review:
        """The game must be over: until then it has no code to show."""
        return await self._think(review, game.variant, game.revealed, game.answers, must_fit)

    async def hint(self, game: VisibleGame, rung: Rung, must_fit: bool) -> Hint:
        return await self._think(hint, game.variant, game.clues, rung, must_fit, game.given)

    async def notes(self, game: VisibleGame) -> Notes:
        """Part of a board, so it neither queues behind reviews nor is refused."""
        return await asyncio.to_thread(notes, game.variant, game.clues)

    async def reason(self, game: VisibleGame, guess: Code) -> Reason | None:
        """Why the guess cannot be the code. It is part of a board too."""
        clues = game.clues[: game.given or None]  # a drill's answer is not its own refutation
        return await asyncio.to_thread(reason, game.variant, clues, guess)

    async def drill(self, variant: Variant, live: Collection[Code]) -> Dealt:
        return await self._think(deal, variant, live, Random(randbits(128)))

    async def walk(self, game: VisibleGame) -> tuple[Step, ...]:
        """From a drill's given clues to its code. It is part of the finished board."""
        return await asyncio.to_thread(walk, game.variant, game.clues[: game.given])

    async def _think(self, thought: Callable[[*Args], T], *args: *Args) -> T:
        if self._waiting >= MOST_WAITING:
            raise Busy
        self._waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, thought, *args)
        finally:
            self._waiting -= 1
