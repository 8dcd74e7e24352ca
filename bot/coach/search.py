"""Branch and bound for the fewest guesses in all, summed over the codes of a position."""

from collections.abc import Iterator
from functools import cache
from math import inf
from typing import NamedTuple

import numpy as np

from bot.coach.book import OBVIOUS
from bot.coach.space import Numbers, Space, Table
from bot.coach.symmetry import distinct_guesses
from bot.engine.variants import Code

FEW = 14  # up to here, one of the codes themselves often tells the others apart
MANY = 40  # from here, symmetry saves more than it costs


class Position(NamedTuple):
    codes: Numbers
    played: tuple[Code, ...] = ()
    turns: float = inf  # within which every code must be found


class Result(NamedTuple):
    total: float
    guess: int | None = None  # without one, the total is only a lower bound


class Search:
    """An exact search with its memo. Make one for each task, as threads cannot share it."""

    def __init__(self, space: Space) -> None:
        self.space = space
        self._memo: dict[tuple[bytes, float], Result] = {}

    def best(self, position: Position, limit: float = inf) -> Result:
        """The best guess and its total, or else a bound that shows it to be `limit` or more."""
        known = self._glance(position)
        if known.guess is not None or known.total >= limit:
            return known
        found, floor = None, inf
        for bound, guess in self._options(position, limit):
            if max(bound, known.total) >= limit:
                floor = min(floor, bound)
                break
            total = self.total(position, guess, limit)
            floor = min(floor, total)
            if total < limit:
                found, limit = Result(total, guess), total
        result = self._memo[_key(position)] = found or Result(max(floor, known.total))
        return result

    def total(self, position: Position, guess: int, limit: float = inf) -> float:
        """The total after this guess and best play, or else a bound of `limit` or more."""
        parts = sorted(self.after(position, guess), key=lambda part: -len(part.codes))
        bounds = [self._recall(part).total for part in parts]
        total = len(position.codes) + sum(bounds)
        # A glance at every part often refutes the guess before any part is searched in depth.
        for deep in (False, True):
            for index, part in enumerate(parts):
                if total >= limit:
                    return total
                others = total - bounds[index]
                result = self.best(part, limit - others) if deep else self._glance(part)
                bounds[index], total = result.total, others + result.total
        return total

    def after(self, position: Position, guess: int) -> list[Position]:
        """Every position that the guess can lead to."""
        played = (*position.played, self.space.code(guess))
        parts = self.space.split(position.codes, guess)
        return [Position(part, played, position.turns - 1) for part in parts]

    def survey(self, position: Position) -> tuple[Numbers, Table]:
        """The guesses that differ here, and the sizes of the parts that each of them makes."""
        if len(position.codes) < MANY:
            return self.space.guesses, self.space.sizes(position.codes)
        guesses = distinct_guesses(self.space, position.codes, position.played)
        return guesses, self.space.sizes(position.codes, guesses)

    def _options(self, position: Position, limit: float) -> Iterator[tuple[float, int]]:
        """A lower bound and a guess, for each guess worth trying, the most hopeful first."""
        guesses, sizes = self.survey(position)
        bounds = _lower_bounds(sizes, position)
        hopeful = np.flatnonzero(bounds < limit)
        squares = (sizes[:-1, hopeful].astype(int) ** 2).sum(axis=0)
        order = hopeful[np.lexsort((squares, bounds[hopeful]))]
        seen = set()
        for index in order.tolist():
            clues = self.space.score(position.codes, guesses[index : index + 1]).tobytes()
            if clues not in seen:
                seen.add(clues)
                yield bounds[index], int(guesses[index])
        # The most hopeful of the others stands for them all in the bound that the memo keeps.
        yield bounds[bounds >= limit].min(initial=inf), -1

    def _recall(self, position: Position) -> Result:
        count = len(position.codes)
        if count <= OBVIOUS:
            return Result(2 * count - 1, position.codes[0]) if count <= position.turns else _LOST
        floors = _floors(len(self.space.clues) - 1, position.turns, count)
        return self._memo.get(_key(position)) or Result(floors[count])

    def _glance(self, position: Position) -> Result:
        """What can be said of a position without trying any guess in depth."""
        if len(position.codes) <= OBVIOUS:
            return self._recall(position)
        key = _key(position)
        if key not in self._memo:
            self._memo[key] = self._shortcut(position) or self._bound(position)
        return self._memo[key]

    def _shortcut(self, position: Position) -> Result | None:
        """A code that tells the others apart, or all but two, which no probe can improve on."""
        codes = position.codes
        if len(codes) > FEW:
            return None
        parts = [len(set(clues)) for clues in self.space.score(codes, codes).T.tolist()]
        shared = len(codes) - max(parts)
        if shared > 1 or position.turns < 2 + shared:
            return None
        return Result(2 * len(codes) - 1 + shared, codes[parts.index(max(parts))])

    def _bound(self, position: Position) -> Result:
        guesses, sizes = self.survey(position)
        bounds = _lower_bounds(sizes, position)
        total = bounds.min()
        # The bound is exact for a guess whose parts are all obvious.
        sure = np.flatnonzero((bounds == total) & (sizes.max(axis=0) <= OBVIOUS))
        return Result(total, int(guesses[sure[0]]) if len(sure) and total < inf else None)


_LOST = Result(inf)


def _lower_bounds(sizes: Table, position: Position) -> Table:
    """For each guess, a total that no play after it can beat."""
    count = len(position.codes)
    # No guess splits a part into more pieces than the most that any makes of the whole.
    branches = int((sizes[:-1] > 0).sum(axis=0, dtype=np.uint16).max())
    floors = _floors(branches, position.turns - 1, count).copy()
    floors[count] = inf  # a guess that tells nothing
    bounds: Table = count + floors.take(sizes[:-1]).sum(axis=0)
    return bounds


def _floors(branches: int, turns: float, most: int) -> Table:
    return _floor_table(branches, turns, 1 << most.bit_length())


@cache
def _floor_table(branches: int, turns: float, size: int) -> Table:
    """By number of codes, the total if every guess could win and also split into `branches`."""
    depths: list[float] = [0]
    turn = 1
    while len(depths) <= size:
        depths += [turn if turn <= turns else inf] * min(size, branches ** (turn - 1))
        turn += 1
    return np.cumsum(depths[: size + 1], dtype=float)


def _key(position: Position) -> tuple[bytes, float]:
    return position.codes.astype(np.int32).tobytes(), position.turns
