"""Whether a text that reads as a whole guess could well be something else.

No language has a list of its talk. Only English has been checked for words that look like
initials or beginnings, so in any other those are trusted only in forms that no sentence has.
"""

import re
import unicodedata
from itertools import pairwise

from bot.languages.catalogues import ENGLISH
from bot.palettes.palette import Palette
from bot.reading.peg_names import is_inflected, meanings, named, shown_names
from bot.reading.pegs import Pegs
from bot.reading.vocabulary import fold

HEARTS = set("❤🧡💛💚💙💜🩷🩵")
CHEERS = set("⭐🌟🍀☘🌸💎")

_ONE_BY_ONE = re.compile(r"[(\[]?(\d+|\d([^\w%$€£+=]+\d)+)[)\]]?[.!]*")
_DRAWN_OUT = re.compile(r"(.)\1\1")
# What can be said aloud in English: boop, Rory, papa. Not rrgb or royg, and no word begins aapp.
_SAYABLE = re.compile(
    r"(?!(.)\1(.)\2)"
    "(?:[^aeiouyr]r|[^aeiou])?[aeiouy][aeiou]?"  # a syllable
    "(?:(?:[^aeiouy]{1,3}|y)[aeiouy][aeiou]?)*"  # any more
    r"(?:r?[^aeiouy]|y+|([^aeiouy])\3)?"
)


def could_be_talk(palette: Palette, text: str, pegs: Pegs, own_language: str) -> bool:
    text, tokens = unicodedata.normalize("NFKC", text).strip(), list(map(fold, pegs.tokens))
    if "?" in text or "¿" in text:
        return True
    if all(token.isdecimal() for token in tokens):
        return _is_another_number(text)
    if set(tokens) <= HEARTS or _may_be_amounts(palette, pegs):
        return True
    short = [t for t in tokens if t.isalpha() and not named(palette, t, pegs.languages)]
    if len(set(tokens)) == 1 and (short or tokens[0] in CHEERS):  # ba ba ba ba, or four stars
        return True
    if not short:
        return False
    if (own_language,) == pegs.languages == (ENGLISH,):
        return _is_english(tokens, short, pegs.run_together)
    return len(short) < len(tokens) or not _is_shortened_alike(palette, text, pegs)


def has_foreign_initials(palette: Palette, pegs: Pegs, own_language: str) -> bool:
    """Those may come from the wrong keyboard layout: `rrpp` is on the keys of `ккзз`."""
    own = {_alphabet(name[0]) for name in shown_names(palette, own_language)}
    return any(len(t) == 1 and t.isalpha() and _alphabet(t) not in own for t in pegs.tokens)


def _alphabet(letter: str) -> str:
    return unicodedata.name(letter, "").partition(" ")[0]


def _is_another_number(text: str) -> bool:
    """As are 1,234 and 12 15 and 3/5 4/6. Any word in the text is an "and"."""
    digits = re.sub(r"[\ufe0f\u20e3]|[^\W\d_]+", " ", text).strip()
    signs = {between.strip(" ,") for between in re.findall(r"(?<=\d)\D+(?=\d)", digits)}
    return len(signs) > 1 or not _ONE_BY_ONE.fullmatch(digits)


def _may_be_amounts(palette: Palette, pegs: Pegs) -> bool:
    """As in `1 red 6 blue` and `2 apples 1 2`."""
    shape = "".join("n" if token.isdecimal() else "p" for token in pegs.tokens)
    return bool(re.fullmatch("(np)+", shape)) or any(
        number.isdecimal() and is_inflected(palette, token, pegs.languages)
        for number, token in pairwise(pegs.tokens)
    )


def _is_english(tokens: list[str], short: list[str], run_together: bool) -> bool:
    if run_together:
        word = "".join(tokens)
        return bool(_DRAWN_OUT.search(word) or _SAYABLE.fullmatch(word))
    # "apple, pear or banana" has no orange in it.
    return len(short) < len(tokens) and ("a" in short or "or" in short)


def _is_shortened_alike(palette: Palette, text: str, pegs: Pegs) -> bool:
    """All initials, set apart, or all beginnings too long to be small words. And no echo."""
    tokens = pegs.tokens
    if pegs.run_together or tokens[:2] == tokens[2:4]:
        return False
    if not any(all(meanings(palette, t, (one,)) for t in tokens) for one in pegs.languages):
        return False
    if all(len(token) == 1 for token in tokens):
        return bool(re.fullmatch(r"[\w\s,;/|]+[.!]?", text))  # o-o-o-h is a sound
    return all(len(token) >= 3 for token in tokens)
