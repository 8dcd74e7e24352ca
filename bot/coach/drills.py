"""Dealing a drill: clues that one code fits, with none to spare and a short walk to that code."""

from collections.abc import Collection, Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from bot.coach.solver import Count, Solver, Why, grid_of
from bot.coach.space import space_of
from bot.coach.walk import walk
from bot.engine.deduction import Clue
from bot.engine.scoring import score
from bot.engine.variants import Code, Variant

_FEWEST_CLUES, _FEWEST_STEPS = 2, 3  # with less there is nothing to work out
_STEPS_A_SLOT = 2  # at most
# A code keeps its turn for this many tries, so that those which are easy to clue are not favoured.
_TRIES = 6
# Traits for a clue to settle. Seeking more favours blank clues but succeeds sooner, so the
# figure rises when a deal is slow.
_PLENTY = 3
_WIDTHS = {
    4: 12,
    5: 60,
}  # by the code's length; more make the clues alike, and fewer seldom solve it

Pool = list[tuple[Clue, list[Count]]]  # each count has its clue's place in the list


class Dealt(NamedTuple):
    code: Code
    given: tuple[Code, ...]


def deal(variant: Variant, live: Collection[Code], random: Random) -> Dealt:
    """No live code is on the board, as its code or among its guesses."""
    grid, width, plenty = grid_of(variant), _width(variant), _PLENTY
    while True:
        drawn = (
            "".join(random.choices(variant.digits, k=variant.length)) for _ in range(20 + 4 * width)
        )
        code, *guesses = dict.fromkeys(one for one in drawn if one not in live)
        clues = [(guess, score(variant, code, guess)) for guess in guesses]
        pool = [(clue, grid.counts(clue, n)) for n, clue in enumerate(clues)]
        for _ in range(_TRIES):
            given = _enough(variant, pool, plenty, random)
            random.shuffle(given)
            if _is_drill(variant, given):
                return Dealt(code, tuple(guess for guess, _ in given))
        plenty += 2


def _width(variant: Variant) -> int:
    """How many clues are weighed for each one that is taken. Any square tells something."""
    return 2 if variant.positional else _WIDTHS[variant.length]


def _enough(variant: Variant, pool: Pool, plenty: int, random: Random) -> list[Clue]:
    """Add telling clues, as many as the code has slots at most. Keep those that led to it."""
    solver = Solver(variant)

    def telling(entry: tuple[Clue, list[Count]]) -> int:
        return min(plenty, sum(solver.settles(count).bit_count() for count in entry[1]))

    for _ in range(variant.length):
        solver.learn(max(random.sample(pool, _width(variant)), key=telling)[1])
        if solver.solved:
            used = {made.source.clue for made in solver.proof() if made.source}
            return [clue for n, (clue, _) in enumerate(pool) if n in used]
    return []


def _is_drill(variant: Variant, clues: Sequence[Clue]) -> bool:
    steps = walk(variant, clues) if len(clues) >= _FEWEST_CLUES else ()
    return (
        _FEWEST_STEPS <= len(steps) <= _STEPS_A_SLOT * variant.length
        and steps[-1].why is not Why.SQUARES  # or the code could be copied from black squares
        and _none_spare(variant, clues)
    )


def _none_spare(variant: Variant, clues: Sequence[Clue]) -> bool:
    """Whether one code fits them all, and each clue is the only one to rule out some other."""
    space = space_of(variant)
    guesses = np.array([space.number(guess) for guess, _ in clues])
    scores = [space.work_out(space.codes, guess)[:, 0] for guess in guesses[:, None]]
    missed = np.array(scores) != [[space.clue(marks)] for _, marks in clues]
    misses = missed.sum(axis=0)
    return bool((misses == 0).sum() == 1 and missed[:, misses == 1].any(axis=1).all())
