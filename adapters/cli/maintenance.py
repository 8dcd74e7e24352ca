"""`cluepeg backup`, `restore`, `copy-db` and `excuse`. Each returns what to tell the operator."""

import asyncio
import os
import re
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress, TaskID
from sqlalchemy import URL

from adapters.cli.settings import Settings, Unusable, postgres_url
from adapters.cli.startup import installs_database, open_database, sqlite_file
from bot.engine.dates import read_day
from bot.engine.days import Day, date_of, local_day
from bot.service.core import outages
from storage import backup_folder, copying, files, loss
from storage.database import Database, Outage
from storage.schema import NewerDatabase, migrate, revision_of, revisions

_EXCUSED_AHEAD = 31  # days, for planned downtime
_DATES_NAMED = 10
_LONGEST_MONTH = 31


async def backup(settings: Settings, name: str | Path) -> str:
    target = _target(str(name))
    async with installs_database(settings) as database:
        await _require_data(database)
        try:
            _check_target(database, target)
            await _save(database, target)
        except (Outage, OSError) as error:
            cause = getattr(error, "strerror", None) or error
            raise Unusable(f"Cannot back up to {target}: {cause}.") from None
    return f"Backed up {database} to {target}. It holds the daily key, so keep it private."


async def restore(settings: Settings, source: Path) -> str:
    async with installs_database(settings) as database:
        kept = backup_folder.replaced_path(sqlite_file(settings, database))
        if kept.exists():
            raise Unusable("A restore finished just now. Try again in a second.")
        with TemporaryDirectory() as scratch:
            checked = await _checked_copy(source, Path(scratch) / "checked.db")
            if database.file:
                await asyncio.to_thread(_replace_file, database.file, checked, kept)
            else:
                await _replace_rows(database, checked, kept)
    replaced = f" What it replaced is in {kept}." if kept.exists() else ""
    return f"Restored {database} from {source}.{replaced}"


async def copy_database(settings: Settings, address: str) -> str:
    url = postgres_url(address)
    if not url:
        raise Unusable("The address must look like postgresql://user:password@host/database")
    async with installs_database(settings) as source:
        if not source.file:
            raise Unusable(
                "copy-db copies from SQLite, so leave DATABASE_URL unset until it is done."
            )
        await _require_data(source)
        with files.claimed(source.file, alone=True):  # a guess made meanwhile would stay behind
            await migrate(source)
            async with open_database(url, "Check the address.") as target:
                await _require_unused(target)  # a bot there would keep its own daily key
                await migrate(target)
                async with target.read() as connection:
                    if await copying.has_been_played(connection):
                        raise Unusable(f"{target} is not empty, so nothing was copied.")
                with _progress() as progress:
                    rows = await copying.copy_rows(source, target, progress)
    return f"Copied {rows:,} rows, and every count matches. Now set DATABASE_URL to that address."


async def excuse(settings: Settings, dates: Sequence[str], undo: bool) -> str:
    today = local_day(time.time(), settings.timezone)
    days = sorted({day for text in dates for day in _days(text, today)})
    async with installs_database(settings) as database:
        await _require_data(database)
        await migrate(database)
        async with database.write() as connection:
            await outages.mark_outage(connection, days, undo)
    named = ", ".join(str(date_of(day)) for day in days)
    if len(days) > _DATES_NAMED:
        named = f"{len(days)} dates from {date_of(days[0])} to {date_of(days[-1])}"
    return f"No longer excused: {named}" if undo else f"Excused, so no streak breaks on: {named}"


def _days(text: str, today: Day) -> range:
    """One date, or two with `..` between them."""
    ends = [_readings(end, today) for end in text.split("..", 1)]
    if any(len(end) != 1 for end in ends):
        raise Unusable(f"{text!r} is not one clear date. Write it like {date_of(today)}.")
    [first], [last] = ends[0], ends[-1]
    if not 1 <= first <= last <= today + _EXCUSED_AHEAD:
        raise Unusable(f"{text!r} must run forward, between 2026-01-01 and a month from now.")
    return range(first, last + 1)


def _readings(text: str, today: Day) -> set[Day]:
    """Unlike a player in the archive, an operator may mean a day of this month, or one ahead."""
    if re.fullmatch(r"\s*\d{1,2}\.?\s*", text) and float(text) <= _LONGEST_MONTH:
        raise Unusable(
            f"{text!r} could be a day of the month or a puzzle's number. "
            f"Write the whole date, like {date_of(today)}."
        )
    days = set(read_day(text, today))
    ahead = read_day(text, today + _EXCUSED_AHEAD)
    return days | {day for day in ahead if days & {day - 365, day - 366}}


async def _require_data(database: Database) -> None:
    if database.file:
        await asyncio.to_thread(loss.check, database.file)
    if not await revision_of(database):
        raise Unusable(f"{database} holds no Cluepeg data yet.")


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


async def _save(database: Database, target: Path) -> None:
    """A backup is always an SQLite file, so either kind of database can be restored from it."""
    if database.file:
        await asyncio.to_thread(files.copy, database.file, target)
        return
    if await revision_of(database) != revisions()[-1]:
        raise Unusable(f"{database} awaits a migration. Back it up with pg_dump instead.")
    with files.staged(target) as draft:
        async with open_database(_url(draft), "Check the folder.") as copy:
            await migrate(copy)
            await copying.copy_rows(database, copy, lambda *_: None)


async def _checked_copy(source: Path, target: Path) -> Path:
    """The backup, whole and migrated. The file itself is left as it is."""
    fault = None
    try:
        await asyncio.to_thread(files.copy, source, target)
    except Outage as outage:
        fault = str(outage) if await asyncio.to_thread(source.is_file) else "there is no such file"
    async with open_database(_url(target), "Nothing was changed.") as copy:
        try:
            if not fault and not await revision_of(copy):
                fault = "it holds no Cluepeg data"
        except NewerDatabase:
            fault = "it comes from a newer release"
        if fault:
            raise Unusable(f"{source} cannot be restored: {fault}. Nothing was changed.")
        await migrate(copy)
    return target


def _replace_file(file: Path, checked: Path, kept: Path) -> None:
    with files.claimed(file, alone=True), files.staged(file) as draft:
        files.copy(checked, draft)
        files.set_aside(file, kept)


async def _replace_rows(database: Database, checked: Path, kept: Path) -> None:
    await _require_unused(database)
    await migrate(database)
    await _save(database, kept)
    async with open_database(_url(checked), "Nothing was changed.") as source:
        with _progress() as progress:
            await copying.copy_rows(source, database, progress)


async def _require_unused(database: Database) -> None:
    if await database.behind_pooler():
        raise Unusable("A pooler hides whether a bot is running. Use the direct address for this.")
    if await copying.other_users(database):
        raise files.InUse


def _url(file: Path) -> URL:
    return URL.create("sqlite", database=str(file))


@contextmanager
def _progress() -> Iterator[copying.Progress]:
    columns = *Progress.get_default_columns()[:2], MofNCompleteColumn()
    with Progress(*columns, console=Console(stderr=True)) as bars:
        tasks: dict[str, TaskID] = {}

        def update(table: str, done: int, total: int) -> None:
            if table not in tasks:
                tasks[table] = bars.add_task(table, total=total)
            bars.update(tasks[table], completed=done)

        yield update
