"""The stored strategies.

A file is gzipped text. Its first line is `perfect` or `strong`. Each other line is a position:
a space for every guess made so far, the latest marks and the guess to make, below the position
that it came from. Positions of one or two codes are left out, as the lowest code is a best guess.
"""

import gzip
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from bot.engine.scoring import Marks
from bot.engine.variants import Code, Variant

Trail = tuple[Marks, ...]  # what the strategy's own guesses have earned so far

OBVIOUS = 2  # with no more codes than this, a position needs no entry


class Book(NamedTuple):
    guesses: Mapping[Trail, Code]
    perfect: bool  # proven to need the fewest guesses over all codes


def file_name(variant: Variant) -> str:
    return f"{variant.key}.txt.gz"


@cache
def book_of(variant: Variant) -> Book:
    """The variant's strategy, which is empty if none has been built."""
    file = files("bot.coach") / "strategies" / file_name(variant)
    return unpack(file.read_bytes()) if file.is_file() else Book({}, perfect=False)


def pack(book: Book) -> bytes:
    lines = ["perfect" if book.perfect else "strong"]
    for trail, guess in sorted(book.guesses.items()):
        lines.append(" " * len(trail) + " ".join([*trail[-1:], guess]))
    return gzip.compress("\n".join([*lines, ""]).encode(), mtime=0)


def unpack(data: bytes) -> Book:
    standing, *lines = gzip.decompress(data).decode().splitlines()
    guesses = {}
    trail: Trail = ()
    for line in lines:
        *marks, guess = line.split()
        depth = len(line) - len(line.lstrip())
        trail = (*trail[: depth - 1], *marks)
        guesses[trail] = guess
    return Book(guesses, standing == "perfect")
