"""Build the coach's strategies: python -m scripts.build_strategies [VARIANT ...]

The search has no randomness and no time limit. docs/coach.md explains it.
"""

import sys
from collections import Counter
from collections.abc import Iterator
from math import inf
from pathlib import Path
from time import process_time

import numpy as np

from bot.coach.book import OBVIOUS, Book, Trail, file_name, pack
from bot.coach.search import Position, Search
from bot.coach.space import Numbers, Space, Table, space_of
from bot.engine.scoring import score
from bot.engine.variants import VARIANTS, Code, Variant

FOLDER = Path(__file__).resolve().parent.parent / "bot" / "coach" / "strategies"

MOST_TO_EXHAUST = 1296  # guesses
WORST_GAMES = {"fruit": 4, "classic": 6, "unique": 5, "hard": 7, "hard-unique": 7}
WIDTHS = (3, 2, 3, 4)  # how many guesses the lookahead tries, by turn; the last goes on
# Roughly the mean number of guesses for a position of so many codes. It only ranks guesses.
MEANS = {1: 1, 2: 1.5, 3: 1.7, 5: 1.88, 10: 2.15, 30: 2.6, 100: 3.1, 1000: 4.1, 32768: 5.45}


class Lookahead(Search):
    """The same search over only the few guesses that look best, so it proves nothing."""

    def __init__(self, space: Space) -> None:
        super().__init__(space)
        counts = np.arange(len(space.codes) + 1)
        means = np.interp(np.log(counts.clip(1)), np.log(list(MEANS)), list(MEANS.values()))
        # Whole numbers, so that rounding cannot break a tie differently on another machine.
        self._estimates = np.rint(100 * counts * means).astype(np.int32)
        self._shortlists: dict[tuple[bytes, int], tuple[Numbers, Table]] = {}

    def survey(self, position: Position) -> tuple[Numbers, Table]:
        width = WIDTHS[min(len(position.played), len(WIDTHS) - 1)]
        key = position.codes.tobytes(), width
        if key not in self._shortlists:
            guesses, sizes = super().survey(position)
            estimates = np.zeros(len(guesses), np.int32)
            for row in sizes[:-1]:
                estimates += self._estimates.take(row)
            chosen = []
            # Guesses with the same estimate are nearly always the same guess in disguise.
            for _ in range(width):
                chosen.append(estimates.argmin())
                estimates[estimates == estimates[chosen[-1]]] = np.iinfo(np.int32).max
            self._shortlists[key] = guesses[chosen], sizes[:, chosen]
        return self._shortlists[key]


def build(variant: Variant) -> tuple[Book, Counter[int]]:
    """A strategy, and how many codes it finds on each turn."""
    space = space_of(variant)
    exhaustive = len(space.guesses) <= MOST_TO_EXHAUST
    search = Search(space) if exhaustive else Lookahead(space)
    start = Position(space.codes, turns=WORST_GAMES.get(variant.key, variant.turns))
    total = search.best(start).total
    if total == inf:
        sys.exit(f"Found no strategy for {variant.key} within {start.turns} guesses.")
    # The cap on the longest game must cost nothing, so look for a better total without it.
    perfect = exhaustive and search.best(Position(space.codes), total).total >= total
    moves = list(_moves(search, start, ()))
    guesses = {trail: guess for trail, guess, codes in moves if len(codes) > OBVIOUS}
    wins = Counter(len(trail) + 1 for trail, guess, codes in moves if space.number(guess) in codes)
    return Book(guesses, perfect), wins


def _moves(
    search: Search, position: Position, trail: Trail
) -> Iterator[tuple[Trail, Code, Numbers]]:
    space, number = search.space, search.best(position).guess
    assert number is not None
    guess = space.code(number)
    yield trail, guess, position.codes
    for part in search.after(position, number):
        marks = score(space.variant, space.code(part.codes[0]), guess)
        yield from _moves(search, part, (*trail, marks))


def main(keys: list[str]) -> None:
    if set(keys) - set(VARIANTS):
        sys.exit(f"The variants are: {', '.join(VARIANTS)}.")
    for key in keys or VARIANTS:
        started = process_time()
        book, wins = build(VARIANTS[key])
        size = (FOLDER / file_name(VARIANTS[key])).write_bytes(pack(book))
        total = sum(wins.elements())
        print(
            f"{key}: {total:,} guesses, mean {total / wins.total():.4f},"
            f" {'proven optimal' if book.perfect else 'not proven'}, opens {book.guesses[()]},"
            f" wins by turn {[wins[turn] for turn in range(1, max(wins) + 1)]},"
            f" {size:,} bytes, {process_time() - started:.0f} s",
            flush=True,
        )


if __name__ == "__main__":
    main(sys.argv[1:])
