"""Finds a catalogue's templates, such as `halb {hour}`, in what was typed."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from bot.reading import typed_words
from bot.reading.vocabulary import alternatives, fold, numbered

_LETTER = r"[^\W\d_]"
_EDGE = f"(?!(?<={_LETTER}){_LETTER}|(?<=[0-9])[0-9])"  # not within a word or a number
_PLACEHOLDER = re.compile(r"\{(\w+)\}")
# "8h" and "8 h" are the same, but "8-10" is a range.
_GAP = "(?: |(?<![0-9])-|-(?![0-9]))?"
_DIGITS = {
    "hour": "(?<![0-9][:.,])(?<![0-9+-])[0-9]{1,2}(?:[:.h][0-9]{2})?(?![0-9]|[:.,][0-9])",
    "minute": "(?<![0-9][:.,])(?<![0-9+-])[0-9]{1,2}(?![0-9]|[:.,][0-9])",
    "number": "(?<![0-9][:.,])(?<![0-9])[0-9]{1,5}(?![0-9])",
}


class Template(NamedTuple):
    meaning: str
    text: str
    words: tuple[str, ...] = ()  # what may fill a placeholder, besides digits


class TemplateMatch(NamedTuple):
    meaning: str
    start: int
    end: int
    values: dict[str, str]


def templates_of(
    language: str, message: str, meaning: str, more_words: Iterable[str] = ()
) -> list[Template]:
    words = (*numbered(language, typed_words.NUMBERS), *more_words)
    return [Template(meaning, text, words) for text in alternatives(language, message)]


def find_all(templates: Iterable[Template], text: str) -> Iterator[TemplateMatch]:
    folded = fold(text)
    for template in templates:
        # Compiling is slow, and few templates have their words in any one text.
        if all(word in folded for word in _fixed_words(template.text)):
            for match in _pattern(template.text, template.words).finditer(folded):
                yield TemplateMatch(template.meaning, *match.span(), match.groupdict())


def longest(found: Iterable[TemplateMatch]) -> list[list[TemplateMatch]]:
    """From the left, the longest matches that do not overlap, each with any that tie with it."""
    chosen: list[list[TemplateMatch]] = []
    for match in sorted(found, key=lambda match: (match.start, -match.end)):
        if not chosen or match.start >= chosen[-1][0].end:
            chosen.append([match])
        elif (match.start, match.end) == (chosen[-1][0].start, chosen[-1][0].end):
            chosen[-1].append(match)
    return chosen


def replaced(text: str, replacements: Iterable[tuple[TemplateMatch, str]]) -> str:
    for match, replacement in reversed(list(replacements)):
        text = text[: match.start] + replacement + text[match.end :]
    return text


def value_of(written: str, words: dict[str, int]) -> int:
    """Of digits, or of one of these words, however its parts were joined."""
    if written.isdecimal():
        return int(written)
    return next(value for word, value in words.items() if _joined(word) == _joined(written))


def _joined(words: str) -> str:
    return words.replace(" ", "").replace("-", "")


@cache
def _fixed_words(template: str) -> list[str]:
    return re.findall(r"\w+", _PLACEHOLDER.sub(" ", template))


@cache
def _pattern(template: str, words: tuple[str, ...]) -> re.Pattern[str]:
    parts = _PLACEHOLDER.split(template)
    spelled = "|".join(map(_literal, sorted(words, key=len, reverse=True))) or "(?!)"
    pattern = "".join(
        f"(?P<{part}>{_DIGITS[part]}|{spelled})" if index % 2 else _literal(part, _GAP)
        for index, part in enumerate(parts)
    )
    # The dot of "14." is not that of "14.03".
    return re.compile(_EDGE + pattern + ("(?![0-9])" if template.endswith(".") else _EDGE))


def _literal(text: str, gap: str = "[ -]?") -> str:
    return gap.join(map(re.escape, re.split("[ -]", text)))
