"""A language's typed words, from its catalogue, in the form in which they are compared."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache

from bot.languages.catalogues import ENGLISH, catalogue
from bot.reading.typed_words import PLEASE

_APOSTROPHES = "ʼ’`"
_BETWEEN_WORDS = r"[\s'-]+"
_SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"})


@lru_cache(maxsize=256)  # every reader looks each token up, and Cyrillic is slow to fold
def fold(text: str) -> str:
    """In lower case and with no accents. It keeps its length, so a match has the same place."""
    if text.isascii():
        return text.lower().replace("`", "'")
    return "".join(map(_folded, text))


def _folded(character: str) -> str:
    return "'" if character in _APOSTROPHES else _bare(character.lower()[0])


def _bare(character: str) -> str:
    parts = unicodedata.normalize("NFD", character)
    return parts[0] if all(map(unicodedata.combining, parts[1:])) else character


def spellings_of(written: str) -> list[str]:
    """Folded, and also as typed with no key for an umlaut or an apostrophe."""
    typed = (written, written.lower().translate(_SPELLED_OUT), written.replace("'", ""))
    return list(dict.fromkeys(map(fold, typed)))


def understood(language: str) -> tuple[str, ...]:
    """The languages in which a player may type: their own first, then English."""
    return tuple(dict.fromkeys((language, ENGLISH)))


@cache
def alternatives(language: str, message: str) -> tuple[str, ...]:
    """The language's own list. The message itself is English's."""
    return _listed(_translation(language, message))


@cache
def numbered(language: str, message: str) -> dict[str, int]:
    """For a message such as `1 = one, a; 2 = two`."""
    entries = (entry.partition("=") for entry in _translation(language, message).split(";"))
    return {word: int(number) for number, _, words in entries for word in _listed(words)}


def words_of(text: str) -> str:
    """The folded words alone, with single spaces."""
    return " ".join(re.findall(r"[^\W_]+", fold(unicodedata.normalize("NFKC", text))))


@cache
def phrases(language: str, message: str) -> frozenset[str]:
    return frozenset(map(words_of, alternatives(language, message)))


@cache
def understood_phrases(language: str, *messages: str) -> frozenset[str]:
    """The phrases of these messages, in each language that is understood."""
    return frozenset().union(*(phrases(each, m) for each in understood(language) for m in messages))


def without(words: str, language: str, *messages: str) -> str:
    """What `words_of` gave, less each phrase of these messages."""
    return " ".join(_any_phrase(language, messages).sub(" ", words).split())


def any_of(known: Iterable[str]) -> str:
    """A pattern for any of these phrases, whole, in folded text that still has its punctuation."""
    longest_first = sorted(known, key=len, reverse=True)
    return rf"\b(?:{'|'.join(longest_first).replace(' ', _BETWEEN_WORDS) or '(?!)'})\b"


def says(text: str, language: str, message: str) -> bool:
    """Whether the whole text, but for a "please", is one of the message's phrases."""
    known = phrases(language, message)
    return bool(known) and without(words_of(text), language, PLEASE) in known


@cache
def _any_phrase(language: str, messages: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile(any_of(understood_phrases(language, *messages)))


def _translation(language: str, message: str) -> str:
    return catalogue(language).pgettext("typed", message)


def _listed(text: str) -> tuple[str, ...]:
    written = (part.strip() for part in text.split(","))
    return tuple(spelling for part in written if part.strip("-") for spelling in spellings_of(part))


def is_label(text: str, label: str, language: str) -> bool:
    """Whether the text is what a button with this English label says in the language."""
    return words_of(text) == words_of(catalogue(language).gettext(label))
