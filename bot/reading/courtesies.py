"""The words that people put around a guess, such as "please" and "I think"."""

import re
import unicodedata
from functools import cache
from typing import NamedTuple

from bot.languages import translatable_in
from bot.reading.typed_words import PLEASE
from bot.reading.vocabulary import any_of, fold, understood_phrases

# Translators: Words before or after a guess that say that it is one. None may begin a peg's name.
MY_GUESS = translatable_in(
    "typed",
    "guess, I guess, my guess, my guess is, is my guess, next guess, my next guess is, "
    "I'll try, let's try, let me try",
)
# Translators: Words before or after a guess that leave it undecided. None may begin a peg's name.
MAYBE = translatable_in("typed", "maybe, perhaps, I think, how about, what about, is it, try")
# Translators: What people type for thanks, with commas between.
THANKS = translatable_in(
    "typed",
    "thanks, thank, thank you, thanks a lot, thx, ty, cheers, ok thanks, ok thank you, ok thx",
)
# Translators: What people type for playing the row, which spends a turn, with commas between.
CHECK = translatable_in("typed", "check, check it, submit, play it")

_POLITE = (PLEASE, MY_GUESS, CHECK)
# The number in "guess 3: …" is no peg, and the colon of :apple: is part of one.
_AFTER_LEAD_IN = r"(?: ?#?\d\d? ?:(?=\s))?(?:[\s,;.!=–—-]|:(?![a-z_]+:))*"
_NUMBERED = re.compile(r"#\d\s|\d[:.)]\s*[^\d\s]")
_LONE_NUMBER = re.compile(r"\d[\s,.)-]+(?![\s,.)-]|\d\b)")


class Trimmed(NamedTuple):
    """A message without the words around its guess, and what those said."""

    text: str
    unsure: bool  # it is hedged, or its first number may be the turn's, as in "3. red green blue"
    thanks: bool


def trim(text: str, language: str) -> Trimmed:
    rest = _without(text, language, *_POLITE, MAYBE, THANKS)
    if rest == text:
        return Trimmed(text, bool(_NUMBERED.match(text)), thanks=False)
    led_in = not text.startswith(rest)
    numbered = _NUMBERED.match(rest) or (led_in and _LONE_NUMBER.match(rest))
    hedged = rest != without_courtesies(text, language)
    thanks = rest != _without(text, language, *_POLITE, MAYBE)
    return Trimmed(rest, hedged or bool(numbered), thanks)


def without_courtesies(text: str, language: str) -> str:
    """A hedge stays, since it is more than a courtesy."""
    return _without(text, language, *_POLITE)


def _without(text: str, language: str, *messages: str) -> str:
    """Only the ends are trimmed, and any other word stays: "not" must be met by the reader."""
    leading, trailing = _patterns(language, messages)
    rest = unicodedata.normalize("NFC", text)
    if before := leading.match(fold(rest)):
        rest = rest[before.end() :]
    if after := trailing.search(fold(rest)):
        rest = rest[: after.start()].rstrip(" ,;-") + rest[after.end() :]
    return rest if rest.strip(" .!?") else text


@cache
def _patterns(language: str, messages: tuple[str, ...]) -> tuple[re.Pattern[str], re.Pattern[str]]:
    phrase = any_of(understood_phrases(language, *messages))
    return (
        re.compile(rf"[\s¡¿]*(?:{phrase}{_AFTER_LEAD_IN})+"),
        re.compile(rf"{phrase}(?:[\s,]+{phrase}){{0,2}}(?=[\s.!?]*$)"),
    )
