"""Serving an aiohttp application on a port."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

from adapters.cli.settings import Unusable


@asynccontextmanager
async def listening(app: web.Application, host: str, port: int, named: str) -> AsyncIterator[int]:
    """Gives the port in use. `named` is what the operator calls the address."""
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port, backlog=1024).start()
        except OSError as error:
            cause = (error.strerror or str(error)).rpartition("): ")[2]
            raise Unusable(f"{named} cannot be used: {cause}.") from None
        yield runner.addresses[0][1]
    finally:
        await runner.cleanup()
