"""Puzzle numbers and dates as people write them, in any language."""

import re
from calendar import monthrange
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date
from functools import cache
from itertools import product
from math import prod
from typing import NamedTuple

from babel import Locale

from bot.engine.days import Day, date_of, day_of
from bot.engine.weeks import Week, week_of
from bot.languages.formats import locale_of
from bot.reading import date_words as words
from bot.reading.numerals import normalised, number_words
from bot.reading.templates import (
    Slot,
    Template,
    TemplateMatch,
    covered,
    find_all,
    longest,
    templates_of,
)
from bot.reading.typed_words import PLEASE
from bot.reading.vocabulary import numbered, spellings_of, understood

_NUMBER, _NUMBERED_PUZZLE, _MONTH, _WEEKDAY = "number", "numbered puzzle", "month", "weekday"
_DAYS_BACK = {
    words.TOMORROW: -1,
    words.TODAY: 0,
    words.YESTERDAY: 1,
    words.DAY_BEFORE: 2,
    words.DAYS_AGO: 1,
    words.WEEKS_AGO: 7,
    words.LAST_WEEK: 7,
    words.FORTNIGHT_AGO: 14,
}
_MONTHS_BACK = {words.MONTHS_AGO: 1, words.YEARS_AGO: 12}
_FILLERS = (words.OF, words.PUZZLE, PLEASE)
_MOST_READINGS = 64
_LONGEST_MONTH = 31
_COUNT = "(?<![0-9][:.,])(?<![0-9])[0-9]{1,6}(?![0-9])"
# An unread word or sign, or a separator with nothing on one side of it.
_STRAY = re.compile(r"[^_ ,./#'\"()?!¿¡-]|^\W*[./-]|[/-]\W*$| -_")
_THOUSANDS = re.compile(r"(?<![0-9.,/-])([0-9]{1,3})[,.' ]([0-9]{3})(?![0-9])")
_UNBROKEN = re.compile(r"(?<![0-9])([0-9]{4})([0-9]{2})([0-9]{2})(?![0-9])")


class _Token(NamedTuple):
    meaning: str
    value: int


def read_day(text: str, today: Day, language: str) -> list[Day]:
    """Each day that the whole text may mean, whether or not it has a puzzle."""
    readings = _readings(text, language)
    return sorted({day for tokens in readings for day in _days(tokens, today, language)})


def read_week(text: str, today: Day, language: str) -> list[Week]:
    """Each week that it may mean: a puzzle's number is the week's own, and a date lies in it."""
    weeks: set[Week] = set()
    for tokens in _readings(text, language):
        days, numbers = _days(tokens, today, language), int(_is_lone_number(tokens))
        weeks.update(days[:numbers], map(week_of, days[numbers:]))
    return sorted(weeks)


def _readings(text: str, language: str) -> list[tuple[_Token, ...]]:
    text = _UNBROKEN.sub(r"\1-\2-\3", _THOUSANDS.sub(r"\1\2", normalised(text)))
    found = longest(find_all(_templates(language), text))
    if "_" in text or _STRAY.search(covered(text, (tied[0] for tied in found), "_")):
        return []
    # A word may have two meanings: `mar` is Tuesday or March in Spanish.
    choices = [set(map(_token, tied)) for tied in found]
    if prod(map(len, choices)) > _MOST_READINGS:
        return []
    return list(product(*choices))


def _is_lone_number(tokens: Sequence[_Token]) -> bool:
    said = [token.meaning for token in tokens if token.meaning not in _FILLERS]
    return said in ([_NUMBER], [words.DAY_OF_MONTH], [_NUMBERED_PUZZLE])


def _token(match: TemplateMatch) -> _Token:
    numbered_puzzle = match.meaning == words.PUZZLE and match.written
    value = match.number("number", match.template.value)
    return _Token(_NUMBERED_PUZZLE if numbered_puzzle else match.meaning, value)


def _days(tokens: Sequence[_Token], today: Day, language: str) -> list[Day]:
    said = [token for token in tokens if token.meaning not in _FILLERS]
    if _is_lone_number(tokens):
        return _numbered(said[0], tokens, today)
    weekdays = {token.value for token in said if token.meaning == _WEEKDAY}
    rest = [token for token in said if token.meaning != _WEEKDAY]
    meanings = [token.meaning for token in rest]
    days: Sequence[Day]
    if weekdays and meanings in ([], [words.LAST]):
        days = range(today - 7, today)
    elif weekdays and meanings == [words.LAST_WEEK]:
        monday = today - date_of(today).weekday()
        days = range(monday - 7, monday)
    elif len(rest) == 1:
        days = _ago(rest[0], today)
    else:
        days = [day for parts in _orders(rest, language) for day in _dated(*parts, today)]
    return [day for day in days if weekdays <= {(date_of(1).weekday() + day - 1) % 7 + 1}]


