"""Guesses such as `2 red 2 blue`, whose numbers say how many pegs and not which."""

import re
from functools import cache, lru_cache

from bot.engine.variants import Variant
from bot.languages.catalogues import ENGLISH
from bot.palettes import palette_of
from bot.palettes.palette import Palette
from bot.reading import typed_words
from bot.reading.courtesies import guess_in
from bot.reading.peg_words import key_of, shown_names, spellings
from bot.reading.pegs import meanings_of, tokens_of
from bot.reading.vocabulary import fold, numbered, phrases

_NUMBERS = {word: n for n, word in enumerate(("one", "two", "three", "four", "five"), 1)}
_TIMES = {"x", "times"}


def spell_out(variant: Variant, text: str, language: str = ENGLISH) -> str:
    """A word for each peg that is counted, or nothing if the numbers are better read as pegs."""
    if (text := guess_in(text, language)).isdecimal():
        return ""
    english = _in_english(variant, text)
    return english if english or language == ENGLISH else _in_language(variant, text, language)


def is_inflected(palette: Palette, token: str, language: str) -> bool:
    """Whether it is another word for a peg than that on the board, as a plural is."""
    key = key_of(token, language)
    known = key.isalpha() and key in spellings(palette, language)
    return known and key not in shown_names(palette, language)


def _in_english(variant: Variant, text: str) -> str:
    written, plurals = tokens_of(text), _plurals(palette_of(variant))
    tokens = [plurals.get(token, token) for token in written if token not in _TIMES]
    counts = [int(token) if token.isdecimal() else _NUMBERS.get(token) for token in tokens]
    if not any(counts):
        return ""
    surely = tokens != written or not _NUMBERS.keys().isdisjoint(tokens)
    return _counted(variant, tokens, counts, surely, ENGLISH)


def _in_language(variant: Variant, text: str, language: str) -> str:
    numbers, times = _count_words(language)
    written = tokens_of(text, language)
    tokens = [_without_times(token, language) for token in written if fold(token) not in times]
    counts = [int(token) if token.isdecimal() else numbers.get(fold(token)) for token in tokens]
    if not any(counts):
        return ""
    surely = tokens != written or any(
        fold(token) in numbers or is_inflected(palette_of(variant), token, language)
        for token in tokens
    )
    return _counted(variant, tokens, counts, surely, language)


@cache
def _count_words(language: str) -> tuple[dict[str, int], set[str]]:
    numbers = _NUMBERS | numbered(language, typed_words.NUMBERS)
    return numbers, _TIMES | phrases(language, typed_words.TIMES)


@lru_cache(maxsize=256)
def _without_times(token: str, language: str) -> str:
    """`zweimal` is `zwei`."""
    (numbers, times), folded = _count_words(language), fold(token)
    return next((n for word in times if (n := folded.removesuffix(word)) in numbers), token)


def _counted(
    variant: Variant, tokens: list[str], counts: list[int | None], surely: bool, language: str
) -> str:
    pairs = zip(counts, tokens, strict=True)
    if not all(
        count or meanings_of(palette_of(variant), token, language) for count, token in pairs
    ):
        return ""
    shape = "".join("n" if count else "p" for count in counts)
    in_pairs = bool(re.fullmatch("(np)+|(pn)+", shape))
    groups = "n?p" if shape.endswith("p") else "pn?" if in_pairs or surely else ""
    if not re.fullmatch(f"({groups})+", shape):
        return ""
    pegs = []
    for group in re.finditer(groups, shape):
        count = counts[group.start()] or counts[group.end() - 1] or 1
        pegs += [tokens[shape.index("p", group.start())]] * count
    # Pairs that are one peg off are a slip in counting, and must not pass for another guess.
    return " ".join(pegs) if surely or abs(len(pegs) - variant.length) <= in_pairs else ""


@cache
def _plurals(palette: Palette) -> dict[str, str]:
    return {re.sub("y$", "ie", peg.name) + "s": peg.name for peg in palette.pegs}
