"""Opening the database and the game service, with every likely failure said in one line."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager

from sqlalchemy import URL

from adapters.startup import recovery
from adapters.startup.settings import Settings, Unusable, reveal
from bot.service.service import GameService
from bot.service.web import WebBoard
from storage import backup_folder, backups, disk, files, identity
from storage.database import Database, Outage
from storage.known_install import Home, WrongDatabase
from storage.schema import NewerDatabase, migrate, revision_of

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
            "Upgrade Cluepeg to open it. To go back, first run `cluepeg restore` in the newer "
            "release, with the backup from before its upgrade."
        ) from None
    except files.InUse as held:
        raise Unusable(
            f"{str(held) or database} is in use by another Cluepeg. Stop that one first."
        ) from None
    except WrongDatabase as wrong:
        advice = await asyncio.to_thread(recovery.advice, wrong)
        raise Unusable(f"{recovery.cause(wrong)}. {advice}") from None
    except (Outage, OSError) as error:
        if database.file and disk.is_full(database.file):  # SQLite may only say "I/O error"
            raise Unusable(f"Cannot use {database}: its disk is full. Free some space.") from None
        raise Unusable(f"Cannot use {database}: {error}. {advice}") from None
    finally:
        await database.close()


def open_own_database(settings: Settings) -> AbstractAsyncContextManager[Database]:
    return open_database(settings.database, f"Check {settings.database_setting}.")


def home_of(settings: Settings, database: Database) -> Home:
    return Home(settings.data_dir.absolute(), database)


async def require_data(settings: Settings, database: Database) -> identity.Contents:
    found = await home_of(settings, database).check()
    if found.fault == identity.MISSING or not await revision_of(database):
        raise Unusable(f"{database} holds no Cluepeg data yet.")
    return found


async def bring_up_to_date(settings: Settings, database: Database) -> None:
    """Migrate the install's database, once it is known to be the right one and is backed up."""
    home = home_of(settings, database)
    found = await home.check()

    async def back_up(revision: str) -> None:
        if not settings.backups:
            log.info("BACKUPS is off, so revision %s is migrated without a backup", revision)
            return
        target = backup_folder.upgrade_path(home.file, revision)
        try:
            await backups.save(database, target, found.install)
        except (Outage, OSError) as error:
            raise Unusable(
                f"{database} was not migrated, since its backup to {target} failed: {error}. "
                "Mend that or, if you have a backup of your own, set BACKUPS=off."
            ) from None
        log.info("Backed up revision %s to %s before migrating", revision, target)

    await migrate(database, back_up)


async def note_in_use(home: Home, install: str | None) -> None:
    try:
        await asyncio.to_thread(home.settle, install)
    except (Outage, OSError) as error:  # PostgreSQL can be served from a read-only disk
        log.warning(
            "%s cannot note its database (%s), so an emptied one may go unnoticed. Check DATA_DIR.",
            home.folder,
            error,
        )


@asynccontextmanager
async def open_service(
    settings: Settings, records_settings: bool = True
) -> AsyncIterator[GameService]:
    seed = reveal(settings.daily_seed)
    async with open_own_database(settings) as database, AsyncExitStack() as stack:
        if database.file:
            stack.enter_context(files.claimed(database.file))
        await bring_up_to_date(settings, database)
        service = await GameService.start(
            database, time.time, settings.timezone, seed, records_settings
        )
        service.languages.default = settings.default_language
        service.web = WebBoard(elsewhere=settings.web_url or "")
        stack.push_async_callback(service.finish)
        home = home_of(settings, database)
        install = (await home.check()).install
        identity.hold(database, install)
        if records_settings:
            await note_in_use(home, install)
        yield service
