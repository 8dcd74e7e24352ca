"""Guesses such as `2 red 2 blue`, whose numbers say how many pegs and not which."""

import re

from bot.engine.reading import meanings_of, tokens_of
from bot.engine.variants import Palette, Variant

_NUMBERS = {word: n for n, word in enumerate(("one", "two", "three", "four", "five"), 1)}
_TIMES = {"x", "times"}


def spell_out(variant: Variant, text: str) -> str:
    """A word for each peg that is counted, or nothing if the numbers are better read as pegs."""
    if text.isdecimal():
        return ""
    written = tokens_of(text)
    tokens = [_singular(variant.palette, token) for token in written if token not in _TIMES]
    counts = [int(token) if token.isdecimal() else _NUMBERS.get(token) for token in tokens]
    if not all(n or meanings_of(variant.palette, t) for n, t in zip(counts, tokens, strict=True)):
        return ""
    shape = "".join("n" if count else "p" for count in counts)
    surely = tokens != written or not _NUMBERS.keys().isdisjoint(tokens)
    in_pairs = bool(re.fullmatch("(np)+|(pn)+", shape))
    groups = "n?p" if shape.endswith("p") else "pn?" if in_pairs or surely else ""
    if "n" not in shape or not re.fullmatch(f"({groups})+", shape):
        return ""
    pegs = []
    for group in re.finditer(groups, shape):
        count = counts[group.start()] or counts[group.end() - 1] or 1
        pegs += [tokens[shape.index("p", group.start())]] * count
    # Pairs that are one peg off are a slip in counting, and must not pass for another guess.
    return " ".join(pegs) if surely or abs(len(pegs) - variant.length) <= in_pairs else ""


def _singular(palette: Palette, token: str) -> str:
    plurals = {re.sub("y$", "ie", peg.name) + "s": peg.name for peg in palette.pegs}
    return plurals.get(token, token)
