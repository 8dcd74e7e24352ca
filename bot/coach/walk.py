"""From a drill's clues to its code. Each step uses one clue at most, and the steps before it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.coach.facts import Fact, Kind
from bot.coach.solver import Grid, Solver, Traits, Why
from bot.engine.deduction import Clue
from bot.engine.variants import Variant

_JOINED = Why.SQUARES, Why.ONLY_PEG  # several of these in a row make one step


class Step(NamedTuple):
    why: Why
    clue: int | None  # from 1; None if the earlier steps are enough
    facts: tuple[Fact, ...]  # only those that the code rests on
    n: int  # how many the clue scores or has in place, or the rule asks for
    pegs: str  # with MARKS and LENGTH, the pegs that make up those n
    excludes: bool  # whether those were all found already, so that the rest is out


def walk(variant: Variant, clues: Sequence[Clue]) -> tuple[Step, ...]:
    """Empty if the code cannot be found without trial and error."""
    solver = Solver(variant)
    grid = solver.grid
    solver.learn([count for n, clue in enumerate(clues, 1) for count in grid.counts(clue, n)])
    steps: list[Step] = []
    for has, lacks, _, count in solver.proof() if solver.solved else ():
        if not count:
            continue
        facts = tuple(_facts(grid, has, lacks))
        if count.why in _JOINED and steps and steps[-1][:2] == (count.why, count.clue):
            facts = steps.pop().facts + facts
        counted = count.traits & solver.has if count.why in (Why.MARKS, Why.LENGTH) else 0
        pegs = "".join(peg for peg, copies in grid.copy.items() for c in copies if c & counted)
        steps.append(Step(count.why, count.clue, facts, count.n, pegs, excludes=bool(lacks)))
    return tuple(steps)


def _facts(grid: Grid, has: Traits, lacks: Traits) -> Iterator[Fact]:
    """Of a peg's counts, only the one that says most."""
    for peg, copies in grid.copy.items():
        if there := [n for n, copy in enumerate(copies, 1) if copy & has]:
            yield Fact(Kind.AT_LEAST, peg, there[-1])
        if missing := [n for n, copy in enumerate(copies) if copy & lacks]:
            yield Fact(Kind.AT_MOST, peg, missing[0])
    for place in range(grid.variant.length):
        for peg, places in grid.at.items():
            if places[place] & (has | lacks):
                yield Fact(Kind.AT if places[place] & has else Kind.NOT_AT, peg, place + 1)
