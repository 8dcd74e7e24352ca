"""Logging in to Telegram, and staying there."""

import logging
from collections.abc import Callable
from dataclasses import dataclass

import telegram
from telegram.error import InvalidToken, TelegramError
from telegram.request import HTTPXRequest

from adapters.connection import Rejected
from adapters.telegram.inbox import Inbox
from adapters.telegram.polling import Poller
from adapters.telegram.posting import post
from adapters.telegram.requests import PLATFORM
from adapters.telegram.sending import Sender
from bot.chat import Address, Reply, Responder, TryLater
from bot.commands.table import COMMANDS

log = logging.getLogger(__name__)

BAD_TOKEN = "Telegram refused TELEGRAM_TOKEN. Send /token to @BotFather and copy it again."


def open_api(token: str, url: str | None) -> telegram.Bot:
    return telegram.Bot(
        token,
        base_url=f"{url or 'https://api.telegram.org'}/bot",
        request=HTTPXRequest(connection_pool_size=32, pool_timeout=30, read_timeout=10),
    )


@dataclass(repr=False)
class TelegramConnection:
    bot: Responder
    clock: Callable[[], float]
    token: str
    url: str | None = None
    name: str = "Telegram"
    key: str = PLATFORM
    sender: Sender | None = None  # while logged in

    @property
    def ready(self) -> bool:
        return self.sender is not None

    async def post(self, address: Address, reply: Reply, nonce: str) -> Address:
        if not self.sender:
            raise TryLater("not logged in")
        return await post(self.sender, address, reply)

    async def serve(self) -> None:
        try:
            async with open_api(self.token, self.url) as api:
                await self._poll(api)
        except InvalidToken:
            raise Rejected(BAD_TOKEN) from None  # the library's message quotes the token

    async def _poll(self, api: telegram.Bot) -> None:
        sender = Sender(api)
        inbox = Inbox(sender, self.bot, self.clock)
        poller = Poller(api, inbox)
        await api.delete_webhook()
        await _publish_menus(api)
        log.info("Telegram is ready, at https://t.me/%s", api.username)
        self.sender = sender
        try:
            await poller.run()
        finally:
            self.sender = None
            await inbox.in_flight.finish()
            await poller.confirm()


async def _publish_menus(api: telegram.Bot) -> None:
    everyday = [command for command in COMMANDS.values() if command.everyday]
    for_groups = [c for c in COMMANDS.values() if c.name == "play" or not c.personal]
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
