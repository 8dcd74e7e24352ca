"""Finds a catalogue's templates, such as `halb {hour}`, in what was typed."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from bot.reading.vocabulary import alternatives, fold

_LETTER = r"[^\W\d_]"
_EDGE = f"(?!(?<={_LETTER}){_LETTER}|(?<=[0-9])[0-9])"  # not within a word or a number
_PLACEHOLDER = re.compile(r"\{(\w+)\}")
# "8h" and "8 h" are the same, but "8-10" is not "8 10".
_GAP = "(?: |(?<![0-9])-|-(?![0-9]))?"


class Slot(NamedTuple):
    """What may fill a placeholder."""

    digits: str  # a pattern
    words: Mapping[str, int]


class Template(NamedTuple):
    meaning: str
    text: str
    slots: Mapping[str, Slot] = {}
    value: int = 1  # the number that it stands for, if it has no placeholder


class TemplateMatch(NamedTuple):
    template: Template
    start: int
    end: int
    written: dict[str, str]  # for each placeholder

    @property
    def meaning(self) -> str:
        return self.template.meaning

    def number(self, placeholder: str, default: int = 0) -> int:
        """The value of its digits, or of its word however the word's parts were joined."""
        if not (written := self.written.get(placeholder)):
            return default
        words = self.template.slots[placeholder].words
        return int(written) if written.isdecimal() else _by_letters(words)[_letters(written)]


def templates_of(language: str, message: str, **slots: Slot) -> list[Template]:
    return [Template(message, text, slots) for text in alternatives(language, message)]


def find_all(templates: Iterable[Template], text: str) -> Iterator[TemplateMatch]:
    folded = fold(text)
    for template in templates:
        # Compiling is slow, and few templates have their words in any one text.
        if all(word in folded for word in re.split(r"\{\w+\}|[ -]", template.text)):
            for match in re.finditer(_pattern(template, folded), folded):
                yield TemplateMatch(template, *match.span(), match.groupdict())


def longest(found: Iterable[TemplateMatch]) -> list[list[TemplateMatch]]:
    """From the left, the longest matches that do not overlap, each with any that tie with it."""
    chosen: list[list[TemplateMatch]] = []
    for match in sorted(found, key=lambda match: (match.start, -match.end)):
        if not chosen or match.start >= chosen[-1][0].end:
            chosen.append([match])
        elif (match.start, match.end) == (chosen[-1][0].start, chosen[-1][0].end):
            chosen[-1].append(match)
    return chosen


def covered(text: str, matches: Iterable[TemplateMatch], sign: str = " ") -> str:
    """The text with this sign in place of each character of the matches."""
    for match in matches:
        text = text[: match.start] + sign * (match.end - match.start) + text[match.end :]
    return text


def _letters(words: str) -> str:
    return words.replace(" ", "").replace("-", "")


def _by_letters(words: Mapping[str, int]) -> dict[str, int]:
    return {_letters(word): value for word, value in words.items()}


def _pattern(template: Template, text: str) -> str:
    pattern = "".join(
        f"(?P<{part}>{_filling(template.slots[part], text)})" if index % 2 else _literal(part, _GAP)
        for index, part in enumerate(_PLACEHOLDER.split(template.text))
    )
    # The dot of "14." is not that of "14.03".
    return _EDGE + pattern + ("(?![0-9])" if template.text.endswith(".") else _EDGE)


def _filling(slot: Slot, text: str) -> str:
    letters = _letters(text)
    words = sorted((w for w in slot.words if _letters(w) in letters), key=len, reverse=True)
    return "|".join((*map(_literal, words), slot.digits))


def _literal(text: str, gap: str = "[ -]?") -> str:
    return gap.join(map(re.escape, re.split("[ -]", text)))
