import time
from datetime import UTC, datetime

import pytest

from tests.storage.site import Site
from tests.worlds.clock import Clock


@pytest.fixture
async def site(tmp_path, database, database_url):
    """On this run's kind of database, and on the real date, since files carry that."""
    await database.close()
    clock = Clock(f"{datetime.now(UTC):%Y-%m-%d %H:%M}")
    clock.advance(seconds=time.time() - clock())
    return Site(tmp_path, database_url, clock)
