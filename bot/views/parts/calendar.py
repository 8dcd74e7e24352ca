"""A month of a daily as text, and what every form of the calendar says about it."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

from bot.chat import Button
from bot.engine.days import Day, date_of
from bot.languages import spoken, tr, translatable
from bot.languages.formats import weekdays_in
from bot.service.history import DayKind, Month
from bot.service.stats import Stats
from bot.spans import fixed_width, worded
from bot.views import routes
from bot.views.parts.buttons import backward, forward
from bot.views.parts.phrases import capital, date_text, lines

KIND_NAMES: dict[DayKind, str] = {
    # Translators: how a day's puzzle went, in a calendar.
    "solved": translatable("solved"),
    "late": translatable("solved later"),
    "lost": translatable("lost"),
    "unfinished": translatable("unfinished"),
    "missed": translatable("missed"),
    "excused": translatable("excused"),
    "open": translatable("open"),
}
SIGNS: dict[DayKind, str] = {
    "solved": "✓",
    "late": "(✓)",
    "lost": "✗",
    "unfinished": "◐",
    "missed": "•",
    "excused": "–",
    "open": "◇",
}


def month_name(day: Day) -> str:
    return capital(date_text(day, "yMMMM"))


def kinds_in(*months: Mapping[Day, DayKind | None]) -> list[DayKind]:
    """For a legend: each that occurs, always in the same order."""
    return [kind for kind in KIND_NAMES if any(kind in days.values() for days in months)]


def legend(months: Iterable[Month], signs: Mapping[DayKind, str] = SIGNS) -> str:
    kinds = kinds_in(*(month.kinds for month in months))
    return ", ".join(f"{signs[kind]}\u00a0{tr(KIND_NAMES[kind])}" for kind in kinds)


def completion(month: Month) -> str:
    if not month.complete:
        return ""
    if "lost" in month.kinds.values():
        return tr("Month complete: every puzzle played!")
    return tr("Month complete: every puzzle solved!")


def month_complete(day: Day) -> str:
    return tr("{month} is complete!", month=month_name(day))


def month_buttons(stats: Stats) -> list[Button]:
    days = stats.dailies[0].month.days
    if stats.today in days and not any(one.begun for one in stats.dailies):
        return []
    return [
        Button(dress(capital(date_text(day, "yMMM"))), routes.STATS(day))
        for dress, day in ((backward, days.start - 1), (forward, days.stop))
        if 1 <= day <= stats.today
    ]


def month_text(month: Month) -> str:
    name = month_name(month.days.start)
    if not any(month.kinds.values()):
        return lines(name, tr("Not played yet."))
    return lines(name, worded(_grid(month), month_in_words(month)))


def _grid(month: Month) -> str:
    """A line for each week that has a sign, which ends with its dates."""
    rows = ["".join(f" {capital(short)[:2]}" for short, _ in weekdays_in(spoken()))]
    first = month.days.start
    for monday in range(first - date_of(first).weekday(), month.days.stop, 7):
        week = range(monday, monday + 7)
        if any(kinds := [month.kinds.get(day) for day in week]):
            dates = [date_of(day).day for day in week if day in month.days]
            signs = "".join((SIGNS[kind] if kind else "").center(3) for kind in kinds)
            rows.append(f"{signs}  {'–'.join(map(str, sorted({dates[0], dates[-1]})))}")
    return lines(*map(fixed_width, rows))


def month_in_words(month: Month) -> str:
    weekday = weekdays_in(spoken())[date_of(month.days.start).weekday()][1]
    dates: dict[DayKind | None, list[str]] = {}
    for kind, run in groupby(month.kinds, month.kinds.get):
        dates.setdefault(kind, []).append(_run([date_of(day).day for day in run]))
    told = (
        tr("{name}: {value}", name=capital(tr(KIND_NAMES[kind])), value=", ".join(dates[kind]))
        for kind in kinds_in(month.kinds)
    )
    return " ".join(
        (tr("The month's first day: {weekday}.", weekday=weekday), *(f"{t}." for t in told))
    )


def _run(dates: Sequence[int]) -> str:
    if len(dates) < 3:
        return ", ".join(map(str, dates))
    # Translators: dates in one month, like "3 to 9".
    return tr("{first} to {last}", first=dates[0], last=dates[-1])
