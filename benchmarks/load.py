"""A steady stream of guesses, each of which costs a turn."""

import asyncio
import itertools
import time
from collections.abc import Awaitable, Callable, Iterator
from statistics import median

from benchmarks.population import user
from bot.engine.codes import daily_code
from bot.engine.days import local_day
from bot.engine.variants import VARIANTS

CLASSIC = VARIANTS["classic"]
Guesser = Callable[[str, str], Awaitable[object]]


def wrong_guesses(seed: str) -> list[str]:
    code = daily_code(seed.encode(), CLASSIC, local_day(time.time(), "UTC"))
    guesses = ["1122", "3344", "5566", "1234", "2345", "3456", "6543", "4321", "1356"]
    return [guess for guess in guesses if guess != code][:8]


def users(start: int = 0, step: int = 1) -> Iterator[str]:
    return map(user, itertools.count(start, step))


async def rate(guess: Guesser, players: Iterator[str], guesses: list[str], seconds: float) -> float:
    """Guesses a second from 50 players at once, each waiting for one answer before the next."""
    done, began = 0, time.perf_counter()

    async def play() -> None:
        nonlocal done
        for player in players:
            for code in guesses:
                await guess(player, code)
                done += 1
                if time.perf_counter() - began > seconds:
                    return

    await asyncio.gather(*(play() for _ in range(50)))
    return done / (time.perf_counter() - began)


async def milliseconds(work: Callable[[], Awaitable[object]]) -> float:
    began = time.perf_counter()
    await work()
    return (time.perf_counter() - began) * 1000


async def in_turns(rounds: int, *measures: Callable[[], Awaitable[float]]) -> list[float]:
    """The median of each. They take turns, so that a busy moment slows them all."""
    results = [[await measure() for measure in measures] for _ in range(rounds)]
    return [median(column) for column in zip(*results, strict=True)]
