"""`cluepeg run`: each platform on its own, until a signal says stop."""

import asyncio
import logging
import signal
from typing import Any

from adapters.cli.settings import Settings, Unusable, reveal
from adapters.cli.startup import open_service
from adapters.connection import Connection, Rejected
from bot.commands.router import Router
from bot.scheduler.scheduler import Scheduler

log = logging.getLogger(__name__)

FIRST_PAUSE, LONGEST_PAUSE = 1, 120


async def serve(settings: Settings) -> None:
    stop = _stop_signal()
    async with open_service(settings) as service:
        log.info("Cluepeg keeps its data in %s", service.database.file)
        connections = _connections(settings, Router(service))
        platforms = [asyncio.create_task(_keep_up(connection)) for connection in connections]
        all_rejected = asyncio.create_task(asyncio.wait(platforms))
        endings: list[asyncio.Future[Any]] = [all_rejected, stop]
        async with Scheduler(service, connections).running():
            await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
        for platform in platforms:
            platform.cancel()
        await all_rejected
    if not stop.done():
        raise Unusable("No platform accepted its token, so there is nothing to serve.")
    log.info("Stopped")


def _connections(settings: Settings, router: Router) -> list[Connection]:
    """A platform's library is loaded only if it is used: each costs time and memory."""
    connections: list[Connection] = []
    clock = router.service.clock
    if token := reveal(settings.discord_token):
        from adapters.discord.connection import DiscordConnection, use_proxies

        use_proxies(settings.discord_api_url, settings.discord_gateway_url)
        connections.append(DiscordConnection(router, clock, token))
    if token := reveal(settings.telegram_token):
        from adapters.telegram.connection import TelegramConnection

        connections.append(TelegramConnection(router, clock, token, settings.telegram_api_url))
    return connections


async def _keep_up(connection: Connection) -> None:
    loop = asyncio.get_running_loop()
    pause = FIRST_PAUSE
    while True:
        began = loop.time()
        try:
            await connection.serve()
            cause = "it closed the connection"
        except Rejected as rejected:
            log.error("%s", rejected)
            return
        except Exception as error:
            cause = str(error) or type(error).__name__
        if (task := asyncio.current_task()) and task.cancelling():
            return
        if loop.time() - began > LONGEST_PAUSE:
            pause = FIRST_PAUSE
        log.warning("%s is out of reach; trying again in %d s: %s", connection.name, pause, cause)
        await asyncio.sleep(pause)
        pause = min(pause * 2, LONGEST_PAUSE)


def _stop_signal() -> asyncio.Future[None]:
    loop = asyncio.get_running_loop()
    stop = loop.create_future()

    def request_stop() -> None:
        if not stop.done():
            log.info("Finishing what is in flight")
            stop.set_result(None)

    # Windows has no loop.add_signal_handler.
    for name in ("SIGINT", "SIGTERM", "SIGBREAK"):
        if number := getattr(signal, name, None):
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(request_stop))
    return stop
