"""The engine's scoring for many codes and guesses at once.

A guess or code is its place in numeric order among all guesses, and a clue is a small number.
"""

from functools import cache, cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bot.engine.scoring import ELSEWHERE, EXACT, NOTHING, Marks
from bot.engine.variants import Code, Variant

Numbers = NDArray[np.intp]  # codes or guesses, ascending
Table = NDArray[Any]  # of the narrowest integers that will do

BLOCK = 1 << 20  # cells worked on at a time, which bounds memory and suits the CPU's cache
MOST_TO_TABULATE = 1296
MOST_IN_A_BYTE = 255
FEW_CLUES = 32


class Space:
    """Every guess of a variant. It never changes once made, so threads can share it."""

    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        length, choices = variant.length, variant.choices
        self.guesses: Numbers = np.arange(choices**length)
        self.powers: Numbers = choices ** np.arange(length - 1, -1, -1)
        self.pegs: Table = (self.guesses[:, None] // self.powers % choices).astype(np.uint8)

        earlier = np.tri(length, k=-1, dtype=bool)
        copies_before = ((self.pegs[:, :, None] == self.pegs[:, None, :]) & earlier).sum(axis=2)
        self.codes = self.guesses[variant.repeats | ~copies_before.any(axis=1)]

        self.win = self.clue(EXACT * length)
        self.clues = self._all_clues()
        self._traits, self._rewards = self._tabulate_traits(copies_before)

    @cached_property
    def _table(self) -> Table | None:
        if len(self.guesses) > MOST_TO_TABULATE:
            return None
        # In parts, since the allocator would keep the scratch space of the whole for good.
        parts = np.split(self.guesses, self.variant.choices**2)
        return np.concatenate([self.work_out(part) for part in parts])

    def number(self, code: Code) -> int:
        return int(np.dot([int(digit) - 1 for digit in code], self.powers))

    def code(self, number: int) -> Code:
        return "".join(str(peg + 1) for peg in self.pegs[number].tolist())

    def clue(self, marks: Marks) -> int:
        if self.variant.positional:
            return int("".join(str((NOTHING + ELSEWHERE + EXACT).index(m)) for m in marks), 3)
        return marks.count(EXACT) * (len(marks) + 2) + marks.count(ELSEWHERE)

    def score(self, codes: Numbers, guesses: Numbers | None = None) -> Table:
        """The clues, with a row for each code and a column for each guess (by default, all)."""
        if (table := self._table) is None:
            return self.work_out(codes, guesses)
        if guesses is not None and len(guesses) == 1:
            return table[:, guesses].take(codes, axis=0)
        return _columns(table.take(codes, axis=0), guesses)

    def work_out(self, codes: Numbers, guesses: Numbers | None = None) -> Table:
        """As `score`, for a few guesses that should not wait while the whole table is made."""
        if self.variant.positional:
            return self._score_in_order(codes, self.guesses if guesses is None else guesses)
        rewards = _columns(self._rewards, guesses)
        first, *others = self._traits[codes].T
        clues: Table = rewards.take(first, axis=0)
        for trait in others:
            clues += rewards.take(trait, axis=0)
        return clues

    def sizes(self, codes: Numbers, guesses: Numbers | None = None) -> Table:
        """How many codes give each clue (a row; the win is last) to each guess (a column)."""
        width = len(self.guesses if guesses is None else guesses)
        sizes = np.zeros((len(self.clues), width), np.min_scalar_type(len(codes)))
        rows = max(1, min(MOST_IN_A_BYTE, BLOCK // width))
        for row in range(0, len(codes), rows):
            sizes += self._tally(self.score(codes[row : row + rows], guesses))
        return sizes

    def narrow(self, codes: Numbers, guess: int, marks: Marks) -> Numbers:
        """The codes that give this guess these marks."""
        fitting: Numbers = codes[self.score(codes, np.array([guess]))[:, 0] == self.clue(marks)]
        return fitting

    def split(self, codes: Numbers, guess: int) -> list[Numbers]:
        """The codes grouped by the clue that they give, without the guess itself."""
        clues = self.score(codes, np.array([guess]))[:, 0]
        return [codes[clues == clue] for clue in sorted(set(clues.tolist()) - {self.win})]

    def _tally(self, table: Table) -> Table:
        """How often each column holds each clue, in a table of at most 255 rows."""
        width = table.shape[1]
        if len(self.clues) > FEW_CLUES:
            cells = table + np.arange(width) * (self.win + 1)
            counts = np.bincount(cells.ravel(), minlength=width * (self.win + 1))
            return counts.astype(np.uint8).reshape(width, -1).T.take(self.clues, axis=0)
        # For a few clues, comparing and adding whole rows of bytes is several times faster.
        at_once = max(1, BLOCK // table.size)
        groups = (self.clues[at : at + at_once] for at in range(0, len(self.clues), at_once))
        hits = ((table == group[:, None, None]).view(np.uint8) for group in groups)
        return np.concatenate([hit.sum(axis=1, dtype=np.uint8) for hit in hits])

    def _all_clues(self) -> Table:
        length = self.variant.length
        clues = list(range(self.win + 1))
        if not self.variant.positional:
            counts = [(b, w) for b in range(length + 1) for w in range(length + 1 - b)]
            counts.remove((length - 1, 1))  # one peg alone has nowhere else to be
            clues = [self.clue((EXACT * b + ELSEWHERE * w).ljust(length)) for b, w in counts]
        return np.array(clues, np.min_scalar_type(self.win))

    def _tabulate_traits(self, copies_before: Table) -> tuple[Table, Table]:
        """Each code's traits, and what a guess adds to its clue by sharing each trait.

        A trait is "red in the third place" or "a second red". An unordered clue only counts
        shared traits, so a few dozen rows stand in for the table of every code and guess.
        """
        length, choices = self.variant.length, self.variant.choices
        places = np.arange(length) * choices + self.pegs
        copies = (length + copies_before) * choices + self.pegs
        rewards = np.zeros((2 * length * choices, len(self.guesses)), np.uint8)
        rewards[places, self.guesses[:, None]] = length + 1
        rewards[copies, self.guesses[:, None]] = 1
        return np.hstack([places, copies]).astype(np.uint8), rewards

    def _score_in_order(self, codes: Numbers, guesses: Numbers) -> Table:
        wanted = self.pegs[codes].T.copy()[:, :, None]
        given = self.pegs[guesses].T.copy()[:, None, :]
        missed = wanted != given
        clues = np.zeros((len(codes), len(guesses)), self.clues.dtype)
        for place, peg in enumerate(given):
            spare = (missed & (wanted == peg)).sum(axis=0, dtype=np.uint8)
            taken = (missed[:place] & (given[:place] == peg)).sum(axis=0, dtype=np.uint8)
            clues = clues * 3 + ~missed[place] + (~missed[place] | (spare > taken))
        return clues


def _columns(table: Table, guesses: Numbers | None) -> Table:
    return table if guesses is None else table.take(guesses, axis=1)


@cache
def space_of(variant: Variant) -> Space:
    return Space(variant)
