"""`cluepeg run`: each platform on its own, until a signal says stop."""

import asyncio
import gc
import logging
import signal
from contextlib import AsyncExitStack
from functools import partial
from typing import TYPE_CHECKING, Any

from adapters.cli.settings import Settings, Unusable, reveal
from adapters.cli.startup import open_service
from adapters.connection import Connection, Rejected
from bot.commands.router import Router
from bot.engine.days import date_of
from bot.scheduler.scheduler import Scheduler
from bot.service import rations
from bot.service.outages import missed_days
from bot.service.service import GameService

if TYPE_CHECKING:
    from adapters.telegram.connection import TelegramConnection

log = logging.getLogger(__name__)

FIRST_PAUSE, LONGEST_PAUSE = 1, 60
OBJECTS_BETWEEN_SWEEPS = 10_000
DATES_SPELLED_OUT = 10


async def serve(settings: Settings) -> None:
    stop = _stop_signal()
    async with open_service(settings) as service, AsyncExitStack() as stack:
        log.info("Cluepeg keeps its data in %s", service.database)
        await _suggest_excuse(service)
        router = Router(service)
        connections, telegram = _connections(settings, router)
        scheduler = Scheduler(service, connections)
        if settings.http_port:
            from adapters.cli.web import Watch, listening

            watch = Watch(router, scheduler, connections)
            if telegram:
                telegram.on_429 = watch.counter_of_429s(telegram.key)
            webhook = telegram.webhook if telegram else None
            await stack.enter_async_context(
                listening(settings.http_host, settings.http_port, watch, webhook)
            )
        # The libraries' own objects live for ever, and each sweep over them would stall a rush.
        gc.freeze()
        gc.set_threshold(OBJECTS_BETWEEN_SWEEPS)
        platforms = [asyncio.create_task(_keep_up(connection)) for connection in connections]
        all_rejected = asyncio.create_task(asyncio.wait(platforms))
        endings: list[asyncio.Future[Any]] = [all_rejected, stop]
        async with scheduler.running():
            await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
        for platform in platforms:
            platform.cancel()
        await all_rejected
    if not stop.done():
        raise Unusable("Every platform turned the bot away, so there is nothing to serve.")
    log.info("Stopped")


async def _suggest_excuse(service: GameService) -> None:
    if days := await service.transact(missed_days, service.install.zone, service.clock()):
        dates = [str(date_of(day)) for day in days]
        log.warning(
            "The bot was down for a while. So that nobody loses a streak, run: cluepeg excuse %s",
            " ".join(dates) if len(dates) <= DATES_SPELLED_OUT else f"{dates[0]}..{dates[-1]}",
        )


def _connections(
    settings: Settings, router: Router
) -> tuple[list[Connection], "TelegramConnection | None"]:
    """A platform's library is loaded only if it is used: each costs time and memory."""
    connections: list[Connection] = []
    clock, telegram, webhook = router.service.clock, None, None
    if token := reveal(settings.discord_token):
        from adapters.discord.connection import DiscordConnection, configure_library

        configure_library(settings.discord_api_url, settings.discord_gateway_url)
        ration, shards = partial(rations.take, router.service), settings.discord_shards
        connections.append(
            DiscordConnection(router, clock, token, ration, settings.discord_shard_count, shards)
        )
    if token := reveal(settings.telegram_token):
        from adapters.telegram.connection import TelegramConnection
        from adapters.telegram.webhook import Webhook, derived_secret

        if url := settings.telegram_webhook_url:
            webhook = Webhook(
                url, reveal(settings.telegram_webhook_secret) or derived_secret(token)
            )
        telegram = TelegramConnection(router, clock, token, settings.telegram_api_url, webhook)
        connections.append(telegram)
    return connections, telegram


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
