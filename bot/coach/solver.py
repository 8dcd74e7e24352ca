"""Solves as a person does, by deductions that need no trial and error.

A code has traits: "red in the third place", "a second red". A clue says how many of some traits
it has, and so does each rule of the game. A deduction takes one such count and sees either that it
is already reached, so the other traits are out, or that only just enough are left, so those are in.
"""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from bot.engine.deduction import Clue
from bot.engine.scoring import EXACT, NOTHING
from bot.engine.variants import Code, Variant

Traits = int  # a bit for each


class Why(Enum):
    SQUARES = auto()  # a positional clue says so outright
    MARKS = auto()  # a clue's dots and rings together
    DOTS = auto()
    ONLY_PEG = auto()  # that is left for a place
    ONLY_PLACES = auto()  # that are left for a peg
    NO_ROOM = auto()  # for more of a peg
    LENGTH = auto()  # of the code


class Count(NamedTuple):
    """The code has exactly `n` of these traits."""

    traits: Traits
    n: int
    why: Why
    clue: int | None = None


class Deduction(NamedTuple):
    has: Traits
    lacks: Traits
    needs: Traits  # the settled traits that it rests on
    source: Count | None  # None for what goes without saying, such as "no red, so not first"


class Grid:
    """A variant's traits as bits."""

    def __init__(self, variant: Variant) -> None:
        self.variant, length = variant, variant.length
        bits = (1 << n for n in range(2 * length * variant.choices))
        self.at = {peg: [next(bits) for _ in range(length)] for peg in variant.digits}
        self.copy = {peg: [next(bits) for _ in range(length)] for peg in variant.digits}
        self.pegs = [(sum(self.at[peg]), sum(self.copy[peg]), self.copy[peg]) for peg in self.at]
        self.places = [sum(column) for column in zip(*self.at.values(), strict=True)]
        self.placings = sum(self.places)
        self.copies = sum(map(sum, self.copy.values()))
        self.one_a_place = [Count(place, 1, Why.ONLY_PEG) for place in self.places]
        self.length = Count(self.copies, length, Why.LENGTH)

    def traits(self, code: Code) -> Traits:
        return sum(
            self.at[peg][place] + self.copy[peg][code.count(peg, 0, place)]
            for place, peg in enumerate(code)
        )

    def counts(self, clue: Clue, number: int) -> list[Count]:
        """All that a clue says."""
        guess, marks = clue
        traits = self.traits(guess)
        if not self.variant.positional:
            return [
                Count(traits & self.copies, len(marks) - marks.count(NOTHING), Why.MARKS, number),
                Count(traits & self.placings, marks.count(EXACT), Why.DOTS, number),
            ]
        scored = "".join(peg for peg, mark in zip(guess, marks, strict=True) if mark != NOTHING)
        present = self.traits(scored) & self.copies
        placed = sum(self.at[guess[n]][n] for n, mark in enumerate(marks) if mark == EXACT)
        # In this order, nothing is said that goes without saying after the rest.
        return [
            Count(placed, placed.bit_count(), Why.SQUARES, number),
            Count(traits & self.copies & ~present, 0, Why.SQUARES, number),
            Count(present, present.bit_count(), Why.SQUARES, number),
            Count(traits & self.placings & ~placed, 0, Why.SQUARES, number),
        ]


@cache
def grid_of(variant: Variant) -> Grid:
    return Grid(variant)


class Solver:
    """What a careful player knows, and how they came to."""

    def __init__(self, variant: Variant) -> None:
        self.grid = grid_of(variant)
        self.has = self.lacks = 0
        self.counts: list[Count] = []
        self.made: list[Deduction] = []

    @property
    def solved(self) -> bool:
        return (self.has & self.grid.placings).bit_count() == self.grid.variant.length

    def settles(self, count: Count) -> Traits:
        """The open traits that this count decides."""
        unsettled = count.traits & ~(self.has | self.lacks)
        if not unsettled:
            return 0
        missing = count.n - (count.traits & self.has).bit_count()
        return unsettled if missing in (0, unsettled.bit_count()) else 0

    def learn(self, counts: Sequence[Count]) -> None:
        """Go as far as these and the earlier counts lead."""
        self.counts += counts
        if not self.grid.variant.positional:  # pegs before places, and a blank clue first of all
            self.counts.sort(key=lambda count: (count.why is Why.DOTS, count.n > 0))
        while not self.solved and (deduction := next(self._deductions(), None)):
            self._note(deduction)
            self._note_the_obvious(deduction.has | deduction.lacks)

    def _deductions(self) -> Iterator[Deduction]:
        for count in (self.grid.length, *self.counts, *self.grid.one_a_place):
            if settled := self.settles(count):
                yield self._deduce(count, settled)
        for places, copies, _ in self.grid.pegs:
            room, least = places & ~self.lacks, copies & self.has
            if room & ~self.has and room.bit_count() == least.bit_count():
                count = Count(places, least.bit_count(), Why.ONLY_PLACES)
                yield Deduction(room & ~self.has, 0, places & self.lacks | least, count)
        for places, copies, each in self.grid.pegs:
            if too_many := sum(each[(places & ~self.lacks).bit_count() :]) & ~self.lacks:
                yield Deduction(0, too_many, places & self.lacks, Count(copies, 0, Why.NO_ROOM))

    def _deduce(self, count: Count, settled: Traits) -> Deduction:
        if (count.traits & self.has).bit_count() == count.n:
            return Deduction(0, settled, count.traits & self.has, count)
        return Deduction(settled, 0, count.traits & self.lacks, count)

    def _note_the_obvious(self, changed: Traits) -> None:
        for place in self.grid.places:
            if (taken := place & self.has) and (others := place & ~(self.lacks | taken)):
                self._note(Deduction(0, others, taken, None))
        for places, copies, each in self.grid.pegs:
            if not (places | copies) & changed:
                continue
            placed, out = places & self.has, copies & self.lacks
            first_out = out & -out
            if out and (further := copies & -first_out & ~out):
                self._note(Deduction(0, further, first_out, None))
            if placed and (seen := sum(each[: placed.bit_count()]) & ~self.has):
                self._note(Deduction(seen, 0, placed, None))
            all_placed = out and each[placed.bit_count()] == first_out
            if all_placed and (elsewhere := places & ~(self.lacks | placed)):
                self._note(Deduction(0, elsewhere, placed | first_out, None))

    def _note(self, deduction: Deduction) -> None:
        self.has |= deduction.has
        self.lacks |= deduction.lacks
        self.made.append(deduction)

    def proof(self) -> list[Deduction]:
        """Only as much of each deduction as the placed pegs rest on."""
        needed, kept = self.has & self.grid.placings, []
        for made in reversed(self.made):
            if (made.has | made.lacks) & needed:
                kept.append(made._replace(has=made.has & needed, lacks=made.lacks & needed))
                needed |= made.needs
        return kept[::-1]
