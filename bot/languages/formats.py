"""Numbers, dates and lists as each language writes them."""

import re
import unicodedata
from collections.abc import Sequence
from datetime import date
from functools import cache
from typing import Literal

from babel import Locale
from babel.dates import format_date, match_skeleton
from babel.lists import format_list
from babel.numbers import format_decimal

# As in "1er mai", which CLDR's patterns cannot say.
_FIRST_OF_THE_MONTH = {"fr": "er", "pt_BR": "º"}


@cache
def locale_of(language: str) -> Locale:
    return Locale.parse("en_GB" if language == "en" else language)


def number_in(language: str, number: float) -> str:
    return format_decimal(number, locale=locale_of(language))


def date_in(language: str, when: date, skeleton: str) -> str:
    """The skeleton names the fields, such as MMMMd, and the language orders them."""
    pattern = _date_pattern(language, skeleton)
    if when.day == 1 and language in _FIRST_OF_THE_MONTH:
        pattern = re.sub(r"\bd\b(?= )", f"d'{_FIRST_OF_THE_MONTH[language]}'", pattern)
    return format_date(when, pattern, locale_of(language))


@cache  # the search is slow, and a calendar names every date
def _date_pattern(language: str, skeleton: str) -> str:
    patterns = locale_of(language).datetime_skeletons
    # The nearest pattern may have a short weekday, which CLDR leaves to its user to widen.
    return re.sub("E+|c{3,}", "EEEE", patterns[match_skeleton(skeleton, patterns)].pattern)


def list_in(language: str, items: Sequence[str], style: Literal["standard", "or"]) -> str:
    return format_list(items, style, locale_of(language))


def weekdays_in(language: str) -> list[tuple[str, str]]:
    """From Monday, short and whole."""
    names = locale_of(language).days["stand-alone"]
    return [(names["abbreviated"][day], names["wide"][day]) for day in range(7)]


def alphabetically(name: str) -> tuple[str, str]:
    """A key for sorting names, in which case and accents count last."""
    letters = unicodedata.normalize("NFKD", name).casefold()
    return "".join(c for c in letters if not unicodedata.combining(c)), name
