"""The HTTP port: /healthz, /metrics and Telegram's webhook."""

import asyncio
from collections.abc import Callable, Sequence
from http import HTTPStatus
from typing import TYPE_CHECKING

from aiohttp import web
from aiohttp.typedefs import Handler

from adapters.connection import Connection
from adapters.server.database_watch import DatabaseWatch
from adapters.server.metrics import Metrics
from bot.commands.router import Router
from bot.scheduler.scheduler import Scheduler
from bot.service.core.outages import note_alive
from storage.database import Outage

if TYPE_CHECKING:
    from adapters.telegram.webhook import Webhook
    from adapters.web.assets import Page

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
CHECK_TIMEOUT = 3  # seconds


class Monitor:
    def __init__(
        self,
        router: Router,
        scheduler: Scheduler,
        connections: Sequence[Connection],
        page: "Page | None",
        database_watch: DatabaseWatch,
    ) -> None:
        self._service = router.service
        self._scheduler = scheduler
        self._connections = connections
        self._page = page
        self._metrics = Metrics(router, scheduler)
        self._database_watch, self._backup = database_watch, database_watch.backup
        self._probe: asyncio.Task[bool] | None = None

    def counter_of_429s(self, platform: str) -> Callable[[], None]:
        return self._metrics.rate_limited.labels(platform).inc

    async def health(self, _: web.Request) -> web.Response:
        parts = await self._parts()
        for part in ("backups", "web"):
            if parts.get(part):  # monitors may compare a healthy answer whole
                del parts[part]
        status = HTTPStatus.OK if all(parts.values()) else HTTPStatus.SERVICE_UNAVAILABLE
        return web.json_response(
            {part: "ok" if up else "down" for part, up in parts.items()}, status=status
        )

    async def metrics(self, _: web.Request) -> web.Response:
        parts, _counted = await asyncio.gather(self._parts(), self._metrics.usage.refresh())
        body, content_type = self._metrics.page(parts, self._backup.status.age)
        return web.Response(body=body, headers={"Content-Type": content_type})

    async def close(self, _: web.Application) -> None:
        await self._metrics.usage.close()

    async def _parts(self) -> dict[str, bool]:
        if not self._probe or self._probe.done():  # however many ask, one probe runs
            self._probe = asyncio.create_task(self._check_database())
        probe = self._probe
        await asyncio.wait([probe], timeout=CHECK_TIMEOUT)
        return {
            "database": probe.done() and probe.result(),
            **{connection.key: connection.healthy for connection in self._connections},
            "scheduler": self._scheduler.healthy,
            **({"backups": self._backup.healthy} if self._backup.on else {}),
            **({"web": await self._page.works()} if self._page else {}),
        }

    async def _check_database(self) -> bool:
        await self._backup.update_status()
        return await self._database_watch.holds_its_data() and await self._database_takes_writes()

    async def _database_takes_writes(self) -> bool:
        try:
            await self._service.transact(note_alive, self._service.clock())
        except Outage:
            return False
        return True


def monitoring_app(monitor: Monitor, webhook: "Webhook | None") -> web.Application:
    @web.middleware
    async def only_telegram_may_send(request: web.Request, handler: Handler) -> web.StreamResponse:
        """Comes before the body is read, so that strangers cannot fill the memory."""
        sends = request.method == "POST" or request.body_exists
        if sends and not (webhook and webhook.admits(request.headers.get(SECRET_HEADER, ""))):
            return web.Response(status=HTTPStatus.FORBIDDEN)
        return await handler(request)

    app = web.Application(middlewares=[only_telegram_may_send])
    app.add_routes([web.get("/healthz", monitor.health), web.get("/metrics", monitor.metrics)])
    app.on_cleanup.append(monitor.close)
    if webhook:

        async def receive(request: web.Request) -> web.Response:
            return web.Response(status=await webhook.receive(await request.read()))

        # Any path will do: a proxy may rewrite it, and it is the secret that admits an update.
        app.router.add_post("/{path:.*}", receive)
    return app
