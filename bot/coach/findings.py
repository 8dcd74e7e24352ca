"""What a review finds."""

from enum import Enum, auto
from typing import NamedTuple

from bot.coach.facts import Fact, Reason
from bot.engine.scoring import Marks
from bot.engine.variants import Code, Variant


class Quality(Enum):
    BEST = auto()  # proven: no guess there needs fewer guesses in all
    STRONG = auto()  # about as revealing as the strongest
    FAIR = auto()
    WEAK = auto()
    EMPTY = auto()  # could reveal nothing new


class Luck(Enum):
    """Where a clue falls among those that the guess could have earned."""

    LUCKY = auto()
    USUAL = auto()
    UNLUCKY = auto()


class Step(NamedTuple):
    guess: Code
    marks: Marks
    before: int  # codes possible before the guess
    left: int  # and after it; 1 after the winning guess
    fits: bool  # whether it could have been the code
    # The number, from 1, of the first earlier guess whose clue rules this one out. A guess that
    # repeats a peg where the code cannot may contradict no clue and still not fit.
    contradicts: int | None
    quality: Quality
    expected: float  # codes that this guess leaves on average
    strongest: Code  # the guess itself, if none is known to be stronger
    strongest_expected: float  # can exceed `expected` when proven: the best guess looks further
    proven: bool  # whether `strongest` is proven to need the fewest guesses in all
    luck: Luck
    reason: Reason | None  # why it does not fit, from whichever clue says so most plainly
    learned: tuple[Fact, ...]  # from its clue, best first


class Review(NamedTuple):
    variant: Variant
    code: Code
    steps: tuple[Step, ...]
    coach: tuple[Code, ...]  # how the shipped strategy plays this code, ending in it
    perfect: bool  # whether that strategy is the proven optimum
