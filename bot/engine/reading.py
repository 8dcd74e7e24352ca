"""Guesses as people type them."""

import re
import unicodedata
from difflib import get_close_matches
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from bot.engine.variants import VARIANTS, Code, Palette, Variant

_FILLERS = {"and", "then"}
_EMOJI = {"So", "Cn"}  # an emoji newer than this Python, such as 🩷 on 3.11, counts as unassigned
_SHORTCODES = {peg.shortcode: peg.emoji for v in VARIANTS.values() for peg in v.pegs}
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
    meanings: tuple[str, ...] = ()  # the pegs that the word may have meant
    found: int = 0
    digits: str = ""  # of the meanings


def read_guess(variant: Variant, text: str) -> Code | Misread:
    if len(text) == variant.length and not text.strip(variant.digits):
        return text
    tokens = tokens_of(text)
    if len(tokens) == 1 and not meanings_of(variant.palette, tokens[0]):
        tokens = _pull_apart(variant, tokens[0])
    guess = ""
    for token in tokens:
        peg = _read_peg(variant, token)
        if isinstance(peg, Misread):
            return peg
        guess += peg
    if len(guess) != variant.length:
        return Misread(variant, Fault.COUNT, found=len(guess))
    return guess


def named_pegs(variant: Variant, text: str) -> set[str]:
    """The full names and emoji of this variant's pegs that the text holds."""
    spellings = _spellings(variant.palette)
    return {token for token in tokens_of(text) if spellings.get(token, "0") in variant.digits}


def resemblance(variant: Variant, text: str) -> float:
    """The share of the text that could be pegs, which tells a slip from small talk."""
    tokens = tokens_of(text)
    if len(tokens) == 1:
        tokens = _pull_apart(variant, tokens[0])
    pegs = [_read_peg(variant, token) for token in tokens]
    strangers = sum(isinstance(peg, Misread) and peg.fault is Fault.UNKNOWN for peg in pegs)
    return 1 - strangers / len(tokens) if tokens else 0


def tokens_of(text: str) -> list[str]:
    """Words, single digits and single emoji. Everything else separates them."""
    text = unicodedata.normalize("NFKC", text).casefold()
    text = _SHORTCODE.sub(lambda match: _SHORTCODES[match[1]], text)
    return [
        token
        for token in _WORD_OR_CHARACTER.findall(text)
        if (token.isalnum() or unicodedata.category(token) in _EMOJI) and token not in _FILLERS
    ]


@cache
def _spellings(palette: Palette) -> dict[str, str]:
    return {
        spelling: str(number)
        for number, peg in enumerate(palette.pegs, 1)
        for spelling in (peg.name, peg.emoji, *peg.other_names, *peg.other_emoji)
    }


def meanings_of(palette: Palette, token: str) -> list[str]:
    """The digits of the pegs that this token names or begins."""
    spellings = _spellings(palette)
    if token in spellings:
        return [spellings[token]]
    return sorted({digit for spelling, digit in spellings.items() if spelling.startswith(token)})


def _pull_apart(variant: Variant, word: str) -> list[str]:
    """The names or initials that were run together in this word, or else the word itself."""
    longest_first = sorted(_spellings(variant.palette), key=len, reverse=True)
    names = re.findall("|".join(longest_first), word)
    if "".join(names) == word:
        return names
    if all(meanings_of(variant.palette, letter) for letter in word):
        return list(word)
    return [word]


def _read_peg(variant: Variant, token: str) -> str | Misread:
    if token.isdecimal():
        digit = str(int(token))
        return digit if digit in variant.digits else Misread(variant, Fault.NUMBER, token)
    meanings = meanings_of(variant.palette, token)
    in_play = [digit for digit in meanings if digit in variant.digits]
    if len(in_play) == 1:
        return in_play[0]
    if meanings:
        names = tuple(variant.peg(digit).name for digit in in_play or meanings)
        fault = Fault.AMBIGUOUS if in_play else Fault.HARD_ONLY
        return Misread(variant, fault, token, names, digits="".join(in_play or meanings))
    close = get_close_matches(token, [peg.name for peg in variant.pegs], n=1, cutoff=0.75)
    fault, digits = Fault.MISSPELT if close else Fault.UNKNOWN, _spellings(variant.palette)
    return Misread(variant, fault, token, tuple(close), digits=digits[close[0]] if close else "")
