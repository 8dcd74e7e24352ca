"""Logging in to Telegram, and staying there."""

import asyncio
import logging
from collections.abc import Callable, Collection
from dataclasses import dataclass, field

from telegram import Bot
from telegram.error import BadRequest, TelegramError

from adapters.connection import Unreachable
from adapters.lanes import InFlight
from adapters.mini_apps import MiniAppHost
from adapters.pacing import Timer
from adapters.telegram.api import logged_in
from adapters.telegram.inbox import Inbox
from adapters.telegram.mini_app import MiniApp
from adapters.telegram.polling import UPDATES, Poller
from adapters.telegram.profile import Remember, publish_profile, remember_nothing
from adapters.telegram.requests import PLATFORM
from adapters.telegram.sending import Sender
from adapters.telegram.webhook import Webhook
from adapters.telegram.webhook_watch import WebhookWatch
from bot.chat import Reply, Responder
from bot.posting import Address, TryLater
from bot.service.bots import BotLink

log = logging.getLogger(__name__)


@dataclass(repr=False)
class TelegramConnection:
    bot: Responder
    clock: Callable[[], float]
    token: str
    url: str | None = None
    webhook: Webhook | None = None
    timer: Timer = field(default_factory=Timer)
    on_429: Callable[[], object] | None = None
    default_language: str = field(kw_only=True)
    remember: Remember = remember_nothing
    on_login: Callable[[BotLink], object] = lambda link: None
    name: str = "Telegram"
    key: str = PLATFORM
    honours_nonces: bool = False
    sender: Sender | None = None  # while logged in
    inbox: Inbox | None = None  # of the latest login
    _contact: Poller | WebhookWatch | None = None

    @property
    def healthy(self) -> bool:
        return self.ready and self._contact is not None and self._contact.connected

    @property
    def ready(self) -> bool:
        return self.sender is not None

    @property
    def mini_app(self) -> MiniAppHost:
        return MiniApp(self)

    async def in_reach(self) -> bool:
        return self.healthy and not (
            isinstance(self._contact, WebhookWatch) and self._contact.cut_off
        )

    async def ping(self) -> None:
        if not self.sender:
            raise TryLater("not logged in")
        try:
            await self.sender.api.get_me()
        except TelegramError as error:
            raise TryLater(str(error)) from error

    async def post(self, address: Address, reply: Reply, nonce: str) -> Address:
        if not self.sender:
            raise TryLater("not logged in")
        posted = await self.sender.post(address, reply)
        return address._replace(chat=str(posted.chat), message=posted.handle)

    async def edit(self, address: Address, reply: Reply) -> None:
        if not self.sender:
            raise TryLater("not logged in")
        await self.sender.edit(address, reply)

    async def serve(self) -> None:
        async with logged_in(self.token, self.url, self.on_429) as api:
            self.on_login(BotLink(self.name, api.name, api.link, starts=True))
            await self._listen(Sender(api, self.timer))

    async def _listen(self, sender: Sender) -> None:
        api = sender.api
        inbox = self.inbox = Inbox(sender, self.bot, self.clock)
        contact = WebhookWatch(api, self.webhook) if self.webhook else Poller(api, inbox)
        self._contact = contact
        try:
            if self.webhook:
                self.webhook.inbox = inbox
                await _register(api, self.webhook)
            else:
                await api.delete_webhook()
            self.sender = sender
            self.bot.live_messages.attach(self.key, inbox.refresh)
            log.info("Telegram is ready, at %s", api.link)
            await self._run_until_stopped(api, contact, inbox.in_flight)
        finally:
            self.sender = None
            self.bot.live_messages.attach(self.key, None)
            if self.webhook:
                self.webhook.inbox = None
            await inbox.in_flight.finish()
            if isinstance(contact, Poller):
                await contact.confirm()

    async def _run_until_stopped(
        self, api: Bot, contact: Poller | WebhookWatch, in_flight: InFlight
    ) -> None:
        async def remember(descriptions: Collection[str]) -> Collection[str]:
            """A stop lets the query end, since cancelling one can crash PgBouncer 1.18."""
            return await asyncio.shield(in_flight.start(self.remember(descriptions)))

        publishing = asyncio.create_task(publish_profile(api, self.default_language, remember))
        try:
            await contact.run()
        finally:
            publishing.cancel()


async def _register(api: Bot, webhook: Webhook) -> None:
    try:
        await api.set_webhook(webhook.url, allowed_updates=UPDATES, secret_token=webhook.secret)
    except BadRequest as error:  # also its answer when a look-up of the host fails for a moment
        raise Unreachable(f"Telegram did not take TELEGRAM_WEBHOOK_URL: {error}") from None
