"""The words that people put around a guess, such as "please" and "I think"."""

import re
import unicodedata
from functools import cache, lru_cache

from bot.reading import typed_words
from bot.reading.vocabulary import any_of, fold, phrases

_COURTESIES = (
    "please, pls, plz, guess, i guess, my guess, my guess is, is my guess, next guess, "
    "my next guess is, i ll try, let s try, lets try, let me try, check, check it, submit, "
    "play it"
)
# These are also said to a friend, or by someone who has not yet decided.
_HEDGES = "maybe, perhaps, i think, how about, what about, is it, try"
_THANKS = {"thanks", "thank you", "thx"}
# The number in "guess 3: …" is no peg, and the colon of :apple: is part of one.
_AFTER_LEAD_IN = r"(?: ?#?\d\d? ?:(?=\s))?(?:[\s,;.!=–—-]|:(?![a-z_]+:))*"
_NUMBERED = re.compile(r"#\d\s|\d[:.)]\s*[^\d\s]")
_LONE_NUMBER = re.compile(r"\d[\s,.)-]+(?![\s,.)-]|\d\b)")


def without_courtesies(text: str, language: str) -> str:
    return _trimmed(text, language, hedges=False)


def guess_in(text: str, language: str) -> str:
    """Without courtesies or hedges."""
    return _trimmed(text, language, hedges=True)


def is_hedged(text: str, language: str) -> bool:
    return guess_in(text, language) != without_courtesies(text, language)


def may_be_numbered(text: str, language: str) -> bool:
    """As in "3. red green blue" and "guess 3 red green blue", where the 3 may be the turn."""
    guess = guess_in(text, language)
    led_in = not text.startswith(guess)
    return bool(_NUMBERED.match(guess) or (led_in and _LONE_NUMBER.match(guess)))


def has_thanks(text: str, language: str) -> bool:
    return bool(re.search(any_of(_thanks(language)), fold(text)))


def _thanks(language: str) -> set[str]:
    return _THANKS | phrases(language, typed_words.THANKS)


@lru_cache(maxsize=64)  # one message is read several times, for each game
def _trimmed(text: str, language: str, hedges: bool) -> str:
    """Only the ends are trimmed, and any other word stays: "not" must be met by the reader."""
    if text.isdecimal():
        return text
    leading, trailing = _patterns(language, hedges)
    rest = unicodedata.normalize("NFC", text)
    if before := leading.match(fold(rest)):
        rest = rest[before.end() :]
    if after := trailing.search(fold(rest)):
        rest = rest[: after.start()].rstrip(" ,;-") + rest[after.end() :]
    return rest if rest.strip(" .!?") else text


@cache
def _patterns(language: str, hedges: bool) -> tuple[re.Pattern[str], re.Pattern[str]]:
    known = set(_COURTESIES.split(", "))
    for message in (typed_words.PLEASE, typed_words.MY_GUESS, typed_words.CHECK):
        known |= phrases(language, message)
    if hedges:
        known |= set(_HEDGES.split(", "))
        known |= phrases(language, typed_words.MAYBE) | _thanks(language)
    phrase = any_of(known)
    return (
        re.compile(rf"[\s¡¿]*(?:{phrase}{_AFTER_LEAD_IN})+"),
        re.compile(rf"{phrase}(?:[\s,]+{phrase}){{0,2}}(?=[\s.!?]*$)"),
    )
