"""Bringing a database up to this release's schema. Alembic is loaded only when there is work."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from importlib import resources
from typing import TYPE_CHECKING

from sqlalchemy import Connection, func, inspect, select, text

from storage import copying, files
from storage.database import Database, Outage
from storage.tables import metadata

if TYPE_CHECKING:
    from alembic.config import Config

log = logging.getLogger(__name__)

_LOCK_RETRY = 0.2  # seconds
_MIGRATING = 0x636C7565  # the key of the lock under which PostgreSQL is migrated


class NewerDatabase(Exception):
    """A later release has migrated this database."""


def revisions() -> list[str]:
    """Oldest first. Each file's name begins with its revision."""
    names = (file.name for file in resources.files("migrations").joinpath("versions").iterdir())
    return sorted(name.partition("_")[0] for name in names if name[0].isdigit())


def alembic_config(connection: Connection | None = None) -> "Config":
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(resources.files("migrations")).replace("%", "%%"))
    return config


async def revision_of(database: Database) -> str | None:
    """None for a database that has never been migrated."""
    async with database.read() as connection:
        return await connection.run_sync(revision_on)


async def migrate(
    database: Database, back_up: Callable[[str], Awaitable[None]] | None = None
) -> None:
    """Apply the missing migrations, all or none. Several processes may try at once.

    The one that does the work first calls `back_up` with the revision, unless the database is new.
    """
    if database.file:
        await asyncio.to_thread(files.create, database.file)
    revision = await revision_of(database)
    if database.file:
        await asyncio.to_thread(files.use_write_ahead_log, database.file)
    while revision != revisions()[-1]:
        async with database.schema_transaction() as connection:
            # To wait for the lock would hold a session, and a pooler may need that for the backup.
            if database.file or await connection.scalar(
                select(func.pg_try_advisory_xact_lock(_MIGRATING))
            ):
                revision = await connection.run_sync(revision_on)
                if back_up and revision and revision != revisions()[-1]:
                    await back_up(revision)
                await connection.run_sync(_catch_up, revision)
                return
        await asyncio.sleep(_LOCK_RETRY)


def revision_on(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if revision and revision not in revisions():
        raise NewerDatabase(revision)
    return revision


def upgrade(connection: Connection, revision: str) -> None:
    from alembic import command

    command.upgrade(alembic_config(connection), revision)


def rebuild(connection: Connection, revision: str | None, names: set[str]) -> None:
    """Give PostgreSQL this revision's tables. If it has them, they stay, with any grants."""
    present, current = copying.table_names(connection), revision_on(connection)
    if current == revision and names <= present:
        return
    ours = sorted(present & {*names, *metadata.tables})
    if ours and not (current or {"install", "puzzles"} <= present):
        raise Outage(f"it has a table called {ours[0]} that may be another program's")
    connection.exec_driver_sql(f"DROP TABLE IF EXISTS {', '.join([*ours, 'alembic_version'])}")
    upgrade(connection, revision or "head")


def _catch_up(connection: Connection, revision: str | None) -> None:
    from alembic.script import ScriptDirectory

    if revision:
        scripts = ScriptDirectory.from_config(alembic_config())
        for step in revisions()[revisions().index(revision) + 1 :]:
            log.info("Applying migration %s: %s", step, scripts.get_revision(step).doc)
            upgrade(connection, step)
    else:
        upgrade(connection, "head")
    sqlite = connection.dialect.name == "sqlite"
    if sqlite and connection.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise RuntimeError("A migration broke a foreign key, so it was rolled back")
