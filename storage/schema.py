"""Bringing a database up to this release's schema."""

import asyncio
import sqlite3
from contextlib import closing
from importlib import resources

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from storage.database import PATIENCE, Database, sqlite_engine


class NewerDatabase(Exception):
    """A later release has migrated this database."""


def alembic_config(connection: Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(resources.files("migrations")).replace("%", "%%"))
    return config


def is_current(connection: Connection) -> bool:
    scripts = ScriptDirectory.from_config(alembic_config())
    revision = MigrationContext.configure(connection).get_current_revision()
    if revision and revision not in {script.revision for script in scripts.walk_revisions()}:
        raise NewerDatabase(revision)
    return revision == scripts.get_current_head()


async def migrate(database: Database) -> None:
    """Apply the missing migrations, all or none."""
    async with database.read() as connection:
        current = await connection.run_sync(is_current)
    await asyncio.to_thread(_use_write_ahead_log, database)
    if current:
        return
    # Foreign keys stay off here: rebuilding a table would cascade into its children.
    engine = sqlite_engine(database.url, 1, "BEGIN IMMEDIATE")
    try:
        async with engine.begin() as connection:
            await connection.run_sync(_upgrade)
    finally:
        await engine.dispose()


def _use_write_ahead_log(database: Database) -> None:
    with closing(sqlite3.connect(database.file, timeout=PATIENCE)) as connection:
        connection.execute("PRAGMA journal_mode=WAL")


def _upgrade(connection: Connection) -> None:
    command.upgrade(alembic_config(connection), "head")
    if connection.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise RuntimeError("A migration broke a foreign key, so it was rolled back")
