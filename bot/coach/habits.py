"""The one habit that would have helped a game most."""

from enum import Enum, auto
from math import log

from bot.coach.facts import Kind
from bot.coach.findings import Quality, Review, Step


class Habit(Enum):
    LEAVE_OUT = auto()  # a peg that is ruled out
    KEEP_PLACED = auto()
    KEEP_FOUND = auto()
    MOVE = auto()  # a peg from a slot where it cannot be
    RECOUNT = auto()  # each earlier clue against the guess
    GO_FOR_IT = auto()  # on the last turn, when a test can no longer pay
    VARY = auto()  # play more different pegs
    ASK_MORE = auto()


_AGAINST = {Kind.AT: Habit.KEEP_PLACED, Kind.AT_LEAST: Habit.KEEP_FOUND, Kind.NOT_AT: Habit.MOVE}


def habit(review: Review) -> Habit | None:
    """The one that would have changed most guesses. A tie goes to those that revealed least."""
    lost: dict[Habit, list[float]] = {}
    for turn, step in enumerate(review.steps, 1):
        if step.guess != review.code and (lacking := _lacking(review, turn, step)):
            lost.setdefault(lacking, []).append(log(step.expected / step.strongest_expected))
    return max(lost, key=lambda one: (len(lost[one]), sum(lost[one])), default=None)


def too_late(review: Review, turn: int, step: Step) -> bool:
    """With no turn or no doubt left, what a guess could reveal is of no use."""
    return not step.fits and (turn == review.variant.turns or step.before <= 2)


def good_test(review: Review, turn: int, step: Step) -> bool:
    """Whether a guess that cannot be the code was worth its turn all the same."""
    return step.quality in (Quality.BEST, Quality.STRONG) and not too_late(review, turn, step)


def _lacking(review: Review, turn: int, step: Step) -> Habit | None:
    if not step.reason:
        if step.quality not in (Quality.WEAK, Quality.EMPTY):
            return None
        return Habit.VARY if len(set(step.guess)) < len(set(step.strongest)) else Habit.ASK_MORE
    if good_test(review, turn, step):
        return None
    if step.reason.fact.absent:
        return Habit.LEAVE_OUT
    if not step.reason.clue:
        return Habit.VARY  # it repeats a peg, where the code cannot
    if step.quality in (Quality.BEST, Quality.STRONG) and step.before > 2:
        return Habit.GO_FOR_IT
    return _AGAINST.get(step.reason.fact.kind, Habit.RECOUNT)
