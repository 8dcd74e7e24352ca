"""A spread: how many solves took one guess, two and so on."""

from collections.abc import Sequence
from itertools import accumulate


def typical_guesses(spread: Sequence[int]) -> int:
    """The median, or the lower of two."""
    half = sum(spread) / 2
    return next(guesses for guesses, within in enumerate(accumulate(spread), 1) if within >= half)
