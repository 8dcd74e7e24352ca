"""The strongest guess in a position, and what can be proven about it in a few milliseconds."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from bot.coach.book import OBVIOUS, Trail, book_of
from bot.coach.onestep import most_revealing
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
    """A search that gives up early. One serves a whole game, so that no work is done twice."""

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


def advise(search: BriefSearch, position: Position, own: Code | None = None) -> Advice:
    """The strongest guess known here, which is the player's `own` if that is its equal."""
    space, variant, codes = search.space, search.space.variant, position.codes
    booked = book_guess(space, position)
    if booked and own and alike(space, codes, position.played, booked, own):
        booked = own
    favourites = [space.number(guess) for guess in (own, booked) if guess]
    # On the last turn a probe is a certain loss, however much it reveals.
    if len(position.played) == variant.turns - 1:
        guess = most_revealing(space, codes, favourites, must_fit=True)
        return Advice(space.code(guess), search.prove(position, [guess]) == guess)
    proven = search.prove(position, favourites)
    if proven is not None:
        return Advice(space.code(proven), proven=True)
    if booked and book_of(variant).perfect:
        return Advice(booked, proven=True)
    return Advice(space.code(most_revealing(space, codes, favourites)), proven=False)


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
