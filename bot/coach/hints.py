"""Hints are a ladder, and each rung gives more away. They come from the clues alone."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from bot.coach.advice import advise
from bot.coach.facts import Fact, known, proven
from bot.coach.search import Position
from bot.coach.space import space_of
from bot.coach.walk import Step, walk
from bot.engine.deduction import Clue
from bot.engine.variants import Code, Variant


class Rung(Enum):
    FACT = auto()
    COUNT = auto()
    GUESS = auto()

    @property
    def above(self) -> "Rung":
        return Rung.COUNT if self is Rung.FACT else Rung.GUESS


class Hint(NamedTuple):
    rung: Rung  # a later one than was asked for, if that had nothing to say
    left: int  # codes
    fact: Fact | None = None  # if no plain one is unused, the hint is what `clue` counts
    clue: int | None = None  # from 1; None if the fact takes several
    steps: tuple[Step, ...] = ()  # in a drill, in place of a fact or a count
    guess: Code = ""


def hint(
    variant: Variant, clues: Sequence[Clue], rung: Rung, must_fit: bool = False, given: int = 0
) -> Hint:
    """For an unsolved game. `given` is how many of the clues came with a drill."""
    space = space_of(variant)
    codes = space.codes
    for guess, marks in clues:
        codes = space.narrow(codes, space.number(guess), marks)
    if not len(codes):
        raise ValueError("No code fits these clues")
    if rung is Rung.GUESS:
        position = Position(codes, tuple(guess for guess, _ in clues))
        return Hint(rung, len(codes), guess=advise(space, position, must_fit=must_fit).guess)
    # A drill's player knows that one code is left, and all its clues together spell that code.
    if steps := given and walk(variant, clues[:given]):
        half = (len(steps) + 1) // 2
        if rung is Rung.FACT and half > 1:
            return Hint(rung, len(codes), steps=steps[:1])
        return Hint(Rung.COUNT, len(codes), steps=steps[:half])
    if rung is Rung.FACT and clues:
        return Hint(rung, len(codes), *_unused(variant, clues))
    return Hint(Rung.COUNT, len(codes))


def _unused(variant: Variant, clues: Sequence[Clue]) -> tuple[Fact | None, int | None]:
    """What the latest guess overlooked, else what it must change, else what its clue added."""
    latest, earlier = clues[-1][0], proven(variant, clues[:-1])
    unused = [
        fact
        for fact in known(variant, clues)
        if fact.worth_saying(latest) and not (fact.holds(latest) and fact in earlier)
    ]
    if not unused:
        return None, len(clues)
    fact = min(unused, key=lambda one: (one.holds(latest), one not in earlier))
    alone = (n for n, clue in enumerate(clues, 1) if fact in proven(variant, [clue]))
    return fact, next(alone, None)
