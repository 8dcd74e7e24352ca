"""The time to deal a drill: python -m benchmarks.drills

Dealing tries until it succeeds, so the slowest of many deals matters as much as the usual one.
The time is the thread's own, so that a busy moment is not taken for a slow deal.
"""

from random import Random
from statistics import mean, median
from time import thread_time

from bot.coach.drills import deal
from bot.coach.walk import walk
from bot.engine.drills import DRILLS, Drill
from bot.engine.scoring import score

DEALS = {"fruit-drill": 1000, "drill": 1000, "hard-drill": 100}
TARGET_MS = {"fruit-drill": 50, "drill": 50, "hard-drill": 1000}


def measure(drill: Drill) -> str:
    variant, random = drill.variant, Random(1)
    times, clues, steps = [], [], []
    for _ in range(1 + DEALS[drill.key]):
        start = thread_time()
        code, given = deal(variant, (), random)
        times.append((thread_time() - start) * 1000)
        clues.append(len(given))
        steps.append(len(walk(variant, [(guess, score(variant, code, guess)) for guess in given])))
    first, *rest = times  # the first also builds the variant's tables
    return (
        f"{drill.key:12} {first:8.1f} {median(rest):9.1f} {max(rest):8.1f}"
        f" {max(rest) / TARGET_MS[drill.key]:14.2f} {mean(clues):6.1f} {mean(steps):6.1f}"
    )


def main() -> None:
    print(f"{'drill':12} first ms median ms worst ms worst : target  clues  steps")
    for drill in DRILLS.values():
        print(measure(drill))


if __name__ == "__main__":
    main()
