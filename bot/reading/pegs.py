"""Guesses as people type them."""

import re
import unicodedata
from difflib import get_close_matches
from enum import Enum, auto
from typing import NamedTuple

from bot.engine.variants import VARIANTS, Code, Variant
from bot.languages.catalogues import ENGLISH
from bot.palettes import palette_of, peg_of, pegs_of
from bot.palettes.palette import Palette
from bot.reading.courtesies import guess_in
from bot.reading.peg_words import (
    key_of,
    meanings_in,
    names_of_several_words,
    shown_names,
    spellings,
)
from bot.reading.typed_words import AND
from bot.reading.vocabulary import fold, phrases

_FILLERS = {"and", "then"}
_EMOJI = {"So", "Cn"}  # an emoji newer than this Python, such as 🩷 on 3.11, counts as unassigned
_SHORTCODES = {peg.shortcode: peg.emoji for v in VARIANTS.values() for peg in pegs_of(v)}
_SHORTCODE = re.compile(f":({'|'.join(_SHORTCODES)}):")
_WORD_OR_CHARACTER = re.compile(r"[^\W\d_]+|\S")


class Fault(Enum):
    COUNT = auto()
    NUMBER = auto()
    AMBIGUOUS = auto()
    HARD_ONLY = auto()
    MISSPELT = auto()
    UNKNOWN = auto()
    CLOCK_TIME = auto()


class Misread(NamedTuple):
    """Why a text is no guess for this variant."""

    variant: Variant
    fault: Fault
    word: str = ""
    meanings: tuple[str, ...] = ()  # the pegs that the word may have meant, in English
    found: int = 0

    @property
    def digits(self) -> str:
        """Of the meanings."""
        names = [peg.name for peg in palette_of(self.variant).pegs]
        return "".join(str(names.index(name) + 1) for name in self.meanings)


class Reading(NamedTuple):
    """A text's tokens, and the languages in which they are to be understood."""

    tokens: list[str]
    languages: tuple[str, ...]


def read_guess(variant: Variant, text: str, language: str = ENGLISH) -> Code | Misread:
    if len(text) == variant.length and not text.strip(variant.digits):
        return text
    tokens, languages = reading_of(variant, text, language)
    guess = ""
    for token in tokens:
        peg = _read_peg(variant, token, languages)
        if isinstance(peg, Misread):
            return peg
        guess += peg
    if len(guess) != variant.length:
        return Misread(variant, Fault.COUNT, found=len(guess))
    return guess


def reading_of(variant: Variant, text: str, language: str) -> Reading:
    """In one language if the text suits that one alone, and otherwise in both."""
    english = _reading(variant, text, (ENGLISH,))
    if language == ENGLISH:
        return english
    fitting = [r for r in (_reading(variant, text, (language,)), english) if _fits(variant, r)]
    whole = [reading for reading in fitting if len(reading.tokens) == variant.length]
    if len(whole) == 2:
        return Reading(english.tokens, (language, ENGLISH))
    return next(iter(whole or fitting), None) or _reading(variant, text, (language, ENGLISH))


def named_pegs(variant: Variant, text: str, language: str = ENGLISH) -> set[str]:
    """The full names and emoji of this variant's pegs that the text holds."""
    return {
        token
        for spoken in {language, ENGLISH}
        for token in tokens_of(text, spoken)
        if spellings(palette_of(variant), spoken).get(key_of(token, spoken), "0") in variant.digits
    }


def resemblance(variant: Variant, text: str, language: str = ENGLISH) -> float:
    """The share of the text that could be pegs, which tells a slip from small talk."""
    tokens, languages = reading_of(variant, guess_in(text, language), language)
    if len(tokens) == 1:
        tokens = _pull_apart(variant, tokens[0], languages)
    pegs = [_read_peg(variant, token, languages) for token in tokens]
    strangers = sum(isinstance(peg, Misread) and peg.fault is Fault.UNKNOWN for peg in pegs)
    return 1 - strangers / len(tokens) if tokens else 0


