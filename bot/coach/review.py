"""Reviews of games. They are pure, and safe to call from several threads."""

from collections.abc import Sequence
from math import log

from bot.coach.advice import Advice, advise
from bot.coach.book import book_of
from bot.coach.facts import learned, reason
from bot.coach.findings import Luck, Quality, Review, Step
from bot.coach.onestep import expected
from bot.coach.search import Position
from bot.coach.space import Space, space_of
from bot.coach.strategy import solve
from bot.engine.deduction import contradicted
from bot.engine.scoring import score
from bot.engine.variants import Code, Variant

STRONG_SHARE, FAIR_SHARE = 0.9, 0.65  # of what the strongest guess reveals


def review(variant: Variant, code: Code, guesses: Sequence[Code], must_fit: bool = False) -> Review:
    """Each guess judged by what was known at the time, and how the coach plays the same code.

    With `must_fit`, it recommends only what the logic check would let through, as a hint does.
    """
    coach = solve(variant, code)
    space = space_of(variant)
    position, steps = Position(space.codes), []
    for guess in guesses:
        steps.append(_step(space, position, code, guess, must_fit))
        codes = space.narrow(position.codes, space.number(guess), steps[-1].marks)
        position = Position(codes, (*position.played, guess))
    return Review(variant, code, tuple(steps), coach, book_of(variant).perfect)


def _step(space: Space, position: Position, code: Code, guess: Code, must_fit: bool) -> Step:
    codes, number = position.codes, space.number(guess)
    marks = score(space.variant, code, guess)
    left = len(space.narrow(codes, number, marks))
    advice = advise(space, position, guess, must_fit)
    own = expected(space, codes, number)
    strongest = expected(space, codes, space.number(advice.guess))
    clues = [(earlier, score(space.variant, code, earlier)) for earlier in position.played]
    return Step(
        guess=guess,
        marks=marks,
        before=len(codes),
        left=left,
        fits=number in codes,
        contradicts=contradicted(space.variant, clues, guess),
        quality=_quality(guess, advice, len(codes), own, strongest),
        expected=own,
        strongest=advice.guess,
        strongest_expected=strongest,
        proven=advice.proven,
        luck=_luck(space, position, number, 0 if guess == code else left),
        reason=reason(space.variant, clues, guess),
        learned=learned(space.variant, [*clues, (guess, marks)]),
    )


def _quality(guess: Code, advice: Advice, before: int, own: float, strongest: float) -> Quality:
    if advice.proven and guess == advice.guess:
        return Quality.BEST
    if own == before:
        return Quality.EMPTY
    revealed, possible = log(before / own), log(before / strongest)
    if revealed >= STRONG_SHARE * possible:
        return Quality.STRONG
    # Among a handful of codes, shares make much of a difference of less than one code.
    if revealed >= FAIR_SHARE * possible or own - strongest < 1:
        return Quality.FAIR
    return Quality.WEAK


def _luck(space: Space, position: Position, guess: int, unsolved: int) -> Luck:
    """Lucky in the kindest quarter of what could have happened, unlucky in the harshest."""
    count = len(position.codes)
    sizes = [len(part) for part in space.split(position.codes, guess)]
    harsher = sum(size for size in sizes if size > unsolved)
    kinder = count - sum(size for size in sizes if size >= unsolved) if unsolved else 0
    if 2 * abs(harsher - kinder) < count:
        return Luck.USUAL
    return Luck.LUCKY if harsher > kinder else Luck.UNLUCKY
