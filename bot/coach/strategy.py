"""How the coach plays: by the book, or one step at a time in a variant that has none."""

from collections.abc import Iterator

from bot.coach.book import OBVIOUS, Trail, book_of
from bot.coach.onestep import most_revealing
from bot.coach.space import Numbers, Space, space_of
from bot.engine.scoring import score
from bot.engine.variants import Code, Variant


def solve(variant: Variant, code: Code) -> tuple[Code, ...]:
    """The strategy's guesses against this code, ending in it."""
    space = space_of(variant)
    if len(code) != variant.length or set(code) - set(variant.digits) or not variant.allows(code):
        raise ValueError(f"Not a code of {variant.name}")
    codes = space.codes
    trail: Trail = ()
    guesses: list[Code] = []
    while code not in guesses:
        guess = _next_guess(space, codes, trail)
        marks = score(variant, code, guess)
        codes, trail = space.narrow(codes, space.number(guess), marks), (*trail, marks)
        guesses.append(guess)
    return tuple(guesses)


def solve_all(variant: Variant) -> dict[Code, tuple[Code, ...]]:
    """What `solve` gives for every code, in numeric order, visiting each position only once."""
    space = space_of(variant)
    return dict(sorted((game[-1], game) for game in _games(space, space.codes, ())))


def _games(space: Space, codes: Numbers, trail: Trail) -> Iterator[tuple[Code, ...]]:
    guess = _next_guess(space, codes, trail)
    parts = space.split(codes, space.number(guess)) if len(codes) > 1 else []
    if len(codes) > sum(map(len, parts)):
        yield (guess,)
    for part in parts:
        marks = score(space.variant, space.code(part[0]), guess)
        for rest in _games(space, part, (*trail, marks)):
            yield (guess, *rest)


def _next_guess(space: Space, codes: Numbers, trail: Trail) -> Code:
    if len(codes) <= OBVIOUS:
        return space.code(codes[0])
    return book_of(space.variant).guesses.get(trail) or space.code(most_revealing(space, codes))
