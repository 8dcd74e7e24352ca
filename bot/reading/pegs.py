"""A text's tokens as one variant's pegs: names, beginnings, initials, digits, emoji and counts."""

import re
from collections.abc import Mapping
from difflib import get_close_matches
from typing import NamedTuple

from bot.engine.variants import Code, Variant
from bot.languages import translatable_in
from bot.palettes import PALETTES, palette_of
from bot.reading.peg_names import (
    LanguageCodes,
    full_names,
    is_inflected,
    key_of,
    meanings,
    named,
    shown_names,
    tokens_of,
)
from bot.reading.typed_words import NUMBERS
from bot.reading.vocabulary import fold, numbered, understood, understood_phrases
from bot.service.guesses import Fault, Slip

# Translators: Single words for 'times', as in 'two times red'.
TIMES = translatable_in("typed", "times, x")

# As each language divides a text, the player's first: `y` is yellow, and in Spanish "and".
Tokens = Mapping[str, list[str]]


class Pegs(NamedTuple):
    """A token for each peg, and the languages in which they are meant."""

    tokens: list[str]
    languages: LanguageCodes
    run_together: bool = False


def tokenised(text: str, language: str) -> Tokens:
    return {one: tokens_of(text, one) for one in understood(language)}


def read_code(variant: Variant, text: str, language: str) -> Code | Slip:
    """Pegs and nothing else, as a command line gives them."""
    return code_of(variant, read_each(variant, find_pegs(variant, tokenised(text, language))))


def find_pegs(variant: Variant, tokens: Tokens) -> Pegs:
    """In one language if the text suits that one alone, and otherwise in both."""
    both = tuple(tokens)
    fitting = [p for one in both if _fit(variant, p := _pulled_apart(variant, tokens[one], (one,)))]
    whole = [pegs for pegs in fitting if len(pegs.tokens) == variant.length]
    if len(whole) > 1:
        return whole[-1]._replace(languages=both)
    return next(iter(whole or fitting), None) or _pulled_apart(variant, tokens[both[0]], both)


def read_each(variant: Variant, pegs: Pegs) -> list[str | Slip]:
    """The digit for each token, or why it has none."""
    return [_read_peg(variant, token, pegs.languages) for token in pegs.tokens]


def code_of(variant: Variant, digits: list[str | Slip]) -> Code | Slip:
    code = ""
    for digit in digits:
        if isinstance(digit, Slip):
            return digit
        code += digit
    return code if len(code) == variant.length else Slip(variant, Fault.COUNT, found=len(code))


def counted_out(variant: Variant, tokens: Tokens) -> Tokens | None:
    """`2 red 2 blue` as `red red blue blue`. None if its numbers are better read as pegs."""
    for language in reversed(list(tokens)):
        if repeated := _counted_out(variant, tokens[language], language):
            return dict.fromkeys(tokens, repeated)
    return None


def _counted_out(variant: Variant, written: list[str], language: str) -> list[str]:
    palette, languages = palette_of(variant), understood(language)
    times = understood_phrases(language, TIMES)
    tokens = [token for token in written if fold(token) not in times]
    are_pegs = [bool(meanings(palette, token, languages)) for token in tokens]
    if not any(are_pegs):
        return []
    counts = [0 if peg else _count(t, language) for t, peg in zip(tokens, are_pegs, strict=True)]
    if None in counts or not any(counts):
        return []
    surely = tokens != written or any(
        (count and token.isalpha()) or is_inflected(palette, token, languages)
        for count, token in zip(counts, tokens, strict=True)
    )
    shape = "".join("n" if count else "p" for count in counts)
    in_pairs = bool(re.fullmatch("(np)+|(pn)+", shape))
    groups = "n?p" if shape.endswith("p") else "pn?" if in_pairs or surely else ""
    if not re.fullmatch(f"({groups})+", shape):
        return []
    pegs = []
    for group in re.finditer(groups, shape):
        count = counts[group.start()] or counts[group.end() - 1] or 1
        pegs += [tokens[shape.index("p", group.start())]] * count
    # Pairs that are one peg off are a slip in counting, and must not pass for another guess.
    return pegs if surely or abs(len(pegs) - variant.length) <= in_pairs else []


def _count(token: str, language: str) -> int | None:
    """For `2`, `two` or `zweimal`."""
    if token.isdecimal():
        return int(token) or None
    words = [
        fold(token).removesuffix(times) for times in ("", *understood_phrases(language, TIMES))
    ]
    known = (numbered(one, NUMBERS) for one in understood(language))
    return next((numbers[word] for numbers in known for word in words if word in numbers), None)


def _fit(variant: Variant, pegs: Pegs) -> bool:
    """Whether each token is a digit, or may be a peg of this game."""
    return bool(pegs.tokens) and all(
        token.isdecimal()
        or meanings(palette_of(variant), token, pegs.languages) & set(variant.digits)
        for token in pegs.tokens
    )


def _pulled_apart(variant: Variant, tokens: list[str], languages: LanguageCodes) -> Pegs:
    """A lone word that is no peg may be names or initials that were run together."""
    palette = palette_of(variant)
    if len(tokens) != 1 or meanings(palette, tokens[0], languages):
        return Pegs(tokens, languages)
    word, key = tokens[0], key_of(tokens[0])
    for language in languages:
        known = sorted((name for name in full_names(palette, language) if name in key), key=len)
        names = re.findall("|".join(map(re.escape, reversed(known))), key)
        if "".join(names) == key:
            return Pegs(names, languages, run_together=True)
    # Initials of both languages would spell half of the dictionary.
    for language in languages:
        if all(meanings(palette, letter, (language,)) for letter in word):
            return Pegs(list(word), languages, run_together=True)
    return Pegs(tokens, languages)


def _read_peg(variant: Variant, token: str, languages: LanguageCodes) -> str | Slip:
    if token.isdecimal():
        digit = str(int(token))
        return digit if digit in variant.digits else Slip(variant, Fault.NUMBER, token)
    meant = "".join(sorted(meanings(palette_of(variant), token, languages)))
    in_play = "".join(digit for digit in meant if digit in variant.digits)
    if len(in_play) == 1:
        return in_play
    if meant:
        return Slip(
            variant, Fault.AMBIGUOUS if in_play else Fault.HARD_ONLY, token, in_play or meant
        )
    nearly = _misspelt(variant, token, languages)
    return Slip(variant, Fault.MISSPELT if nearly else Fault.UNKNOWN, token, nearly)


def _misspelt(variant: Variant, token: str, languages: LanguageCodes) -> str:
    """The digit of the peg whose name this token nearly is, unless it is another game's peg."""
    if any(named(palette, token, languages) for palette in PALETTES.values()):
        return ""
    digits = {
        shown_names(palette_of(variant), language)[index]: digit
        for language in languages
        for index, digit in enumerate(variant.digits)
    }
    close = get_close_matches(key_of(token), digits, n=1, cutoff=0.75)
    return digits[close[0]] if close else ""
