"""Puzzle numbers and dates as people write them."""

import re
from calendar import monthrange
from contextlib import suppress
from datetime import date

from bot.engine.days import Day, date_of, day_of
from bot.languages.catalogues import ENGLISH
from bot.reading.local_dates import MONTHS, WEEKDAYS, in_english
from bot.reading.numerals import SPELLED, normalised, number

_FROM_TODAY = {
    "day before yesterday": -2,
    "yesterday": -1,
    "last night": -1,
    "today": 0,
    "tomorrow": 1,
}
_FILLERS = {"the", "of", "on", "from", "for", "puzzle", "please", "pls"}
# A sign that means something else, or a separator with nothing on one side of it.
_STRAY = re.compile(r"[^\w ,./#'\"()?!-]|^\W*[./-]|[/-]\W*$| -[0-9]")
_THOUSANDS = re.compile(r"(?<![0-9.,/-])([0-9]{1,3})[,.' ]([0-9]{3})(?![0-9])")
_DOTTED = re.compile(r"([0-9]{1,2})\. ?([0-9]{1,2})(?:\. ?([0-9]{4}|[0-9]{2})?)?")
_ORDINAL = re.compile(r"(?<=[0-9]) ?(?:st|nd|rd|th)\b")
_NUMBER = re.compile(r"(?:(?:no|nr|number) )?([0-9]{1,6})")
_AGO = re.compile(rf"(a|[0-9]{{1,5}}|{SPELLED}) (day|week|fortnight|month|year)s? (?:ago|back)")
_DAYS_IN = {"day": 1, "week": 7, "fortnight": 14}


def read_day(text: str, today: Day, language: str = ENGLISH) -> list[Day]:
    """Each day that the whole text may mean, whether or not it has a puzzle."""
    if language == ENGLISH or text.isdecimal():
        return _read(text, today)
    if dotted := _DOTTED.fullmatch(normalised(text)):  # whoever writes dots puts the day first
        day, month, year = int(dotted[1]), int(dotted[2]), int(dotted[3]) if dotted[3] else None
        if (found := _day(year, month, day, today)) is not None:
            return [found]
    readings = {text, *in_english(normalised(text), language)}
    days = {day for reading in readings for day in _read(reading, today)}
    return sorted({day for day in days if 1 <= day <= today} or days)


def _read(text: str, today: Day) -> list[Day]:
    text = _THOUSANDS.sub(r"\1\2", normalised(text).casefold())
    if _STRAY.search(text):
        return []
    words = re.findall(r"[0-9]+|[^\W\d_]+", re.sub(r"(?<=day)'?s\b", "", _ORDINAL.sub(" ", text)))
    tokens = [word for word in words if word not in _FILLERS]
    if puzzle := _NUMBER.fullmatch(" ".join(tokens)):
        count = int(puzzle[1])
        # "The 14th" is as likely a day of the month as a puzzle.
        monthly = _ORDINAL.search(text) and "puzzle" not in words
        return sorted({count, *(_last_of_month(count, today) if monthly else [])})
    weekdays = {_position(token, WEEKDAYS) for token in tokens} - {0}
    tokens = [token for token in tokens if not _position(token, WEEKDAYS)]
    days = [
        day
        for day in _days(tokens, today, bool(weekdays))
        if weekdays <= {(date_of(1).weekday() + day - 1) % 7 + 1}
    ]
    return sorted({day for day in days if 1 <= day <= today} or set(days))


def _days(tokens: list[str], today: Day, with_weekday: bool) -> list[Day]:
    phrase = " ".join(tokens)
    if with_weekday and phrase in ("", "last"):
        return list(range(today - 7, today))
    if with_weekday and phrase == "last week":
        monday = today - date_of(today).weekday()
        return list(range(monday - 7, monday))
    if phrase in _FROM_TODAY:
        return [today + _FROM_TODAY[phrase]]
    if ago := _AGO.fullmatch("a week ago" if phrase == "last week" else phrase):
        return _ago(1 if ago[1] == "a" else number(ago[1]), ago[2], today)
    return [day for parts in _orders(tokens) if (day := _day(*parts, today)) is not None]


def _ago(count: int, unit: str, today: Day) -> list[Day]:
    if unit in _DAYS_IN:
        return [today - count * _DAYS_IN[unit]]
    now = date_of(today)
    year, month = divmod(now.year * 12 + now.month - 1 - count * (12 if unit == "year" else 1), 12)
    if year < 1:
        return []
    return [day_of(date(year, month + 1, min(now.day, monthrange(year, month + 1)[1])))]


def _last_of_month(day_of_month: int, today: Day) -> list[Day]:
    """The latest puzzle, if any, on this day of a month."""
    recent = range(today, max(today - 62, 0), -1)
    return [day for day in recent if date_of(day).day == day_of_month][:1]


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
    months = [_position(token, MONTHS) for token in tokens if not token.isdecimal()]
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
