"""What the clues prove about the code. Each fact is true of every code that fits, so none needs it.

A set of codes is an integer here, with a bit for each of the space's codes. One fact follows from
another, or from a clue, when its set holds the other's.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from functools import cache, lru_cache, reduce
from operator import and_
from typing import NamedTuple

import numpy as np

from bot.coach.space import Table, space_of
from bot.engine.deduction import Clue, contradicted
from bot.engine.rows import EMPTY
from bot.engine.scoring import EXACT, NOTHING, score
from bot.engine.variants import Code, Variant


class Kind(StrEnum):
    """The first four are plain: each is about one peg."""

    AT = auto()  # place n, from 1, holds the peg
    AT_LEAST = auto()  # the code has at least n of the peg
    AT_MOST = auto()
    NOT_AT = auto()
    SHARES = auto()  # the code has exactly n of a clue's pegs, in any places
    MATCHES = auto()  # exactly n of a clue's pegs are in place


@dataclass(frozen=True)
class Fact:
    kind: Kind
    peg: str  # a digit; empty unless the fact is plain
    n: int
    # With AT_MOST, that n are also known to be there, which makes for plainer words.
    reached: bool = field(default=False, compare=False)

    @property
    def absent(self) -> bool:
        """Whether it says that there is no such peg."""
        return self.kind is Kind.AT_MOST and not self.n

    def worth_saying(self, guess: Code) -> bool:
        """After that guess. A mere limit, like "three reds at most", is only if it was broken."""
        limit = self.kind is Kind.AT_MOST and self.n and not self.reached
        return not (limit and self.holds(guess))

    def holds(self, code: Code) -> bool:
        """Whether a plain fact is true of any row of pegs."""
        if self.kind in (Kind.AT, Kind.NOT_AT):
            return (code[self.n - 1] == self.peg) == (self.kind is Kind.AT)
        count = code.count(self.peg)
        return count >= self.n if self.kind is Kind.AT_LEAST else count <= self.n


class Reason(NamedTuple):
    """A fact that is true of every code that fits one clue, and false of a guess."""

    clue: int | None  # from 1; None if the guess repeats a peg where the code cannot
    fact: Fact
    kept: int = 0  # with SHARES and MATCHES, the guess's own count


class Notes(NamedTuple):
    """What a careful player would write down. Each is a string of digits."""

    out: str = ""
    present: str = ""  # each peg as often as the code is known to have it
    placed: str = ""  # a row with EMPTY for each open slot; empty if all are open


def reason(variant: Variant, clues: Sequence[Clue], guess: Code) -> Reason | None:
    """Why the guess cannot be the code: the plainest fact, from the first clue that gives it."""
    if not variant.allows(guess):
        return Reason(None, Fact(Kind.AT_MOST, max(guess, key=guess.count), 1))
    first = contradicted(variant, clues, guess)
    if not first:
        return None
    plain = (
        Reason(number, fact)
        for number, clue in enumerate(clues, 1)
        for fact in proven(variant, [clue])
        if not fact.holds(guess)
    )
    if found := min(plain, key=lambda one: _worth(one.fact), default=None):
        return found
    played, marks = clues[first - 1]
    own = score(variant, guess, played)
    shared, kept = (len(some) - some.count(NOTHING) for some in (marks, own))
    if shared != kept:
        return Reason(first, Fact(Kind.SHARES, "", shared), kept)
    return Reason(first, Fact(Kind.MATCHES, "", marks.count(EXACT)), own.count(EXACT))


def learned(variant: Variant, clues: Sequence[Clue]) -> tuple[Fact, ...]:
    """What is known after the last clue and was not before it, best first."""
    before = set(proven(variant, clues[:-1]))
    return tuple(fact for fact in known(variant, clues) if fact not in before)


def known(variant: Variant, clues: Sequence[Clue]) -> tuple[Fact, ...]:
    """The proven facts, best first, without any that follows from another."""
    facts, implied = proven(variant, clues), _implications(variant)
    spare = frozenset[Fact]().union(*(implied[fact] for fact in facts))
    return tuple(fact for fact in facts if fact not in spare)


def notes(variant: Variant, clues: Sequence[Clue]) -> Notes:
    facts = proven(variant, clues)
    placed = {fact.n: fact.peg for fact in facts if fact.kind is Kind.AT}
    return Notes(
        "".join(fact.peg for fact in facts if fact.absent),
        "".join(sorted(fact.peg for fact in facts if fact.kind is Kind.AT_LEAST)),
        "".join(placed.get(n + 1, EMPTY) for n in range(variant.length)) if placed else "",
    )


def proven(variant: Variant, clues: Sequence[Clue]) -> tuple[Fact, ...]:
    """Every plain fact that the clues prove and the rules alone do not, best first."""
    return _proven(variant, tuple(clues))


@lru_cache(maxsize=256)  # a board asks again with every tap, and a review with every guess
def _proven(variant: Variant, clues: tuple[Clue, ...]) -> tuple[Fact, ...]:
    if not clues:
        return ()
    fitting = reduce(and_, (_fitting(variant, clue) for clue in clues))
    if not fitting:
        raise ValueError("No code fits these clues")
    facts = [fact for fact, codes in _truths(variant).items() if fitting & codes == fitting]
    present = {(fact.peg, fact.n) for fact in facts if fact.kind is Kind.AT_LEAST}
    marked = (
        replace(fact, reached=True)
        if fact.kind is Kind.AT_MOST and (fact.peg, fact.n) in present
        else fact
        for fact in facts
    )
    return tuple(sorted(marked, key=_worth))


@lru_cache(maxsize=64)
def _fitting(variant: Variant, clue: Clue) -> int:
    space, (guess, marks) = space_of(variant), clue
    return _bits(space.score(space.codes, np.array([space.number(guess)])) == space.clue(marks))


@cache
def _truths(variant: Variant) -> dict[Fact, int]:
    """Each plain fact that is true of some codes but not all, with those codes."""
    space, truths = space_of(variant), {}
    for index, peg in enumerate(variant.digits):
        places = index == space.pegs[space.codes].T
        counts = places.sum(axis=0)
        for n, there in enumerate(places, 1):
            truths[Fact(Kind.AT, peg, n)] = there
            truths[Fact(Kind.NOT_AT, peg, n)] = ~there
            truths[Fact(Kind.AT_LEAST, peg, n)] = counts >= n
            truths[Fact(Kind.AT_MOST, peg, n - 1)] = counts < n
    return {fact: _bits(true) for fact, true in truths.items() if true.any() and not true.all()}


@cache
def _implications(variant: Variant) -> dict[Fact, frozenset[Fact]]:
    """For each plain fact, the others that follow from it."""
    truths = _truths(variant).items()
    return {
        fact: frozenset(other for other, more in truths if other != fact and codes & more == codes)
        for fact, codes in truths
    }


def _worth(fact: Fact) -> tuple[int, int]:
    """Sorts the plainest first, and of two counts the one that says more."""
    if fact.kind is Kind.AT_MOST:
        return 0 if fact.absent else 3 if fact.reached else 5, fact.n
    if fact.kind is Kind.AT_LEAST:
        return 2, -fact.n
    return 1 if fact.kind is Kind.AT else 4, fact.n


def _bits(truths: Table) -> int:
    return int.from_bytes(np.packbits(truths).tobytes())
