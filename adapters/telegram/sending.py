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

from adapters.telegram.messages import html, keyboard
from adapters.telegram.requests import Origin
from bot.chat import Place, Reply, plain

log = logging.getLogger(__name__)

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


async def show(api: Bot, origin: Origin, reply: Reply) -> None:
    if reply.place is Place.EDIT and origin.pressed:
        try:
            await _patiently(partial(_edit, api, origin, origin.pressed, reply))
        except BadRequest as error:
            if "not modified" in error.message:
                return
            log.debug("Sending anew what could not be edited: %s", error)
        else:
            return
    await _patiently(partial(send, api, origin, reply))


async def send(api: Bot, origin: Origin, reply: Reply) -> None:
    await api.send_message(
        origin.chat,
        html(reply.text),
        ParseMode.HTML,
        reply_markup=keyboard(reply.buttons, api.username, origin.private),
        message_thread_id=origin.topic,
    )


async def _edit(api: Bot, origin: Origin, message: Message, reply: Reply) -> None:
    await api.edit_message_text(
        html(reply.text),
        origin.chat,
        message.message_id,
        parse_mode=ParseMode.HTML,
        reply_markup=keyboard(reply.buttons, api.username, origin.private),
    )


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
