"""Serving an aiohttp application on a port."""

import asyncio
import logging
import math
import socket
import sys
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, closing
from typing import Any

from aiohttp import web

from adapters.server.http_port import CLIENT_FAULTS, LOG_INTERVAL, HttpPort, whole_requests
from adapters.startup.settings import Unusable

MOST_CONNECTIONS = 2000
_BACKLOG = 1024


@asynccontextmanager
async def listening(app: web.Application, host: str, port: int, named: str) -> AsyncIterator[int]:
    """Serve the app, and yield the port in use. `named` is what the operator calls the address."""
    app.middlewares.append(whole_requests)
    runner = web.AppRunner(
        app,
        access_log=None,
        logger=_quiet_log(),
        shutdown_timeout=1,
        auto_decompress=False,  # a small body could unpack to a huge one
    )
    await runner.setup()
    assert runner.server
    _close_on_unreadable_hosts(runner.server)
    http_port = HttpPort(named, most_connections(), runner.server)
    async with AsyncExitStack() as stack:
        stack.callback(http_port.drop_all)
        stack.push_async_callback(runner.cleanup)
        try:
            listeners = [stack.enter_context(bound) for bound in await _bind(host, port)]
            for listener in listeners:
                listener.listen(_BACKLOG)
        except OSError as error:
            cause = (error.strerror or str(error)).rpartition("): ")[2]
            raise Unusable(f"{named} cannot be used: {cause}.") from None
        for listener in listeners:
            stack.push_async_callback(_stop, asyncio.create_task(http_port.accept_from(listener)))
        yield listeners[0].getsockname()[1]


def most_connections() -> int:
    """For each of two ports a quarter of the open files, which leaves half to everything else."""
    if sys.platform == "win32":
        return MOST_CONNECTIONS
    import resource

    files, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    unlimited = files == resource.RLIM_INFINITY
    return MOST_CONNECTIONS if unlimited else min(files // 4, MOST_CONNECTIONS)


async def _bind(host: str, port: int) -> list[socket.socket]:
    """A socket for each of the host's addresses."""
    loop = asyncio.get_running_loop()
    server = await loop.create_server(asyncio.Protocol, host, port, start_serving=False)
    with closing(server):
        return [bound.dup() for bound in server.sockets]


async def _stop(accepting: asyncio.Task[None]) -> None:
    accepting.cancel()
    await asyncio.wait([accepting])


def _close_on_unreadable_hosts(server: web.Server) -> None:
    """aiohttp decodes a request line's host outside its own error handling."""
    usual = server.request_factory

    def make_request(message: Any, body: Any, http: Any, *rest: Any) -> web.BaseRequest:
        try:
            return usual(message, body, http, *rest)
        except ValueError:
            http.force_close()
            raise asyncio.CancelledError from None  # ends the connection's task, with no traceback

    server.request_factory = make_request


def _quiet_log() -> logging.Logger:
    """For aiohttp, which logs a traceback for every malformed or failed request."""
    logged_at = -math.inf

    def is_worth_logging(record: logging.LogRecord) -> bool:
        nonlocal logged_at
        if record.exc_info and isinstance(record.exc_info[1], CLIENT_FAULTS):
            return False
        if time.monotonic() - logged_at < LOG_INTERVAL:
            return False
        logged_at = time.monotonic()
        return True

    log = logging.getLogger("aiohttp.server").getChild("requests")
    log.filters = [is_worth_logging]
    return log
