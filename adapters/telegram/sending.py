"""Showing a reply on Telegram, through its hiccups."""

import asyncio
import logging
import warnings
from collections.abc import Awaitable, Callable
from datetime import timedelta
from functools import partial

from telegram import Bot, Message
from telegram.constants import CallbackQueryLimit, ParseMode
from telegram.error import BadRequest, NetworkError, RetryAfter, TelegramError

from adapters.pacing import Pace, Windows
from adapters.telegram.messages import html, keyboard
from adapters.telegram.requests import Origin
from bot.chat import Place, Reply, TryLater, plain

log = logging.getLogger(__name__)

MESSAGES_A_SECOND = 30
GROUP_MESSAGES_A_MINUTE = 20
LONGEST_WAIT = 5
_PAUSES = (0.5, 1, 2, 4, 8, 15, 30)


def seconds_asked(error: RetryAfter) -> float:
    with warnings.catch_warnings(action="ignore"):  # the library warns that this type will change
        wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait


async def answer_callback(api: Bot, callback: str, text: str = "") -> bool:
    """Stop the button's spinner. A late answer is refused, which must not stop the move."""
    try:
        toast = plain(text)[: CallbackQueryLimit.ANSWER_CALLBACK_QUERY_TEXT_LENGTH]
        await api.answer_callback_query(callback, toast or None, show_alert=len(toast) > 60)
    except TelegramError as error:
        log.debug("A button press was not answered: %s", error)
        return False
    return True


class Sender:
    def __init__(self, api: Bot) -> None:
        self.api = api
        self._pace = Pace(MESSAGES_A_SECOND)
        self._chats = Windows(1, 1)
        self._groups = Windows(GROUP_MESSAGES_A_MINUTE, 60)

    async def show(self, origin: Origin, reply: Reply) -> None:
        if reply.place is Place.EDIT and origin.pressed:
            try:
                await _patiently(partial(self._edit, origin, origin.pressed, reply))
            except BadRequest as error:
                if "not modified" in error.message:
                    return
                log.debug("Sending anew what could not be edited: %s", error)
            else:
                return
        await _patiently(partial(self._reply, origin, reply))

    async def post(self, origin: Origin, reply: Reply) -> None:
        """One try at a message that nobody is waiting for, in the room that replies leave."""
        while wait := self._busy_for(origin):
            if wait > LONGEST_WAIT:
                raise TryLater("the group has had its messages for this minute", wait)
            await asyncio.sleep(wait)
        self._chats.take(origin.chat)  # hold the place while waiting for the overall pace
        await self._pace.post()
        self._count(origin)
        await self._send(origin, reply)

    async def _reply(self, origin: Origin, reply: Reply) -> None:
        await self._make_room(origin)
        await self._send(origin, reply)

    async def _send(self, origin: Origin, reply: Reply) -> None:
        await self.api.send_message(
            origin.chat,
            html(reply.text),
            ParseMode.HTML,
            reply_markup=keyboard(reply.buttons, self.api.username, origin.private),
            message_thread_id=origin.topic,
        )

    async def _edit(self, origin: Origin, message: Message, reply: Reply) -> None:
        await self._make_room(origin)
        await self.api.edit_message_text(
            html(reply.text),
            origin.chat,
            message.message_id,
            parse_mode=ParseMode.HTML,
            reply_markup=keyboard(reply.buttons, self.api.username, origin.private),
        )

    async def _make_room(self, origin: Origin) -> None:
        """A private chat may burst past one a second, but a group's limit is strict."""
        while wait := self._groups.wait(origin.chat):
            await asyncio.sleep(wait)
        await self._pace.reply()
        self._count(origin)

    def _busy_for(self, origin: Origin) -> float:
        return max(self._chats.wait(origin.chat), self._groups.wait(origin.chat))

    def _count(self, origin: Origin) -> None:
        self._chats.take(origin.chat)
        if not origin.private:
            self._groups.take(origin.chat)


async def _patiently(call: Callable[[], Awaitable[None]]) -> None:
    for pause in _PAUSES:
        try:
            return await call()
        except BadRequest:  # a kind of NetworkError, but trying again cannot help
            raise
        except RetryAfter as error:
            await asyncio.sleep(seconds_asked(error))
        except NetworkError:
            await asyncio.sleep(pause)
    return await call()
