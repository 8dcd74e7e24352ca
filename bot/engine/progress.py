"""How well a player has been guessing, to compare with nobody but themselves."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from bot.engine.deduction import fits
from bot.engine.visible import VisibleGame

WINDOW = 30  # games
FEWEST_COMPARED = 10  # with fewer, a difference says more about luck than about the player


def fitting_guesses(game: VisibleGame) -> int:
    """How many of them could have been the code, going by the clues before each."""
    clues = game.clues
    return sum(fits(game.variant, clues[:turn], guess) for turn, (guess, _) in enumerate(clues))


class Form(NamedTuple):
    """Totals over some finished games, won or lost."""

    games: int
    guesses: int
    fitting: int

    @classmethod
    def of(cls, games: Sequence[VisibleGame]) -> Self:
        return cls(len(games), sum(g.turn for g in games), sum(map(fitting_guesses, games)))


class Progress(NamedTuple):
    latest: Form
    before: Form | None  # of as many games


def progress(games: Sequence[VisibleGame]) -> Progress | None:
    """`games` has the latest first. Fewer than two windows of them are split in half."""
    if len(games) < FEWEST_COMPARED:
        return Progress(Form.of(games), None) if games else None
    size = min(WINDOW, len(games) // 2)
    return Progress(Form.of(games[:size]), Form.of(games[size : 2 * size]))
