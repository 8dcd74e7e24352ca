import asyncio
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import asyncpg
import pytest
from sqlalchemy import make_url

from bot.commands.router import Router
from bot.service.service import GameService
from storage.database import Database
from storage.schema import migrate
from tests.worlds.clock import Clock
from tests.worlds.direct import DirectWorld
from tests.worlds.discord import DiscordWorld
from tests.worlds.telegram import TelegramWorld

POSTGRES = os.environ.get("TEST_POSTGRES_URL")
collect_ignore = [] if POSTGRES else ["postgres"]


@pytest.fixture
def clock():
    return Clock("2026-06-15 12:00")


@pytest.fixture
async def postgres_url():
    """A new, empty database on the server that TEST_POSTGRES_URL names."""
    name = f"test_{uuid4().hex}"
    server = await asyncpg.connect(POSTGRES)
    await server.execute(f"CREATE DATABASE {name}")
    yield make_url(POSTGRES).set(database=name).render_as_string(hide_password=False)
    await server.execute(f"DROP DATABASE {name} WITH (FORCE)")
    await server.close()


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path / 'cluepeg.db'}"


if POSTGRES:

    @pytest.fixture
    def database_url(postgres_url):
        return postgres_url

else:

    @pytest.fixture
    def database_url(sqlite_url):
        return sqlite_url


@pytest.fixture(scope="session")
def migrated_file(tmp_path_factory):
    """Copying this is far quicker than migrating for each test."""
    database = Database(f"sqlite:///{tmp_path_factory.mktemp('migrated') / 'cluepeg.db'}")

    async def make():
        await migrate(database)
        await database.close()

    with ThreadPoolExecutor() as thread:  # so that the tests' own event loop is left alone
        thread.submit(asyncio.run, make()).result()
    return database.file


@pytest.fixture
async def database(database_url, migrated_file):
    database = Database(database_url)
    if database.file:
        shutil.copy(migrated_file, database.file)
    await migrate(database)
    yield database
    await database.close()


@pytest.fixture
async def service(database, clock):
    service = await GameService.start(database, clock, seed="tests")
    yield service
    await service.finish()


@pytest.fixture
def bot(service):
    return Router(service)


@pytest.fixture
async def direct(database, clock):
    """The bot with no adapter, for rules that no platform can change."""
    async with DirectWorld(database, clock) as world:
        yield world


@pytest.fixture
async def discord(database, clock):
    async with DiscordWorld(database, clock) as world:
        yield world


@pytest.fixture
async def telegram(database, clock):
    async with TelegramWorld(database, clock) as world:
        yield world


@pytest.fixture
def known_code(monkeypatch):
    """Every code that is dealt at random is this one."""
    monkeypatch.setattr("bot.service.dealing.deal", lambda *_: "1356")


@pytest.fixture(params=[DiscordWorld, TelegramWorld], ids=["discord", "telegram"])
async def world(request, database, clock):
    """The same conversation, through each real adapter."""
    async with request.param(database, clock) as world:
        yield world
