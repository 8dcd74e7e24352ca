from typing import NamedTuple

import pytest
from alembic import command

from storage import files
from storage.database import Database
from storage.schema import alembic_config, migrate
from tests.released.snapshot import SAVED_AT, load, row_writer
from tests.worlds.clock import Clock
from tests.worlds.direct import DirectWorld


class Release(NamedTuple):
    revision: str
    rows: dict
    buttons: list


@pytest.fixture(params=["0001", "0005"])
def release(request):
    return Release(request.param, load(request.param, "rows"), load(request.param, "buttons"))


@pytest.fixture
async def as_released(empty_database_url, release):
    database = Database(empty_database_url)
    if database.file:
        files.create(database.file)
        files.use_write_ahead_log(database.file)
    async with database.schema_transaction() as connection:
        await connection.run_sync(
            lambda sync: command.upgrade(alembic_config(sync), release.revision)
        )
    write_rows = await row_writer(database)
    await write_rows(release.rows)
    yield database
    await database.close()


@pytest.fixture
async def upgraded(as_released):
    await migrate(as_released)
    return as_released


@pytest.fixture
async def world(upgraded, release):
    async with DirectWorld(upgraded, Clock(SAVED_AT)) as world:
        world.platform.key, world.release = "discord", release
        yield world
