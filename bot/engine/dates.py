"""Puzzle numbers and dates as people write them."""

import re
import unicodedata
from contextlib import suppress
from datetime import date

from bot.engine.days import Day, date_of, day_of

_MONTHS = "january february march april may june july august september october november december"
_WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday"
_FROM_TODAY = {"day before yesterday": -2, "yesterday": -1, "today": 0, "tomorrow": 1}
_FILLERS = {"the", "of", "on", "last", "st", "nd", "rd", "th", "no", "number", "puzzle"}


def read_day(text: str, today: Day) -> list[Day]:
    """Each day that the text may mean, whether or not it has a puzzle."""
    text = unicodedata.normalize("NFKC", text).casefold().strip()
    if text.startswith("-"):
        return []
    tokens = [token for token in re.findall(r"[0-9]+|[^\W\d_]+", text) if token not in _FILLERS]
    if (phrase := " ".join(tokens)) in _FROM_TODAY:
        return [today + _FROM_TODAY[phrase]]
    if ago := re.fullmatch(r"([0-9]{1,5}) days? ago", phrase):
        return [today - int(ago[1])]
    if re.fullmatch(r"[0-9]{1,6}", phrase):
        return [int(phrase)]
    if weekday := _position(phrase, _WEEKDAYS):
        return [today - 1 - (date_of(today - 1).isoweekday() - weekday) % 7]
    tokens = [token for token in tokens if not _position(token, _WEEKDAYS)]
    days = {day for parts in _orders(tokens) if (day := _day(*parts, today)) is not None}
    return sorted({day for day in days if 1 <= day <= today} or days)


def _position(word: str, names: str) -> int:
    """From 1, of the name that this word begins; 0 if none."""
    found = (
        n for n, name in enumerate(names.split(), 1) if len(word) > 2 and name.startswith(word)
    )
    return next(found, 0)


def _orders(tokens: list[str]) -> list[tuple[int | None, int, int]]:
    """The ways to take these as a year, a month and a day."""
    if len(tokens) == 1 and re.fullmatch(r"[0-9]{8}", tokens[0]):
        tokens = [tokens[0][:4], tokens[0][4:6], tokens[0][6:]]
    months = [_position(token, _MONTHS) for token in tokens if not token.isdecimal()]
    numbers = [int(token) for token in tokens if token.isdecimal() and len(token) <= 4]
    if len(months) + len(numbers) != len(tokens):
        return []
    match months, numbers:
        case [month], [day]:
            return [(None, month, day)]
        case [month], [first, second]:
            return [(first, month, second) if first > 31 else (second, month, first)]
        case [], [year, month, day] if year > 31:
            return [(year, month, day)]
        case [], [one, other, *years] if len(years) <= 1:
            given = years[0] if years else None
            return [(given, one, other), (given, other, one)]
    return []


def _day(year: int | None, month: int, day: int, today: Day) -> Day | None:
    """With no year, the last time that the date had a puzzle, or else this year's."""
    this_year = date_of(today).year
    years = range(this_year, this_year - 5, -1) if year is None else [year + 2000 * (year < 100)]
    days = []
    for candidate in years:
        with suppress(ValueError):
            days.append(day_of(date(candidate, month, day)))
    return next((found for found in days if 1 <= found <= today), days[0] if days else None)
