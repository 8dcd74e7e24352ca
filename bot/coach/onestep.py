"""Guesses compared by how many codes they leave on average, with no look further ahead."""

import numpy as np

from bot.coach.space import Numbers, Space

MOST_PAIRS = 8_000_000  # of code and guess; a larger position is judged against a sample
STRIDE = 2_654_435_761  # a prime, so its multiples scatter over the guesses without repeating


def expected(space: Space, codes: Numbers, guess: int) -> float:
    """How many codes the guess leaves on average. A win leaves one."""
    sizes = np.bincount(space.score(codes, np.array([guess]))[:, 0])
    return int((sizes**2).sum()) / len(codes)


def most_revealing(space: Space, codes: Numbers, must_fit: bool = False) -> int:
    """The guess that leaves fewest. Ties go to one that may win, then the lowest."""
    pool = _pool(space, codes, must_fit)
    sizes = space.sizes(codes, pool)
    squares = np.einsum("cg,cg->g", sizes, sizes, dtype=np.int64)
    ranks = 2 * squares - sizes[-1]
    return int((space.guesses if pool is None else pool)[ranks.argmin()])


def _pool(space: Space, codes: Numbers, must_fit: bool) -> Numbers | None:
    """The guesses to compare, or None for all of them."""
    room = max(2, MOST_PAIRS // len(codes))
    if room >= len(space.guesses):
        return codes if must_fit else None
    chosen = np.zeros(len(space.guesses), bool)
    chosen[_sample(codes, room // 2)] = True
    chosen[_sample(space.guesses, room // 2)] = True
    return codes[chosen[codes]] if must_fit else space.guesses[chosen]


def _sample(numbers: Numbers, count: int) -> Numbers:
    return numbers[np.arange(count, dtype=np.int64) * STRIDE % len(numbers)]
