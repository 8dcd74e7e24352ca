import pytest

from bot.commands.router import Router
from bot.service.service import GameService
from storage.database import Database
from storage.schema import migrate
from tests.worlds.clock import Clock
from tests.worlds.direct import DirectWorld
from tests.worlds.discord import DiscordWorld
from tests.worlds.telegram import TelegramWorld


@pytest.fixture
def clock():
    return Clock("2026-06-15 12:00")


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite:///{tmp_path / 'cluepeg.db'}"


@pytest.fixture
async def database(database_url):
    database = Database(database_url)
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


@pytest.fixture(params=[DiscordWorld, TelegramWorld], ids=["discord", "telegram"])
async def world(request, database, clock):
    """The same conversation, through each real adapter."""
    async with request.param(database, clock) as world:
        yield world
