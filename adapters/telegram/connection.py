"""Logging in to Telegram, and staying there."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass, field
from http import HTTPStatus
from typing import Any

import telegram
from telegram.error import BadRequest, InvalidToken, TelegramError
from telegram.request import HTTPXRequest

from adapters.connection import Rejected
from adapters.pacing import Timer
from adapters.telegram.inbox import Inbox
from adapters.telegram.polling import UPDATES, Poller
from adapters.telegram.posting import post
from adapters.telegram.requests import PLATFORM
from adapters.telegram.sending import Sender
from adapters.telegram.webhook import Webhook
from bot.chat import Address, Reply, Responder, TryLater
from bot.commands.table import COMMANDS

log = logging.getLogger(__name__)

NEW_TOKEN = "Send /token to @BotFather and copy it again."


class WatchedRequest(HTTPXRequest):
    """Logs and reports each 429, whichever call meets it."""

    def __init__(self, on_429: Callable[[], object] | None, **options: Any) -> None:
        super().__init__(**options)
        self._on_429 = on_429

    async def do_request(self, url: str, *args: Any, **options: Any) -> tuple[int, bytes]:
        status, body = await super().do_request(url, *args, **options)
        if status == HTTPStatus.TOO_MANY_REQUESTS:
            method = url.rpartition("/")[2]  # the rest holds the token
            log.warning(
                "Telegram answered %s with 429: %.200s", method, body.decode(errors="replace")
            )
            if self._on_429:
                self._on_429()
        return status, body


def open_api(
    token: str, url: str | None, on_429: Callable[[], object] | None = None
) -> telegram.Bot:
    return telegram.Bot(
        token,
        base_url=f"{url or 'https://api.telegram.org'}/bot",
        request=WatchedRequest(on_429, connection_pool_size=32, pool_timeout=30, read_timeout=10),
        get_updates_request=WatchedRequest(on_429, connection_pool_size=1),
    )


@dataclass(repr=False)
class TelegramConnection:
    bot: Responder
    clock: Callable[[], float]
    token: str
    url: str | None = None
    webhook: Webhook | None = None
    timer: Timer = field(default_factory=Timer)
    on_429: Callable[[], object] | None = None
    name: str = "Telegram"
    key: str = PLATFORM
    honours_nonces: bool = False
    sender: Sender | None = None  # while logged in
    inbox: Inbox | None = None  # of the latest login
    _poller: Poller | None = None

    @property
    def healthy(self) -> bool:
        return self.ready and (not self._poller or self._poller.connected)

    @property
    def ready(self) -> bool:
        return self.sender is not None

    async def post(self, address: Address, reply: Reply, nonce: str) -> Address:
        if not self.sender:
            raise TryLater("not logged in")
        return await post(self.sender, address, reply)

    async def serve(self) -> None:
        try:
            async with open_api(self.token, self.url, self.on_429) as api:
                await self._listen(Sender(api, self.timer))
        except InvalidToken:
            # The library's own message quotes the token.
            raise Rejected(f"Telegram refused TELEGRAM_TOKEN. {NEW_TOKEN}") from None

    async def _listen(self, sender: Sender) -> None:
        api = sender.api
        inbox = self.inbox = Inbox(sender, self.bot, self.clock)
        poller = self._poller = None if self.webhook else Poller(api, inbox)
        try:
            if self.webhook:
                self.webhook.inbox = inbox
                await _register(api, self.webhook)
            else:
                await api.delete_webhook()
            await _publish_menus(api)
            self.sender = sender
            log.info("Telegram is ready, at https://t.me/%s", api.username)
            await (poller.run() if poller else asyncio.Event().wait())
        finally:
            self.sender = None
            if self.webhook:
                self.webhook.inbox = None
            await inbox.in_flight.finish()
            if poller:
                await poller.confirm()


async def _register(api: telegram.Bot, webhook: Webhook) -> None:
    try:
        await api.set_webhook(webhook.url, allowed_updates=UPDATES, secret_token=webhook.secret)
    except BadRequest as error:
        raise Rejected(f"Telegram refused TELEGRAM_WEBHOOK_URL: {error}") from None


async def _publish_menus(api: telegram.Bot) -> None:
    everyday = [command for command in COMMANDS.values() if command.everyday]
    for_groups = [c for c in COMMANDS.values() if c.for_rooms]
    menus = {
        telegram.BotCommandScopeDefault(): everyday,
        telegram.BotCommandScopeAllGroupChats(): [c for c in for_groups if not c.admin],
        telegram.BotCommandScopeAllChatAdministrators(): for_groups,
    }
    try:
        for scope, commands in menus.items():
            await api.set_my_commands([(c.name, c.description) for c in commands], scope)
    except TelegramError as error:
        log.warning("Telegram's command menu is not updated; the commands still work: %s", error)
