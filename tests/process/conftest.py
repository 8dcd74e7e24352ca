import pytest

from tests.process.install import Install


@pytest.fixture
async def install(tmp_path):
    async with Install(tmp_path) as install:
        yield install
