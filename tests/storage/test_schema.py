import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from storage.database import Database
from storage.schema import NewerDatabase, migrate
from storage.tables import metadata


async def test_the_migrations_build_exactly_the_declared_tables(database):
    async with database.read() as connection:
        differences = await connection.run_sync(
            lambda sync: compare_metadata(MigrationContext.configure(sync), metadata)
        )
    assert differences == []


async def test_sqlite_writes_are_durable_and_checked(tmp_path):
    database = Database(f"sqlite:///{tmp_path / 'new.db'}")
    await migrate(database)
    async with database.write() as connection:
        pragmas = [
            (await connection.exec_driver_sql(f"PRAGMA {name}")).scalar()
            for name in ("journal_mode", "synchronous", "foreign_keys")
        ]
    await database.close()
    assert pragmas == ["wal", 2, 1]


async def test_a_database_from_a_newer_release_is_refused_untouched(tmp_path):
    file = tmp_path / "newer.db"
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("CREATE TABLE alembic_version (version_num TEXT)")
        connection.execute("INSERT INTO alembic_version VALUES ('9999')")
    before = file.read_bytes()
    database = Database(f"sqlite:///{file}")
    with pytest.raises(NewerDatabase):
        await migrate(database)
    await database.close()
    assert file.read_bytes() == before
