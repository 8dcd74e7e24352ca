"""`cluepeg run`: each platform on its own, until a signal says stop."""

import asyncio
import gc
import logging
import signal
import sys
from collections.abc import Collection
from contextlib import AbstractAsyncContextManager, AsyncExitStack
from functools import partial
from importlib.metadata import version
from typing import TYPE_CHECKING, Any

from adapters.connection import Connection
from adapters.server.database_watch import watch_database
from adapters.server.heartbeat import Heartbeat
from adapters.server.supervising import keep_connected
from adapters.startup.opening import open_service
from adapters.startup.settings import Settings, Unusable, reveal
from bot.commands.router import Router
from bot.languages.catalogues import load_all
from bot.scheduler.scheduler import Scheduler
from bot.service.core import login_budget
from bot.service.heartbeat import Shards
from bot.service.service import GameService
from bot.service.web import WebBoard
from storage import install

if TYPE_CHECKING:
    from adapters.telegram.connection import TelegramConnection
    from adapters.web.assets import Page

log = logging.getLogger(__name__)

OBJECTS_BETWEEN_SWEEPS = 10_000  # at the default, sweeps take almost a third of a rush
SWITCH_INTERVAL = 0.001  # seconds


async def serve(settings: Settings) -> None:
    stop = stop_signal()
    async with open_service(settings) as service, AsyncExitStack() as stack:
        log.info("Cluepeg %s keeps its data in %s", version("cluepeg"), service.database)
        for warning in settings.warnings():
            log.warning("%s", warning)
        await asyncio.to_thread(load_all)
        router = Router(service)
        connections, telegram = _connections(settings, router)
        await service.transact(install.put, "platforms", [c.key for c in connections])
        scheduler = Scheduler(service, connections)
        database_watch = await watch_database(settings, service)
        await stack.enter_async_context(database_watch.running())
        page = _page() if settings.web_port else None
        if settings.http_port:
            from adapters.server.listening import listening
            from adapters.server.monitoring import Monitor, monitoring_app

            monitor = Monitor(router, scheduler, connections, page, database_watch)
            if telegram:
                telegram.on_429 = monitor.counter_of_429s(telegram.key)
            webhook = telegram.webhook if telegram else None
            host, port = settings.http_host, settings.http_port
            named = f"HTTP_PORT {port} on HTTP_HOST {host}"
            await stack.enter_async_context(
                listening(monitoring_app(monitor, webhook), host, port, named)
            )
        if page:
            await stack.enter_async_context(_web_board(settings, router, telegram, page))
        gc.set_threshold(OBJECTS_BETWEEN_SWEEPS)
        # While a thread computes, the event loop waits this long after each of its system calls.
        sys.setswitchinterval(SWITCH_INTERVAL)
        platforms = [asyncio.create_task(keep_connected(connection)) for connection in connections]
        heartbeat = Heartbeat(service, connections, _shards(settings))
        all_rejected = asyncio.create_task(asyncio.wait(platforms))
        endings: list[asyncio.Future[Any]] = [all_rejected, stop, database_watch.lost]
        async with scheduler.running(), heartbeat.running():
            await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
        for platform in platforms:
            platform.cancel()
        await all_rejected
    if not stop.done():
        raise Unusable("Every platform turned the bot away, so there is nothing to serve.")
    log.info("Stopped")


def _connections(
    settings: Settings, router: Router
) -> tuple[list[Connection], "TelegramConnection | None"]:
    """A platform's library is loaded only if it is used: each costs time and memory."""
    connections: list[Connection] = []
    clock, telegram, webhook = router.service.clock, None, None
    on_login = router.service.bots.note
    if token := reveal(settings.discord_token):
        from adapters.discord.connection import DiscordConnection
        from adapters.discord.network import configure_library

        configure_library(settings.discord_api_url, settings.discord_gateway_url)
        take_login, shards = partial(login_budget.take, router.service), settings.discord_shards
        connections.append(
            DiscordConnection(
                router, clock, token, take_login, settings.discord_shard_count, shards, on_login
            )
        )
    if token := reveal(settings.telegram_token):
        from adapters.telegram.connection import TelegramConnection
        from adapters.telegram.webhook import Webhook, derived_secret

        if url := settings.telegram_webhook_url:
            webhook = Webhook(
                url, reveal(settings.telegram_webhook_secret) or derived_secret(token)
            )
        telegram = TelegramConnection(
            router,
            clock,
            token,
            settings.telegram_api_url,
            webhook,
            default_language=settings.default_language,
            remember=partial(remember_descriptions, router.service),
            on_login=on_login,
        )
        connections.append(telegram)
    return connections, telegram


def _shards(settings: Settings) -> dict[str, Shards]:
    served, count = settings.discord_shards, settings.discord_shard_count
    return {"discord": Shards(served, count)} if served and count else {}


async def remember_descriptions(service: GameService, texts: Collection[str]) -> list[str]:
    known = await service.query(install.get, "telegram_descriptions") or []
    if new := sorted(set(texts) - set(known)):
        await service.transact(install.put, "telegram_descriptions", known + new)
    return [*known, *new]


def _page() -> "Page":
    from adapters.web.assets import Page

    return Page()


def _web_board(
    settings: Settings, router: Router, telegram: "TelegramConnection | None", page: "Page"
) -> AbstractAsyncContextManager[int]:
    from adapters.server.listening import listening
    from adapters.web.server import web_board

    hosts, url = [telegram.mini_app] if telegram else [], settings.web_url or ""
    # A chat app opens only HTTPS inside itself.
    mini_apps = frozenset(host.key for host in hosts if url.startswith("https:"))
    router.service.web = WebBoard(url, mini_apps)
    host, port = settings.web_host, settings.web_port or 0
    log.info("The web board listens on %s port %d", host, port)
    if not url:
        log.info("The chats will offer it once WEB_URL is set")
    board = web_board(router, hosts, page=page)
    return listening(board, host, port, f"WEB_PORT {port} on WEB_HOST {host}")


def stop_signal() -> asyncio.Future[None]:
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
