"""What the pegs are called in a language."""

import re
from functools import cache, lru_cache

from bot.languages.catalogues import ENGLISH, catalogue
from bot.palettes import PALETTES
from bot.palettes.palette import Palette
from bot.reading.vocabulary import fold, spellings_of


@lru_cache(maxsize=1024)
def key_of(token: str, language: str) -> str:
    """The form in which a token is looked up."""
    return token if language == ENGLISH else fold(token).replace(" ", "").replace("-", "")


@cache
def shown_names(palette: Palette, language: str) -> tuple[str, ...]:
    names = (catalogue(language).pgettext(palette.noun, peg.name) for peg in palette.pegs)
    return tuple(key_of(name, language) for name in names)


@cache
def spellings(palette: Palette, language: str) -> dict[str, str]:
    """The digit for each full name and emoji."""
    found = {}
    for index, peg in enumerate(palette.pegs):
        names = (form for name in palette.typed_names(peg, language) for form in spellings_of(name))
        for spelling in (*names, peg.emoji, *peg.other_emoji):
            found[key_of(spelling, language)] = str(index + 1)
    return found


@cache
def names_of_several_words(language: str) -> frozenset[tuple[str, ...]]:
    typed = (
        name for p in PALETTES.values() for peg in p.pegs for name in p.typed_names(peg, language)
    )
    names = (re.split("[ -]", form) for name in typed for form in spellings_of(name))
    return frozenset(tuple(words) for words in names if len(words) > 1)


@lru_cache(maxsize=1024)
def meanings_in(palette: Palette, token: str, languages: tuple[str, ...]) -> tuple[str, ...]:
    """The digits of the pegs that this token names or, failing that, begins."""
    named = [spellings(palette, language).get(key_of(token, language)) for language in languages]
    digits = {digit for digit in named if digit} or {
        digit for language in languages for digit in _begun(palette, token, language)
    }
    return tuple(sorted(digits))


def _begun(palette: Palette, token: str, language: str) -> list[str]:
    """An initial is that of a name on the board, if it can be: v is verde, and not violeta."""
    key, shown = key_of(token, language), enumerate(shown_names(palette, language), 1)
    if len(key) == 1 and (initials := [str(digit) for digit, name in shown if name[0] == key]):
        return initials
    return [digit for name, digit in spellings(palette, language).items() if name.startswith(key)]
