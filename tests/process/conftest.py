import pytest

from tests.process import forked
from tests.process.install import Install


@pytest.fixture
async def install(tmp_path):
    async with Install(tmp_path, forked=forked.AVAILABLE) as install:
        yield install
