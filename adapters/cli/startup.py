"""Opening the database and the game service, with every likely failure said in one line."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from pathlib import Path

from sqlalchemy import URL

from adapters.cli import recovery, retention
from adapters.cli.settings import Settings, Unusable, reveal
from bot.service.service import GameService
from storage import backup_folder, disk, files, loss
from storage.database import Database, Outage
from storage.schema import NewerDatabase, migrate

log = logging.getLogger(__name__)


@asynccontextmanager
async def open_database(url: URL, advice: str) -> AsyncIterator[Database]:
    """As it is, unmigrated. `advice` says what to check if it cannot be used."""
    try:
        database = Database(url)
    except ModuleNotFoundError:
        raise Unusable(
            "PostgreSQL needs the asyncpg extra. In the checkout: pip install '.[asyncpg]'"
        ) from None
    try:
        yield database
    except NewerDatabase:
        raise Unusable(
            f"{database} comes from a newer release of Cluepeg, and is left untouched. "
            "Upgrade Cluepeg to open it."
        ) from None
    except files.InUse:
        raise Unusable(f"{database} is in use by another Cluepeg. Stop that one first.") from None
    except loss.Lost as lost:
        raise Unusable(f"{lost}. {await asyncio.to_thread(recovery.advice, lost)}") from None
    except (Outage, OSError) as error:
        if database.file and disk.is_full(database.file):  # SQLite may only say "I/O error"
            raise Unusable(f"Cannot use {database}: its disk is full. Free some space.") from None
        raise Unusable(f"Cannot use {database}: {error}. {advice}") from None
    finally:
        await database.close()


def installs_database(settings: Settings) -> AbstractAsyncContextManager[Database]:
    return open_database(settings.database, f"Check {settings.database_setting}.")


def sqlite_file(settings: Settings, database: Database) -> Path:
    """The database's file or, on PostgreSQL, where it would be. Backups are kept beside it."""
    return database.file or settings.data_dir / "cluepeg.db"


@asynccontextmanager
async def open_service(
    settings: Settings, records_settings: bool = True
) -> AsyncIterator[GameService]:
    seed = reveal(settings.daily_seed)
    async with installs_database(settings) as database, AsyncExitStack() as stack:
        if file := database.file:
            stack.enter_context(files.claimed(file))
            await asyncio.to_thread(_check_for_loss, file)
        await migrate(database)
        service = await GameService.start(
            database, time.time, settings.timezone, seed, records_settings
        )
        service.languages.default = settings.default_language
        stack.push_async_callback(service.finish)
        if records_settings and not database.file:
            await stack.enter_async_context(
                retention.pruning(service, sqlite_file(settings, database))
            )
        yield service


def _check_for_loss(file: Path) -> None:
    fault = loss.check(file).fault
    if fault in (loss.MISSING, loss.EMPTY) and backup_folder.listing(file):
        log.warning("%s is %s and no backup has a player, so this is a fresh start.", file, fault)
