"""Text that can be read as pegs, but that people also send when they are not guessing."""

import re
import unicodedata
from itertools import pairwise

from bot.engine.variants import VARIANTS, Code, Variant
from bot.languages.catalogues import ENGLISH
from bot.palettes import palette_of
from bot.reading import typed_words
from bot.reading.counts import is_inflected, spell_out
from bot.reading.courtesies import (
    guess_in,
    has_thanks,
    is_hedged,
    may_be_numbered,
    without_courtesies,
)
from bot.reading.peg_words import meanings_in
from bot.reading.pegs import Fault, Misread, named_pegs, read_guess, reading_of, tokens_of
from bot.reading.vocabulary import fold, phrases, says

_HEARTS = set("❤🧡💛💚💙💜🩷🩵")
_CHEERS = set("⭐🌟🍀☘🌸💎")
_YES = re.compile(r"(y|yes|yeah|yep|ok|okay|right|correct|👍)( it is| please)?")
_NO = re.compile(r"(n|no|nope|nah)( thanks| it s not| it isn t)?")
_SMALL_WORDS = {"a", "or"}
_PLURAL_AFTER_NUMBER = re.compile(r"\d ?(?!grapes)[a-z]+s\b")
_DRAWN_OUT = re.compile(r"(.)\1\1")
# What can be said aloud with the pegs' initials: boop, Rory, papa. Not rrgb, aapp or royg.
_SAYABLE = re.compile(
    "(?:[bcgp]r|[bcgpry])?[aoy][ao]?"  # a syllable
    "(?:(?:[bcgpr]{1,3}|y)[aoy][ao]?)*"  # any more
    r"(?:r?[bcgp]|r|y+|([bgpr])\1)?"
)
_ONE_BY_ONE = re.compile(r"[(\[]?(\d+|\d([^\w%$€£+=]+\d)+)[)\]]?[.!]*")
_CLOCK_TIME = re.compile(r"([01]?\d|2[0-4]) ?[:.h] ?[0-5]\d(:[0-5]\d)? ?([ap]\.?m?)?[.!?]*")


def read_message(variant: Variant, text: str, language: str = ENGLISH) -> Code | Misread:
    """Like `read_guess`, but it may be polite, counts are counts, and a clock time is no guess."""
    guess = guess_in(text, language)
    # "thanks Rory" and "thanks ❤️❤️❤️❤️" are thanks and no more.
    if guess == text or not (
        has_thanks(text, language) and could_be_talk(variant, guess, language)
    ):
        text = guess
    if _CLOCK_TIME.fullmatch(unicodedata.normalize("NFKC", text).casefold().strip()):
        return Misread(variant, Fault.CLOCK_TIME, text.strip())
    return read_guess(variant, spell_out(variant, text, language) or text, language)


def has_counts(variant: Variant, text: str, language: str = ENGLISH) -> bool:
    return bool(spell_out(variant, text, language))


def could_be_talk(variant: Variant, text: str, language: str = ENGLISH) -> bool:
    """For a text that reads as a whole guess."""
    if text.isdecimal():
        return False
    if is_hedged(text, language) or may_be_numbered(text, language):
        return True
    text = unicodedata.normalize("NFKC", without_courtesies(text, language)).casefold().strip()
    if language != ENGLISH:
        if _could_be_local_talk(variant, text, language):
            return True
        if reading_of(variant, text, language).languages == (ENGLISH,):
            return could_be_talk(variant, text)
        fillers = phrases(language, typed_words.AND)
        text = re.sub(
            r"[^\W\d_]+", lambda word: "and" if fold(word[0]) in fillers else word[0], text
        )
    tokens = tokens_of(text, language)
    if "?" in text:
        return True
    if all(token.isdecimal() for token in tokens):
        # 1,234 and 12 15 and 3/5 4/6 are numbers of some other kind.
        digits = re.sub(r"[\ufe0f\u20e3]|\b(and|then)\b", " ", text).strip()
        signs = {between.strip(" ,") for between in re.findall(r"(?<=\d)\D+(?=\d)", digits)}
        return len(signs) > 1 or not _ONE_BY_ONE.fullmatch(digits)
    if len(tokens) == 1:
        return len(text) < 2 * variant.length and _could_be_a_word(tokens[0])
    if set(tokens) <= _HEARTS or re.fullmatch("(np)+", _shape(tokens)):
        return True
    # "apple, pear or banana" has no orange in it, and "2 apples" no blueberry.
    named = named_pegs(variant, text, language)
    spelt_out = named or "n" in _shape(tokens)
    if (spelt_out and _SMALL_WORDS.intersection(tokens)) or _PLURAL_AFTER_NUMBER.search(text):
        return True
    # ba ba ba ba, or four stars
    return len(set(tokens)) == 1 and (tokens[0] in _CHEERS or not named)


