"""Renaming the colours and reordering the places, which turns a position into its equal.

That holds for ordered marks too. They are given from left to right, but all they tell is which
places are right and how many of each colour are elsewhere.
"""

from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

import numpy as np

from bot.coach.space import Numbers, Space, Table
from bot.engine.variants import Code, Variant


class Relabelling(NamedTuple):
    places: tuple[int, ...]  # the old place of each new one
    digits: dict[str, str]

    def apply(self, code: Code) -> Code:
        return "".join(self.digits[code[place]] for place in self.places)

    def undo(self, code: Code) -> Code:
        old = {new: old for old, new in self.digits.items()}
        return "".join(old[digit] for _, digit in sorted(zip(self.places, code, strict=True)))


def relabellings(
    variant: Variant, sources: Sequence[Code], targets: Sequence[Code]
) -> Iterator[Relabelling]:
    """Ways to turn each source into its target, at most one for each order of the places."""
    target = "".join(targets)
    for places in permutations(range(variant.length)):
        source = [code[place] for code in sources for place in places]
        pairs = set(zip(source, target, strict=True))
        if len(pairs) == len(set(source)) == len(set(target)):
            unused = (sorted(set(variant.digits) - set(side)) for side in (source, target))
            yield Relabelling(places, dict([*pairs, *zip(*unused, strict=True)]))


def alike(space: Space, codes: Numbers, played: Sequence[Code], one: Code, other: Code) -> bool:
    """Whether two guesses in this position are the same but for colours and places."""
    ways = relabellings(space.variant, [*played, one], [*played, other])
    return any(_keeps_clues(space, codes, way) for way in ways)


def distinct_guesses(space: Space, codes: Numbers, played: Sequence[Code]) -> Numbers:
    """The lowest of each family of guesses that are alike in this position."""
    digits = space.variant.digits
    unplayed = np.array([digit not in "".join(played) for digit in digits])
    guesses = space.guesses
    for way in relabellings(space.variant, played, played):
        if _keeps_clues(space, codes, way):
            colours = np.array([int(way.digits[digit]) - 1 for digit in digits])
            twins = _lowest_spelling(colours[space.pegs[guesses][:, way.places]], unplayed)
            guesses = guesses[guesses <= twins @ space.powers]
    return guesses


def _keeps_clues(space: Space, codes: Numbers, way: Relabelling) -> bool:
    """A relabelling that keeps the guesses may still move their marks, if those are ordered."""
    return space.number(way.apply(space.code(codes[0]))) in codes


def _lowest_spelling(pegs: Table, unplayed: Table) -> Table:
    """Each row with its unplayed colours renamed so that they first appear in ascending order."""
    spare = np.flatnonzero(unplayed)
    if len(spare) < 2:
        return pegs
    lowest, named = pegs.copy(), np.zeros(len(pegs), int)
    for place, peg in enumerate(pegs.T):
        new = unplayed[peg]
        for earlier in range(place):
            same = pegs[:, earlier] == peg
            lowest[same, place] = lowest[same, earlier]
            new &= ~same
        lowest[new, place] = spare[named[new]]
        named += new
    return lowest
