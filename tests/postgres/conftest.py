import pytest

from tests.process.install import Install


@pytest.fixture
async def install(tmp_path, postgres_url):
    async with Install(tmp_path) as install:
        install.settings["DATABASE_URL"] = postgres_url
        yield install
