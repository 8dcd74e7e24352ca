"""Slow and obvious answers from the engine's own scoring, to check the coach against."""

from collections import defaultdict
from functools import cache
from itertools import product

from bot.engine.scoring import score


def all_guesses(variant):
    return ["".join(pegs) for pegs in product(variant.digits, repeat=variant.length)]


def parts(variant, codes, guess):
    groups = defaultdict(list)
    for code in codes:
        groups[score(variant, code, guess)].append(code)
    return {marks: tuple(group) for marks, group in groups.items()}


def total(variant, codes, guess):
    """Guesses over all these codes, with this one first and then the best."""
    rest = [part for part in parts(variant, codes, guess).values() if part != (guess,)]
    if codes in rest:
        return float("inf")
    return len(codes) + sum(fewest(variant, part) for part in rest)


@cache
def fewest(variant, codes):
    if len(codes) == 1:
        return 1
    return min(total(variant, codes, guess) for guess in all_guesses(variant))
