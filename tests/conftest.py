import gc
import shutil
import ssl

import certifi
import pytest

from bot.commands.router import Router
from bot.service.service import GameService
from storage.database import Database
from storage.schema import migrate
from tests.databases import POSTGRES, create_database, drop_database, migrate_url, run_in_thread
from tests.worlds.clock import Clock
from tests.worlds.direct import DirectWorld
from tests.worlds.discord import DiscordWorld
from tests.worlds.telegram import TelegramWorld

collect_ignore = [] if POSTGRES else ["postgres"]


def pytest_sessionstart():
    gc.set_threshold(50_000)


def pytest_collection_finish():
    gc.freeze()  # the modules and the tests live to the end, so sweeping them is wasted


@pytest.fixture(scope="session", autouse=True)
def one_trusted_certificate(tmp_path_factory):
    """Each HTTP client would spend 50 ms reading every root, and loopback needs none."""
    root = ssl.create_default_context(cafile=certifi.where()).get_ca_certs(binary_form=True)[0]
    file = tmp_path_factory.mktemp("roots") / "root.pem"
    file.write_text(ssl.DER_cert_to_PEM_cert(root))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SSL_CERT_FILE", str(file))
        yield


@pytest.fixture
def clock():
    return Clock("2026-06-15 12:00")


@pytest.fixture
async def postgres_url():
    """A new, empty database on the server that TEST_POSTGRES_URL names."""
    url = await create_database()
    yield url
    await drop_database(url)


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path / 'cluepeg.db'}"


@pytest.fixture(scope="session")
def migrated_file(tmp_path_factory):
    """Copying this is far quicker than migrating for each test."""
    file = tmp_path_factory.mktemp("migrated") / "cluepeg.db"
    run_in_thread(migrate_url(f"sqlite:///{file}"))
    return file


@pytest.fixture(scope="session")
def migrated_template():
    """The same for PostgreSQL."""
    url = run_in_thread(create_database())
    run_in_thread(migrate_url(url))
    yield url
    run_in_thread(drop_database(url))


if POSTGRES:

    @pytest.fixture
    async def database_url(migrated_template):
        url = await create_database(like=migrated_template)
        yield url
        await drop_database(url)

    @pytest.fixture
    def empty_database_url(postgres_url):
        return postgres_url

else:

    @pytest.fixture
    def database_url(sqlite_url):
        return sqlite_url

    @pytest.fixture
    def empty_database_url(sqlite_url):
        return sqlite_url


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
