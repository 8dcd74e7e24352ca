"""Dates in other languages, put into the English that `dates` reads."""

from collections.abc import Iterator, Mapping
from functools import cache
from itertools import product
from math import prod

from bot.languages.formats import locale_of
from bot.reading import typed_words as typed
from bot.reading.templates import (
    Template,
    TemplateMatch,
    find_all,
    longest,
    replaced,
    templates_of,
    value_of,
)
from bot.reading.vocabulary import numbered, spellings_of

MONTHS = "january february march april may june july august september october november december"
WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday"
_MOST_READINGS = 32
_ENGLISH = {
    typed.TODAY: "today",
    typed.YESTERDAY: "yesterday",
    typed.DAY_BEFORE: "day before yesterday",
    typed.TOMORROW: "tomorrow",
    typed.DAYS_AGO: "{} days ago",
    typed.WEEKS_AGO: "{} weeks ago",
    typed.MONTHS_AGO: "{} months ago",
    typed.YEARS_AGO: "{} years ago",
    typed.LAST: "last",
    typed.LAST_WEEK: "last week",
    typed.DAY_OF_MONTH: "{}th",
    typed.PUZZLE: "puzzle",
    typed.OF: "of",
    typed.PLEASE: "please",
}


def in_english(text: str, language: str) -> list[str]:
    """Each way to take it: `mar` is Tuesday or March in Spanish."""
    choices = [
        list({match.meaning: (match, _english(match, language)) for match in tied}.values())
        for tied in longest(find_all(_templates(language), text))
    ]
    if prod(map(len, choices)) > _MOST_READINGS:
        return []
    return [replaced(text, chosen) for chosen in product(*choices)]


def _english(match: TemplateMatch, language: str) -> str:
    number = value_of(match.values.get("number", "1"), numbered(language, typed.NUMBERS))
    return match.meaning.format(number)


@cache
def _templates(language: str) -> list[Template]:
    locale, weekdays = locale_of(language), WEEKDAYS.split()
    names = {
        *_calendar_names(locale.months, dict(enumerate(MONTHS.split(), 1))),
        *_calendar_names(locale.days, dict(enumerate(weekdays))),
        *(
            Template(weekdays[n - 1], word)
            for word, n in numbered(language, typed.WEEKDAYS).items()
        ),
    }
    return [*names, *(t for pair in _ENGLISH.items() for t in templates_of(language, *pair))]


def _calendar_names(
    contexts: Mapping[str, Mapping[str, Mapping[int, str]]], english: dict[int, str]
) -> Iterator[Template]:
    """With their beginnings. A single letter is left out: "3 d" is not in December."""
    for widths in contexts.values():
        for names in widths.values():
            for number, name in names.items():
                for spelling in spellings_of(name.rstrip(".").replace("ʼ", "'")):
                    for end in range(max(2, min(3, len(spelling))), len(spelling) + 1):
                        yield Template(english[number], spelling[:end].rstrip("-"))
