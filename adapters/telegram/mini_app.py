"""What the web board asks of Telegram while it runs there as a Mini App."""

import asyncio
import logging
from typing import Protocol

from telegram import Bot, InlineQueryResultArticle, InputTextMessageContent
from telegram.error import TelegramError

from adapters.mini_apps import Launch, Sharing
from adapters.telegram.inbox import Inbox
from adapters.telegram.launch_data import verify
from adapters.telegram.messages import keyboard, share_link
from adapters.telegram.requests import PLATFORM
from adapters.telegram.sending import Sender
from bot.chat import Button, Outlet, Reply, Request
from bot.posting import Address, TryLater
from bot.views.chat.share import play_button

log = logging.getLogger(__name__)

PREPARE_TIMEOUT = 3  # seconds, for someone who has just tapped Share


class Login(Protocol):
    token: str
    sender: Sender | None  # while logged in
    inbox: Inbox | None


class MiniApp:
    key = PLATFORM

    def __init__(self, login: Login) -> None:
        self._login = login

    def verify(self, launch_data: str) -> Launch | None:
        return verify(self._login.token, launch_data)

    async def prepare_share(self, user: str, text: str, data: str) -> Sharing | None:
        if not (sender := self._login.sender):
            return None
        play = play_button()._replace(data=data or play_button().data)
        link = share_link(sender.api.username, text, play.data)
        try:
            async with asyncio.timeout(PREPARE_TIMEOUT):
                return Sharing(link, await _prepare(sender.api, int(user), text, play))
        except (TelegramError, TimeoutError) as error:
            log.warning("Telegram did not prepare a share: %s", str(error) or "no answer in time")
            return Sharing(link)

    async def send(self, user: str, reply: Reply) -> None:
        if not (sender := self._login.sender):
            raise TryLater("not logged in")
        await sender.post(Address(user, private=True), reply)

    def outlet(self, user: str) -> Outlet | None:
        if not (self._login.sender and self._login.inbox):
            return None
        return self._login.inbox.outlet(Request(PLATFORM, user, event="", sent_at=0))


async def _prepare(api: Bot, user: int, text: str, play: Button) -> str:
    message = InlineQueryResultArticle(
        "share",
        text.strip().partition("\n")[0],
        InputTextMessageContent(text),  # with no parse mode, so nothing in it is markup
        keyboard([[play]], api.bot, private=False),
    )
    prepared = await api.save_prepared_inline_message(
        user, message, allow_user_chats=True, allow_group_chats=True, allow_channel_chats=True
    )
    return prepared.id
