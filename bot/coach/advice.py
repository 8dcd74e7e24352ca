"""The strongest guess in a position, and what can be proven about it in a few milliseconds."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from bot.coach.book import OBVIOUS, Trail, book_of
from bot.coach.onestep import expected, most_revealing
from bot.coach.search import Position, Search
from bot.coach.space import Numbers, Space, Table
from bot.coach.symmetry import alike, relabellings
from bot.engine.scoring import score
from bot.engine.variants import Code

SMALL = 30  # codes; a larger position is seldom proven within the allowance
# Counted and not timed, so that a review says the same on every machine.
SURVEYS, TRIALS = 10, 12
MOST_GUESSES = 8**5  # with more, a single survey takes too long


class Advice(NamedTuple):
    guess: Code
    proven: bool  # to need the fewest guesses in all


class _Spent(Exception):
    """The proof needs more work than it is allowed."""


class BriefSearch(Search):
    """A search that gives up early."""

    surveys = trials = 0

    def prove(self, position: Position, favourites: Sequence[int]) -> int | None:
        """A proven best guess, a favourite if one is as good, or None if that takes long."""
        count = len(position.codes)
        if count > SMALL or (count > OBVIOUS and len(self.space.guesses) > MOST_GUESSES):
            return None
        with suppress(_Spent):
            self.surveys = self.trials = 0
            total, best = self.best(position)
            # Unless the favourites are settled too, naming another could slight an equal guess.
            self.surveys = self.trials = 0
            equals = (own for own in favourites if self.total(position, own, total + 1) == total)
            return next(equals, best)
        return None

    def survey(self, position: Position) -> tuple[Numbers, Table]:
        self.surveys += 1
        if self.surveys > SURVEYS:
            raise _Spent
        return super().survey(position)

    def after(self, position: Position, guess: int) -> list[Position]:
        self.trials += 1
        if self.trials > TRIALS:
            raise _Spent
        return super().after(position, guess)


def advise(
    space: Space, position: Position, own: Code | None = None, must_fit: bool = False
) -> Advice:
    """The one guess that hints and reviews name here, or the player's `own` if that is as good.

    With `must_fit` it passes the logic check.
    """
    search = BriefSearch(space)  # a used one would get further, and might name another guess
    # On the last turn a probe is a certain loss, however much it reveals.
    if len(position.played) == space.variant.turns - 1:
        return _strongest_fitting(search, position, own)
    advice = _strongest(search, position)
    if own and (equal := _as_good(search, position, own, advice)):
        return equal
    if must_fit and space.number(advice.guess) not in position.codes:
        return _strongest_fitting(search, position, own)
    return advice


def _strongest(search: BriefSearch, position: Position) -> Advice:
    space = search.space
    booked = book_guess(space, position)
    proven = search.prove(position, [space.number(booked)] if booked else [])
    if proven is not None:
        return Advice(space.code(proven), proven=True)
    if booked:
        return Advice(booked, book_of(space.variant).perfect)
    return Advice(space.code(most_revealing(space, position.codes)), proven=False)


def _strongest_fitting(search: BriefSearch, position: Position, own: Code | None) -> Advice:
    space, codes = search.space, position.codes
    guess = most_revealing(space, codes, must_fit=True)
    if own and space.number(own) in codes and _reveals_as_much(space, codes, own, guess):
        guess = space.number(own)
    return Advice(space.code(guess), search.prove(position, [guess]) == guess)


def _as_good(search: BriefSearch, position: Position, own: Code, rival: Advice) -> Advice | None:
    """The player's guess, unless the rival is known to be stronger."""
    space, codes, number = search.space, position.codes, search.space.number(own)
    if own == rival.guess or alike(space, codes, position.played, rival.guess, own):
        return Advice(own, rival.proven)
    if rival.proven and (best := search.prove(position, [number])) is not None:
        return Advice(own, proven=True) if best == number else None
    if rival.proven and rival.guess == book_guess(space, position):
        return None
    if _reveals_as_much(space, codes, own, space.number(rival.guess)):
        return Advice(own, proven=False)
    return None


def _reveals_as_much(space: Space, codes: Numbers, own: Code, rival: int) -> bool:
    """Of two that leave as many codes, one that may win is the stronger."""
    mine, other = ((expected(space, codes, n), n not in codes) for n in (space.number(own), rival))
    return mine <= other


def book_guess(space: Space, position: Position) -> Code | None:
    """The strategy's next guess, if the game has followed it but for colours and places."""
    variant, book = space.variant, book_of(space.variant)
    # Every code that is left has earned the same marks, so any of them retraces the game.
    witness = space.code(position.codes[0])
    booked: list[Code] = []
    while relabelling := next(relabellings(variant, booked, position.played[: len(booked)]), None):
        code = relabelling.undo(witness)
        trail: Trail = tuple(score(variant, code, guess) for guess in booked)
        if trail not in book.guesses:
            break
        if len(booked) == len(position.played):
            return relabelling.apply(book.guesses[trail])
        booked.append(book.guesses[trail])
    return None
