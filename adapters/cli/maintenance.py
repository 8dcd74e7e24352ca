"""`cluepeg backup` and `excuse`. Each returns what to tell the operator."""

import os
import re
import time
from collections.abc import Sequence
from pathlib import Path

from adapters.startup.opening import bring_up_to_date, open_own_database, require_data
from adapters.startup.settings import Settings, Unusable
from bot.engine.days import Day, date_of, local_day
from bot.languages.catalogues import ENGLISH
from bot.reading.dates import read_day
from bot.service.core import outages
from storage import backups, files
from storage.database import Database, Outage

_EXCUSED_AHEAD = 31  # days, for planned downtime
_DATES_NAMED = 10
_LONGEST_MONTH = 31


async def backup(settings: Settings, name: str | Path) -> str:
    target = _target(str(name))
    async with open_own_database(settings) as database:
        found = await require_data(settings, database)
        try:
            _check_target(database, target)
            await backups.save(database, target, found.install)
        except (Outage, OSError) as error:
            cause = getattr(error, "strerror", None) or error
            raise Unusable(f"Cannot back up to {target}: {cause}.") from None
    return f"Backed up {database} to {target}. It holds the daily key, so keep it private."


async def excuse(settings: Settings, dates: Sequence[str], undo: bool) -> str:
    today = local_day(time.time(), settings.timezone)
    days = sorted({day for text in dates for day in _days(text, today)})
    async with open_own_database(settings) as database:
        await require_data(settings, database)
        await bring_up_to_date(settings, database)
        async with database.write() as connection:
            if undo:
                await outages.withdraw(connection, days, time.time())
            else:
                await outages.pardon(connection, days)
    named = ", ".join(str(date_of(day)) for day in days)
    if len(days) > _DATES_NAMED:
        named = f"{len(days)} dates from {date_of(days[0])} to {date_of(days[-1])}"
    return f"No longer excused: {named}" if undo else f"Excused, so no streak breaks on: {named}"


def _days(text: str, today: Day) -> range:
    """One date, or two with `..` between them."""
    ends = [_possible_days(end, today) for end in text.split("..", 1)]
    if any(len(end) != 1 for end in ends):
        raise Unusable(f"{text!r} is not one clear date. Write it like {date_of(today)}.")
    [first], [last] = ends[0], ends[-1]
    if not 1 <= first <= last <= today + _EXCUSED_AHEAD:
        raise Unusable(f"{text!r} must run forward, between 2026-01-01 and a month from now.")
    return range(first, last + 1)


def _possible_days(text: str, today: Day) -> set[Day]:
    """Unlike a player in the archive, an operator may mean a day of this month, or one ahead."""
    if re.fullmatch(r"\s*\d{1,2}\.?\s*", text) and float(text) <= _LONGEST_MONTH:
        raise Unusable(
            f"{text!r} could be a day of the month or a puzzle's number. "
            f"Write the whole date, like {date_of(today)}."
        )
    days = set(read_day(text, today, ENGLISH))
    ahead = read_day(text, today + _EXCUSED_AHEAD, ENGLISH)
    return days | {day for day in ahead if days & {day - 365, day - 366}}


def _target(name: str) -> Path:
    """`Path` would drop the slash that marks a folder."""
    target = Path(os.path.expanduser(name))  # noqa: PTH111
    if os.path.basename(name) in ("", "."):  # noqa: PTH119
        raise Unusable(f"{name} names a folder. Name a file, like {target / 'saved.db'}")
    return target


def _check_target(database: Database, target: Path) -> None:
    if database.file and files.is_part_of(database.file, target):
        raise Unusable(f"{target} belongs to the live database. Choose another name.")
    if not target.parent.is_dir():  # making it could put the backup on the wrong disk
        raise Unusable(f"There is no folder {target.parent}. Mount it or make it first.")
    if target.is_dir():
        raise Unusable(f"{target} is a folder. Name a file, like {target / 'saved.db'}")
    if target.exists() and not (
        target.is_file() and (not target.stat().st_size or files.is_ours(target))
    ):
        raise Unusable(f"{target} exists and is not a backup. Choose another name.")