def _numbered(number: _Token, tokens: Sequence[_Token], today: Day) -> list[Day]:
    """A lone number is a puzzle's. With a word of a date, as in "the 14th", it may be either."""
    meanings = [token.meaning for token in tokens]
    if number.meaning == _NUMBERED_PUZZLE or words.PUZZLE in meanings:
        return [number.value]
    if words.OF in meanings[meanings.index(number.meaning) :]:
        return []  # it leads nowhere, so it is some other word: the "a" of "2ª"
    if number.meaning == _NUMBER and words.OF not in meanings:
        return [number.value]
    recent = range(today, max(today - 2 * _LONGEST_MONTH, 0), -1)
    return [number.value, *[day for day in recent if date_of(day).day == number.value][:1]]


def _ago(token: _Token, today: Day) -> list[Day]:
    if token.meaning in _DAYS_BACK:
        return [today - token.value * _DAYS_BACK[token.meaning]]
    if token.meaning not in _MONTHS_BACK:
        return []
    now, months = date_of(today), token.value * _MONTHS_BACK[token.meaning]
    year, month = divmod(now.year * 12 + now.month - 1 - months, 12)
    if year < 1:
        return []
    return [day_of(date(year, month + 1, min(now.day, monthrange(year, month + 1)[1])))]


def _orders(tokens: list[_Token], language: str) -> list[tuple[int | None, int, int]]:
    """The ways to take these as a year, a month and a day."""
    months = [token.value for token in tokens if token.meaning == _MONTH]
    numbers = [token.value for token in tokens if token.meaning in (_NUMBER, words.DAY_OF_MONTH)]
    if len(months) + len(numbers) != len(tokens):
        return []
    match months, numbers:
        case [month], [day]:
            return [(None, month, day)]
        case [month], [first, second]:
            return [(first, month, second) if first > _LONGEST_MONTH else (second, month, first)]
        case [], [year, month, day] if year > _LONGEST_MONTH:
            return [(year, month, day)]
        case [], [one, other, *years] if len(years) <= 1:
            given = years[0] if years else None
            return [
                (given, other, one) if day_first else (given, one, other)
                for day_first in _day_first(language)
            ]
    return []


def _day_first(language: str) -> set[bool]:
    """Both for English, where CLDR's own order is the American and the bot writes the British."""
    locales = (Locale.parse(language), locale_of(language))
    patterns = (locale.date_formats["short"].pattern for locale in locales)
    return {pattern.index("d") < pattern.index("M") for pattern in patterns}


def _dated(year: int | None, month: int, day: int, today: Day) -> list[Day]:
    """With no year, the last time that the date had a puzzle, or else this year's."""
    this_year = date_of(today).year
    years = range(this_year, this_year - 5, -1) if year is None else [year + 2000 * (year < 100)]
    days = []
    for candidate in years:
        with suppress(ValueError):
            days.append(day_of(date(candidate, month, day)))
    return ([found for found in days if 1 <= found <= today] or days)[:1]


@cache
def _templates(language: str) -> list[Template]:
    templates = [Template(_NUMBER, "{number}", {"number": Slot("[0-9]{1,6}", {})})]
    for each in understood(language):
        locale, count = locale_of(each), Slot(_COUNT, number_words(each))
        for message in (*_DAYS_BACK, *_MONTHS_BACK, *_FILLERS, words.LAST, words.DAY_OF_MONTH):
            templates += templates_of(each, message, number=count)
        templates += [Template(_MONTH, name, value=n) for name, n in _names(locale.months)]
        weekdays = [(name, n + 1) for name, n in _names(locale.days)]
        weekdays += numbered(each, words.WEEKDAYS).items()
        templates += [Template(_WEEKDAY, name, value=n) for name, n in weekdays]
    return templates


def _names(contexts: Mapping[str, Mapping[str, Mapping[int, str]]]) -> set[tuple[str, int]]:
    """CLDR's names with their beginnings. A single letter is left out: "3 d" is not in December."""
    return {
        (spelling[:end].rstrip("-"), number)
        for widths in contexts.values()
        for names in widths.values()
        for number, name in names.items()
        for spelling in spellings_of(name.rstrip(".").replace("ʼ", "'"))
        for end in range(max(2, min(3, len(spelling))), len(spelling) + 1)
    }
