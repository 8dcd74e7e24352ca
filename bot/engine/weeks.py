"""The weekly code: one hard code for everyone, from Monday to Sunday of the player's own date."""

from dataclasses import dataclass

from bot.engine.days import Day, Moment, date_of, live_days
from bot.engine.variants import DAILIES, VARIANTS, Variant, translatable

Week = int  # as the weekly code's number; week 1 holds day 1

_FIRST_MONDAY = 1 - date_of(1).weekday()


@dataclass(frozen=True, eq=False)
class Weekly:
    key: str  # stored with its codes, and in the keys of its games
    name: str  # in English
    command: str  # what buttons and typed text call it; it is no slash command
    variant: Variant


WEEKLY = Weekly("weekly", translatable("Weekly code"), "weekly", VARIANTS["hard"])
Series = Variant | Weekly  # a daily or the weekly code: numbered puzzles, the same for everyone
SERIES: tuple[Series, ...] = (*DAILIES, WEEKLY)


def week_of(day: Day) -> Week:
    return (day - _FIRST_MONDAY) // 7 + 1


def days_of(week: Week) -> range:
    """From its Monday to its Sunday."""
    monday = _FIRST_MONDAY + 7 * (week - 1)
    return range(monday, monday + 7)


def live_weeks(now: Moment) -> set[Week]:
    """Those whose codes someone on earth can still play in time."""
    return set(map(week_of, live_days(now)))


def weekly_key(week: Week) -> str:
    return f"{WEEKLY.key}.{week}"


def week_in(key: str) -> Week | None:
    """Of the game with this key, if that is a weekly code."""
    kind, _, number = key.partition(".")
    return int(number) if kind == WEEKLY.key else None
