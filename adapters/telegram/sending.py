"""Showing a reply on Telegram, through its hiccups."""

import asyncio
import logging
import warnings
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from datetime import timedelta
from functools import partial
from typing import Any

from telegram import (
    Bot,
    InputMediaPhoto,
    Message,
)
from telegram.constants import MessageLimit, ParseMode
from telegram.error import BadRequest, Forbidden, NetworkError, RetryAfter, TelegramError

from adapters.pacing import Pace, Windows
from adapters.telegram.messages import html, keyboard
from adapters.telegram.requests import Origin
from bot.chat import Place, Reply, TryLater
from bot.spans import plain

log = logging.getLogger(__name__)

MESSAGES_A_SECOND = 30
GROUP_MESSAGES_A_MINUTE = 20
LONGEST_WAIT = 5
_FILE = "cluepeg.png"
_MOST_TRIES = 10
_PAUSES = (0.5, 1, 2, 4, 8, 15, 30)


def seconds_asked(error: RetryAfter) -> float:
    with warnings.catch_warnings(action="ignore"):  # the library warns that this type will change
        wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait


class Sender:
    def __init__(self, api: Bot) -> None:
        self.api = api
        self._pace = Pace(MESSAGES_A_SECOND)
        self._chats = Windows(1, 1)
        self._groups = Windows(GROUP_MESSAGES_A_MINUTE, 60)

    async def show(self, origin: Origin, reply: Reply) -> None:
        if reply.picture and not _fits(origin, reply):
            reply = reply.as_text()
        if reply.picture:
            try:
                await _patiently(partial(self._place, origin, reply), _PAUSES[:1])
            except (Forbidden, RetryAfter):
                raise
            except TelegramError as error:
                log.warning("Telegram did not take a picture: %s", error)
            else:
                return
        await _patiently(partial(self._place, origin, reply.as_text()), _PAUSES)

    async def post(self, origin: Origin, reply: Reply) -> None:
        """One try at a message that nobody is waiting for, in the room that replies leave."""
        while wait := self._busy_for(origin):
            if wait > LONGEST_WAIT:
                raise TryLater("the group has had its messages for this minute", wait)
            await asyncio.sleep(wait)
        self._chats.take(origin.chat)  # hold the place while waiting for the overall pace
        try:
            async with self._pace.post():
                self._count(origin)
                await self._send(origin, reply)
        except BadRequest:
            if not reply.picture:
                raise
            await self.post(origin, reply.as_text())

    async def _place(self, origin: Origin, reply: Reply) -> None:
        pressed = origin.pressed if reply.place is Place.EDIT else None
        # A photo cannot be edited back into text, so a new message takes its place.
        replaced = pressed if pressed and pressed.photo and not reply.picture else None
        if pressed and not replaced:
            try:
                async with self._room(origin):
                    return await self._edit(origin, pressed, reply)
            except BadRequest as error:
                if "not modified" in error.message:
                    return None
                if reply.picture:
                    raise
                log.debug("Sending anew what could not be edited: %s", error)
        async with self._room(origin):
            await self._send(origin, reply)
        if replaced:
            with suppress(TelegramError):
                await self.api.delete_message(origin.chat, replaced.message_id)
        return None

    async def _send(self, origin: Origin, reply: Reply) -> None:
        text, rest = html(reply.text, self.api.username), self._dressing(origin, reply)
        rest["message_thread_id"] = origin.topic
        if reply.picture:
            await self.api.send_photo(origin.chat, reply.picture.png, text, filename=_FILE, **rest)
        elif document := reply.document:
            await self.api.send_document(
                origin.chat, document.content, text, filename=document.name, **rest
            )
        else:
            await self.api.send_message(origin.chat, text, **rest)

    async def _edit(self, origin: Origin, message: Message, reply: Reply) -> None:
        text, rest = html(reply.text, self.api.username), self._dressing(origin, reply)
        rest |= {"chat_id": origin.chat, "message_id": message.message_id}
        if not reply.picture:
            await self.api.edit_message_text(text, **rest)
        elif reply.picture.unchanged:
            await self.api.edit_message_caption(caption=text, **rest)
        else:
            photo = InputMediaPhoto(reply.picture.png, text, rest.pop("parse_mode"), filename=_FILE)
            await self.api.edit_message_media(photo, **rest)

    def _dressing(self, origin: Origin, reply: Reply) -> dict[str, Any]:
        markup = keyboard(reply.buttons, self.api.username, origin.private)
        return {"parse_mode": ParseMode.HTML, "reply_markup": markup}

    @asynccontextmanager
    async def _room(self, origin: Origin) -> AsyncIterator[None]:
        """A private chat may burst past one a second, but a group's limit is strict."""
        while wait := self._groups.wait(origin.chat):
            await asyncio.sleep(wait)
        async with self._pace.reply():
            self._count(origin)
            yield

    def _busy_for(self, origin: Origin) -> float:
        return max(self._chats.wait(origin.chat), self._groups.wait(origin.chat))

    def _count(self, origin: Origin) -> None:
        self._chats.take(origin.chat)
        if not origin.private:
            self._groups.take(origin.chat)


def _fits(origin: Origin, reply: Reply) -> bool:
    """Whether the reply can be shown with its picture."""
    if reply.picture and reply.picture.unchanged and not (origin.pressed and origin.pressed.photo):
        return False
    return len(plain(reply.text).encode("utf-16-le")) // 2 <= MessageLimit.CAPTION_LENGTH


async def _patiently(call: Callable[[], Awaitable[None]], pauses: Sequence[float]) -> None:
    """Wait as often as Telegram asks, within reason, and after a failure once for each pause."""
    left = list(pauses)
    for _ in range(_MOST_TRIES):
        try:
            return await call()
        except RetryAfter as error:
            await asyncio.sleep(seconds_asked(error))
        except NetworkError as error:
            if isinstance(error, BadRequest) or not left:  # trying a BadRequest again cannot help
                raise
            await asyncio.sleep(left.pop(0))
    return await call()