def tokens_of(text: str, language: str = ENGLISH) -> list[str]:
    """Words, single digits and single emoji. Everything else separates them."""
    text = unicodedata.normalize("NFKC", text).casefold()
    text = _SHORTCODE.sub(lambda match: _SHORTCODES[match[1]], text)
    tokens = [
        token
        for token in _WORD_OR_CHARACTER.findall(text)
        if (token.isalnum() or unicodedata.category(token) in _EMOJI) and token not in _FILLERS
    ]
    if language == ENGLISH:
        return tokens
    return [
        t for t in _with_names_joined(tokens, language) if fold(t) not in phrases(language, AND)
    ]


def meanings_of(palette: Palette, token: str, language: str = ENGLISH) -> list[str]:
    """The digits of the pegs that this token names or begins, in the language or in English."""
    return list(meanings_in(palette, token, (language, ENGLISH)))


def _with_names_joined(tokens: list[str], language: str) -> list[str]:
    """`merah muda` is one peg."""
    joined: list[str] = []
    for token in tokens:
        joined.append(token)
        for name in names_of_several_words(language):
            if tuple(map(fold, joined[-len(name) :])) == name:
                joined[-len(name) :] = [" ".join(joined[-len(name) :])]
    return joined


def _reading(variant: Variant, text: str, languages: tuple[str, ...]) -> Reading:
    tokens = tokens_of(text, languages[0])
    if len(tokens) == 1 and not meanings_in(palette_of(variant), tokens[0], languages):
        tokens = _pull_apart(variant, tokens[0], languages)
    return Reading(tokens, languages)


def _fits(variant: Variant, reading: Reading) -> bool:
    """Whether each token is a digit, or may be a peg of this game."""
    return bool(reading.tokens) and all(
        token.isdecimal()
        or set(meanings_in(palette_of(variant), token, reading.languages)) & set(variant.digits)
        for token in reading.tokens
    )


def _pull_apart(variant: Variant, word: str, languages: tuple[str, ...]) -> list[str]:
    """The names or initials that were run together in this word, or else the word itself."""
    for language in languages:
        key = key_of(word, language)
        known = [name for name in spellings(palette_of(variant), language) if name in key]
        names = known and re.findall("|".join(sorted(known, key=len, reverse=True)), key)
        if "".join(names) == key:
            return names
    # Initials of both languages would spell half of the dictionary.
    for language in languages:
        if all(meanings_in(palette_of(variant), letter, (language,)) for letter in word):
            return list(word)
    return [word]


def _read_peg(variant: Variant, token: str, languages: tuple[str, ...]) -> str | Misread:
    if token.isdecimal():
        digit = str(int(token))
        return digit if digit in variant.digits else Misread(variant, Fault.NUMBER, token)
    meanings = meanings_in(palette_of(variant), token, languages)
    in_play = [digit for digit in meanings if digit in variant.digits]
    if len(in_play) == 1:
        return in_play[0]
    if meanings:
        fault, digits = Fault.AMBIGUOUS if in_play else Fault.HARD_ONLY, in_play or list(meanings)
    else:
        digits = _nearly(variant, token, languages)
        fault = Fault.MISSPELT if digits else Fault.UNKNOWN
    names = tuple(peg_of(variant, digit).name for digit in digits)
    return Misread(variant, fault, token, names)


def _nearly(variant: Variant, token: str, languages: tuple[str, ...]) -> list[str]:
    """The digit of the peg whose name this token misspells, if any."""
    digits = {
        name: digit
        for language in languages
        for name, digit in zip(
            shown_names(palette_of(variant), language), variant.digits, strict=False
        )
    }
    close = get_close_matches(key_of(token, languages[0]), digits, n=1, cutoff=0.75)
    return [digits[name] for name in close]
