"""Bringing a database up to this release's schema. Alembic is loaded only when there is work."""

import asyncio
from importlib import resources
from typing import TYPE_CHECKING

from sqlalchemy import Connection, func, inspect, select, text

from storage import backup_folder, files
from storage.database import Database

if TYPE_CHECKING:
    from alembic.config import Config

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
        return await connection.run_sync(_revision)


async def migrate(database: Database) -> None:
    """Apply the missing migrations, all or none. Several processes may try at once."""
    if database.file:
        await asyncio.to_thread(files.create, database.file)
    revision = await revision_of(database)
    if database.file:
        await asyncio.to_thread(files.use_write_ahead_log, database.file)
    if revision == revisions()[-1]:
        return
    if database.file and revision:
        backup = backup_folder.upgrade_path(database.file, revision)
        await asyncio.to_thread(files.copy, database.file, backup)
    async with database.overhaul() as connection:
        await connection.run_sync(_upgrade)


def _revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if revision and revision not in revisions():
        raise NewerDatabase(revision)
    return revision


def _upgrade(connection: Connection) -> None:
    from alembic import command

    sqlite = connection.dialect.name == "sqlite"
    if not sqlite:
        connection.execute(select(func.pg_advisory_xact_lock(_MIGRATING)))
    _revision(connection)
    command.upgrade(alembic_config(connection), "head")
    if sqlite and connection.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise RuntimeError("A migration broke a foreign key, so it was rolled back")
