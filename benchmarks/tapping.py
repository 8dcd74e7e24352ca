"""A player who solves today's Fruit Code on the fifth guess, at three taps a second."""

import asyncio
import time
from collections.abc import AsyncIterator
from typing import NamedTuple

from tests.process.install import Install

TAPS_A_SECOND = 3
FIRST_LOOK = 1  # seconds between the board's arrival and the first tap


class Tap(NamedTuple):
    turn: int  # guesses made before it
    row: str  # once it has had its effect
    is_check: bool


async def five_guesses(install: Install) -> list[str]:
    [(code,)] = await install.sql("SELECT code FROM puzzles WHERE variant = 'fruit'")
    wrong = [guess for guess in ("1122", "3344", "5566", "2345", "6543") if guess != code]
    return [*wrong[:4], code]


async def on_the_beat(guesses: list[str]) -> AsyncIterator[Tap]:
    """The player never waits for an answer, not even for a clue."""
    due = time.monotonic() + FIRST_LOOK
    for turn, guess in enumerate(guesses):
        pegs = [Tap(turn, guess[: slot + 1], False) for slot in range(len(guess))]
        for tap in (*pegs, Tap(turn, guess, True)):
            await asyncio.sleep(due - time.monotonic())
            yield tap
            due += 1 / TAPS_A_SECOND
