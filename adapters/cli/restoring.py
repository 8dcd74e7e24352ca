"""`cluepeg restore`, `copy-db` and `start-afresh`: the ways to change which database is served.

Each returns what to tell the operator.
"""

import asyncio
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress, TaskID
from sqlalchemy import URL

from adapters.startup.opening import (
    bring_up_to_date,
    home_of,
    open_database,
    open_own_database,
    require_data,
)
from adapters.startup.settings import Settings, Unusable, postgres_url
from bot.chat import fingerprint
from storage import backup_folder, backups, copying, files, identity
from storage.carry_over import Carried, carry_over
from storage.database import Database, Outage
from storage.known_install import FOREIGN, OUTDATED, WrongDatabase
from storage.schema import NewerDatabase, rebuild, revision_of, revisions


async def restore(settings: Settings, source: Path) -> str:
    async with open_own_database(settings) as database:
        home = home_of(settings, database)
        kept = backup_folder.replaced_path(home.file)
        with TemporaryDirectory() as scratch, ExitStack() as claim:
            copy = Path(scratch) / "checked.db"
            revision = await _checked_copy(source, copy)
            saved = identity.contents_of_file(copy)
            if database.file:
                claim.enter_context(files.claimed(database.file, alone=True))
            else:
                await _require_unused(database)
            found = await identity.contents(database)
            if not database.file and (found.played or await revision_of(database)):
                with files.staged(kept) as draft:
                    await backups.dump(database, draft)
            replaced = database.file or kept
            others = [replaced, *(b.path for b in backup_folder.listing(home.file))]
            carried = carry_over(copy, _without(source, others), fingerprint, time.time())
            if database.file:
                with files.staged(database.file) as draft:
                    files.fill(draft, copy)
                    files.set_aside(database.file, kept)
            else:
                with _progress() as progress:
                    await backups.load(copy, database, progress)
            home.expect(saved.install)
    lines = [f"Restored {database} from {source}."]
    if kept.exists():
        lines.append(f"What it replaced is in {kept}.")
    lines += _deletions(carried, replaced, _why_unusable(found, saved))
    lines.append("Every web session has ended, so players sign in again.")
    if revision != revisions()[-1]:
        lines.append(
            f"It is at revision {revision}. `cluepeg run` will migrate it; to go back, "
            "start the release that made it instead."
        )
    return "\n".join(lines)


async def copy_database(settings: Settings, address: str) -> str:
    url = postgres_url(address)
    if not url:
        raise Unusable("The address must look like postgresql://user:password@host/database")
    async with open_own_database(settings) as source:
        if not source.file:
            raise Unusable(
                "copy-db copies from SQLite, so leave DATABASE_URL unset until it is done."
            )
        found, home = await require_data(settings, source), home_of(settings, source)
        with files.claimed(source.file, alone=True):  # a guess made meanwhile would stay behind
            await bring_up_to_date(settings, source)
            async with open_database(url, "Check the address.") as target:
                await _require_unused(target)  # a bot there would keep its own daily key
                if (await identity.contents(target)).played:
                    raise Unusable(f"{target} is not empty, so nothing was copied.")
                with _progress() as progress:
                    rows = await backups.load(source.file, target, progress)
            home.expect(found.install)
    return (
        f"Copied {rows:,} rows, and every count matches. Now set DATABASE_URL to that address.\n"
        f"The first start on it with this DATA_DIR retires {source}, which goes a week later."
    )


async def start_afresh(settings: Settings) -> str:
    async with open_own_database(settings) as database:
        home = home_of(settings, database)
        try:
            await home.check()
        except WrongDatabase as wrong:
            if wrong.fault not in (FOREIGN, OUTDATED):
                await _clear_remains(database)
            home.expect(None)
        else:
            return f"Nothing was changed: `cluepeg run` already accepts {database} as it is."
    return (
        f"The earlier install is forgotten, and `cluepeg run` will take {database} as it is.\n"
        f"Backups in {backup_folder.folder_of(home.file)} still go when they are a week old, "
        "so copy out any that you want."
    )


async def _clear_remains(database: Database) -> None:
    """No start could open a damaged file, or tables that have lost their revision."""
    if file := database.file:
        with files.claimed(file, alone=True):
            files.set_aside(file, backup_folder.replaced_path(file))
    elif not await revision_of(database):
        async with database.schema_transaction() as connection:
            await connection.run_sync(rebuild, revisions()[-1], set())


def _without(source: Path, paths: list[Path]) -> list[Path]:
    return [path for path in paths if path.resolve() != source.resolve()]


def _why_unusable(found: identity.Contents, saved: identity.Contents) -> str:
    """Why the replaced database might say nothing of deletions since the backup."""
    if found.fault or not found.install:
        return found.fault or identity.EMPTY
    if found.install != saved.install:
        return FOREIGN if found.played else identity.EMPTY
    return "older than a backup, or damaged"


def _deletions(carried: Carried, replaced: Path, state: str) -> list[str]:
    done = (
        f"{_counted(carried.players, 'player')} and {_counted(carried.chats, 'chat')} stay deleted"
    )
    if carried.latest == replaced:
        lines = [f"Deletions since the backup were carried over: {done}."]
    else:
        lines = [
            f"Deletions could not be carried over from the replaced database, which was {state}. "
            "Someone who deleted their data may be back."
        ]
        if carried.latest:
            lines.append(f"Those up to {carried.latest} were carried over: {done}.")
        elif carried.players or carried.chats:
            lines.append(f"From earlier records, {done}.")
    if carried.unexplained:
        lines.append(
            f"It brings back {_counted(carried.unexplained, 'player')} whose deletion could not be "
            "carried over: there is no record of one, as after a loss or before release 0.2."
        )
    return lines


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


async def _checked_copy(source: Path, target: Path) -> str:
    """Copy a sound backup, and return its revision. The file itself is left as it is."""
    fault = "it holds no Cluepeg data"
    try:
        await asyncio.to_thread(files.copy, source, target)
    except Outage as outage:
        fault = str(outage) if await asyncio.to_thread(source.is_file) else "there is no such file"
    else:
        url = URL.create("sqlite", database=str(target))
        async with open_database(url, "Nothing was changed.") as copy:
            try:
                if files.is_ours(target) and (revision := await revision_of(copy)):
                    return revision
            except NewerDatabase:
                fault = "it comes from a newer release"
    raise Unusable(f"{source} cannot be restored: {fault}. Nothing was changed.")


async def _require_unused(database: Database) -> None:
    if await database.behind_pooler():
        raise Unusable("A pooler hides whether a bot is running. Use the direct address for this.")
    if await copying.other_users(database):
        raise files.InUse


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
