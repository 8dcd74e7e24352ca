"""The words of a text, and which pegs each one names in a language."""

import re
import unicodedata
from collections import defaultdict
from functools import cache, lru_cache

from bot.palettes import PALETTES
from bot.palettes.palette import Palette
from bot.reading.typed_words import AND
from bot.reading.vocabulary import fold, spellings_of, understood_phrases

LanguageCodes = tuple[str, ...]

_EMOJI = {"So", "Cn"}  # an emoji newer than this Python, such as 🩷 on 3.11, counts as unassigned


def tokens_of(text: str, language: str) -> list[str]:
    """Names, other words, single digits and single emoji. Everything else separates them."""
    text = re.sub(r":([a-z_]+):", _emoji_of, unicodedata.normalize("NFKC", text).casefold())
    long_names = [name for palette in PALETTES.values() for name in _long_names(palette, language)]
    tokens: list[str] = []
    for token in re.findall(r"[^\W\d_]+|\S", text):
        if token.isalnum() or unicodedata.category(token) in _EMOJI:
            tokens.append(token)
            for name in long_names:
                if list(map(fold, tokens[-len(name) :])) == name:
                    tokens[-len(name) :] = [" ".join(tokens[-len(name) :])]
    fillers = understood_phrases(language, AND)
    return [token for token in tokens if fold(token) not in fillers]


def key_of(token: str) -> str:
    """The form in which a token is looked up."""
    return fold(token).replace(" ", "").replace("-", "")


@cache
def shown_names(palette: Palette, language: str) -> list[str]:
    """The names on the board, in the pegs' order."""
    return [key_of(palette.typed_names(peg, language)[0]) for peg in palette.pegs]


@cache
def full_names(palette: Palette, language: str) -> dict[str, str]:
    """The digit for each name, form, synonym and emoji."""
    return {
        key_of(spelling): str(digit)
        for digit, peg in enumerate(palette.pegs, 1)
        for name in (*palette.typed_names(peg, language), peg.emoji, *peg.other_emoji)
        for spelling in spellings_of(name)
    }


@lru_cache(maxsize=1024)  # each token is looked up by every rule, for every kind of board
def named(palette: Palette, token: str, languages: LanguageCodes) -> frozenset[str]:
    """The digits of the pegs whose full name or emoji this is."""
    key = key_of(token)
    return frozenset(digit for one in languages if (digit := full_names(palette, one).get(key)))


@lru_cache(maxsize=1024)
def meanings(palette: Palette, token: str, languages: LanguageCodes) -> frozenset[str]:
    """The digits of the pegs that this token names or, failing that, begins."""
    return named(palette, token, languages) or frozenset(
        digit for one in languages for digit in _beginnings(palette, one).get(key_of(token), ())
    )


def is_inflected(palette: Palette, token: str, languages: LanguageCodes) -> bool:
    """Whether it is another word for a peg than that on the board, as a plural is."""
    shown = any(key_of(token) in shown_names(palette, one) for one in languages)
    return token.isalpha() and not shown and bool(named(palette, token, languages))


@cache
def _beginnings(palette: Palette, language: str) -> dict[str, set[str]]:
    """An initial is that of a name on the board, if it can be: v is verde, and not violeta."""
    begun, initials = defaultdict(set), defaultdict(set)
    for name, digit in full_names(palette, language).items():
        for length in range(1, len(name)):
            begun[name[:length]].add(digit)
    for number, name in enumerate(shown_names(palette, language), 1):
        initials[name[0]].add(str(number))
    return {**begun, **initials}


@cache
def _long_names(palette: Palette, language: str) -> list[list[str]]:
    """The names of several words, such as `merah muda`."""
    typed = (name for peg in palette.pegs for name in palette.typed_names(peg, language))
    names = (re.split("[ -]", spelling) for name in typed for spelling in spellings_of(name))
    return [words for words in names if len(words) > 1]


def _emoji_of(shortcode: re.Match[str]) -> str:
    pegs = (peg for palette in PALETTES.values() for peg in palette.pegs)
    return next((peg.emoji for peg in pegs if peg.shortcode == shortcode[1]), shortcode[0])
