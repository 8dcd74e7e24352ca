import asyncio
import os
from contextlib import suppress
from tempfile import TemporaryDirectory

import pytest
from sqlalchemy import make_url

from tests.process import forked
from tests.process.install import ROOT, Install, eventually, free_port


@pytest.fixture
async def install(tmp_path, postgres_url):
    async with Install(tmp_path, forked=forked.AVAILABLE) as install:
        install.settings["DATABASE_URL"] = postgres_url
        yield install


@pytest.fixture
async def pooled_url(postgres_url):
    """The same database, through a PgBouncer of this test's own."""
    url, port = make_url(postgres_url), free_port()
    server = {"PGHOST": url.host, "PGPORT": str(url.port or 5432)}
    server |= {"PGUSER": url.username, "PGPASSWORD": url.password}

    async def listens():
        assert pooler.returncode is None, "PgBouncer ended; `.ci/pgbouncer install` gets it"
        with suppress(OSError):
            (await asyncio.open_connection("127.0.0.1", port))[1].close()
            return True

    with TemporaryDirectory() as folder:  # tmp_path is closed to the user that it runs as
        pooler = await asyncio.create_subprocess_exec(
            ROOT / ".ci/pgbouncer", "run", folder, str(port), env=os.environ | server
        )
        try:
            await eventually(listens)
            yield url.set(host="127.0.0.1", port=port, query={}).render_as_string(False)
        finally:
            with suppress(ProcessLookupError):
                pooler.kill()
            await pooler.wait()
