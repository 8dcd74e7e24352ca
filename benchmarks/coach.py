"""The coach's time and memory: python -m benchmarks.coach

Each game is reviewed three times and its median kept, so that a busy moment is not taken for a
slow game. Nothing is remembered between reviews.
"""

import os
import subprocess
import sys
from collections.abc import Iterator
from random import Random
from statistics import median
from time import perf_counter

from benchmarks.resident import PEAK, megabytes
from bot.engine.scoring import score
from bot.engine.variants import VARIANTS, Code, Variant

GAMES = 20  # of each kind
ROUNDS = 3

Game = tuple[Code, list[Code]]


def any_guess(variant: Variant, random: Random, digits: str = "") -> Code:
    return "".join(random.choices(digits or variant.digits, k=variant.length))


def careful(variant: Variant, code: Code, random: Random) -> list[Code]:
    """Every guess fits the clues."""
    codes, guesses = list(variant.codes()), list[Code]()
    while code not in guesses and len(guesses) < variant.turns:
        guesses.append(guess := random.choice(codes))
        marks = score(variant, code, guess)
        codes = [other for other in codes if score(variant, other, guess) == marks]
    return guesses


def games(variant: Variant) -> Iterator[tuple[str, Game]]:
    random = Random(1)
    for code in random.sample(list(variant.codes()), GAMES):
        absent = "".join(digit for digit in variant.digits if digit not in code)
        guesses = careful(variant, code, random)
        turns = range(variant.turns)
        yield "careful", (code, guesses)
        yield "random", (code, [any_guess(variant, random) for _ in turns])
        # The rest learn as little as they can, to stay where judging or proving is dearest.
        yield "one guess", (code, [absent[0] * variant.length for _ in turns])
        yield "two colours", (code, [any_guess(variant, random, absent[:2]) for _ in turns])
        for stop in (1, 2, 3):
            yield "stalled", (code, (guesses[:stop] * variant.turns)[: variant.turns])


def milliseconds(variant: Variant, game: Game) -> float:
    # Imported here so that the first review of a process includes loading NumPy.
    start = perf_counter()
    from bot.coach import facts
    from bot.coach.review import review

    review(variant, *game)
    taken = perf_counter() - start
    facts._proven.cache_clear()
    facts._fitting.cache_clear()
    return taken * 1000


def first_use(variant: Variant) -> float:
    """An ordinary review as the first in a new process."""
    command = [sys.executable, "-m", "benchmarks.coach", variant.key]
    return median(float(subprocess.check_output(command)) for _ in range(ROUNDS))


def main() -> None:
    before = megabytes(os.getpid(), PEAK)
    print(f"{'variant':12} {'first ms':>8} {'careful ms':>10} {'worst ms':>8}  worst game")
    for variant in VARIANTS.values():
        times = [
            (median(milliseconds(variant, game) for _ in range(ROUNDS)), kind)
            for kind, game in games(variant)
        ]
        usual = median(time for time, kind in times if kind == "careful")
        worst, kind = max(times)
        print(f"{variant.key:12} {first_use(variant):8.0f} {usual:10.1f} {worst:8.1f}  {kind}")
    added = megabytes(os.getpid(), PEAK) - before
    print(f"\nPeak memory added, with NumPy and every variant: {added:.0f} MB")


if __name__ == "__main__":
    if len(sys.argv) > 1:
        chosen = VARIANTS[sys.argv[1]]
        print(milliseconds(chosen, next(games(chosen))[1]))
    else:
        main()