def is_one_word(variant: Variant, text: str, language: str = ENGLISH) -> bool:
    """Whether a text that is no guess is a word such as brb, and not a slip such as rrg."""
    match tokens_of(guess_in(text, language), language):
        case [word] if word.isalpha() and not named_pegs(variant, word, language):
            return len(word) < 3 or (len(word) < 2 * variant.length and word[0] != word[1])
    return False


def has_pegs_meant(text: str, language: str = ENGLISH) -> bool:
    """A single heart or clover is only for luck."""
    named = set().union(*(named_pegs(variant, text, language) for variant in VARIANTS.values()))
    pegs = [token for token in tokens_of(text, language) if token in named]
    return len(pegs) > 1 or not set(pegs) <= _HEARTS | _CHEERS


def yes_or_no(text: str, language: str = ENGLISH) -> bool | None:
    words = " ".join(re.findall(r"\w+|👍", text.casefold()))
    if _YES.fullmatch(words) or says(text, language, typed_words.YES):
        return True
    return False if _NO.fullmatch(words) or says(text, language, typed_words.NO) else None


def _could_be_local_talk(variant: Variant, text: str, language: str) -> bool:
    """What the language adds to the signs of talk in English."""
    tokens, languages = reading_of(variant, text, language)
    small = phrases(language, typed_words.SMALL_WORDS)
    if "¿" in text:
        return True
    if len(words := tokens_of(text, language)) == 1 and words != tokens:
        word, initials = fold(words[0]), all(len(token) == 1 for token in tokens)
        return word in small or (initials and language in languages and _is_sayable(word, language))
    named = named_pegs(variant, text, language)
    short = [fold(token) for token in tokens if token.isalpha() and token not in named]
    everyday = [word for word in short if word in small]
    # Among initials alone, a one-letter word is one more initial.
    initials = len(short) == len(tokens) and all(len(word) == 1 for word in short)
    if len(everyday) == len(tokens) or (everyday and not initials):
        return True
    if short and not any(_all_begin_pegs(variant, short, one) for one in languages):
        return True
    return any(
        number.isdecimal() and is_inflected(palette_of(variant), token, language)
        for number, token in pairwise(tokens)
    )


def _all_begin_pegs(variant: Variant, beginnings: list[str], language: str) -> bool:
    """Nobody abbreviates in two languages at once."""
    return all(meanings_in(palette_of(variant), word, (language,)) for word in beginnings)


def _is_sayable(word: str, language: str) -> bool:
    """With a vowel, or echoing as laughter does."""
    has_vowel = not phrases(language, typed_words.VOWELS).isdisjoint(word)
    return word[:2] == word[2:4] or (has_vowel and not _in_twos(word))


def _could_be_a_word(word: str) -> bool:
    return bool(_DRAWN_OUT.search(word) or (_SAYABLE.fullmatch(word) and not _in_twos(word)))


def _in_twos(word: str) -> bool:
    """No word begins with two double letters, and many a first guess does."""
    return word[0] == word[1] and word[2] == word[3]


def _shape(tokens: list[str]) -> str:
    return "".join("n" if token.isdecimal() else "p" for token in tokens)
