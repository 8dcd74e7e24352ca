"""Answers to a button press and to an inline query, which are not messages."""

import logging
from collections.abc import Sequence

from telegram import Bot, InlineQueryResultArticle, InputTextMessageContent
from telegram.constants import CallbackQueryLimit, ParseMode
from telegram.error import TelegramError

from adapters.lanes import InFlight
from adapters.telegram.messages import html, keyboard
from bot.chat import Reply
from bot.spans import without_markup

log = logging.getLogger(__name__)

_READ_AT_A_GLANCE = 60  # characters; a longer toast stays until it is dismissed


async def answer_callback(api: Bot, callback: str, text: str = "", passing: bool = False) -> bool:
    """Stop the button's spinner. A late answer is refused, which must not stop the move."""
    try:
        toast = without_markup(text)[: CallbackQueryLimit.ANSWER_CALLBACK_QUERY_TEXT_LENGTH]
        await api.answer_callback_query(
            callback, toast or None, show_alert=not passing and len(toast) > _READ_AT_A_GLANCE
        )
    except TelegramError as error:
        log.debug("A button press was not answered: %s", error)
        return False
    return True


class Spinner:
    """A pressed button, which takes one answer."""

    def __init__(self, api: Bot, callback: str | None, in_flight: InFlight) -> None:
        self._api = api
        self._callback = callback
        self._in_flight = in_flight

    def stop(self, glance: str = "") -> None:
        """A glance never needs dismissing, since the player is still tapping."""
        if callback := self._take():
            self._in_flight.start(answer_callback(self._api, callback, glance, passing=True))

    async def notify(self, text: str) -> bool:
        """Whether the text was shown."""
        callback = self._take()
        return callback is not None and await answer_callback(self._api, callback, text)

    def _take(self) -> str | None:
        callback, self._callback = self._callback, None
        return callback


async def answer_inline(api: Bot, query: str, offers: Sequence[tuple[str, Reply]]) -> None:
    texts = [(title, reply.as_text()) for title, reply in offers]  # an offer takes no upload
    results = [
        InlineQueryResultArticle(
            str(number),
            title,
            InputTextMessageContent(html(reply, api.username), ParseMode.HTML),
            keyboard(reply.buttons, api.bot, private=False),
            description=without_markup(reply.text).partition("\n")[0],
        )
        for number, (title, reply) in enumerate(texts)
    ]
    # Left to itself, Telegram would show one player's results to the next who asks.
    await api.answer_inline_query(query, results, cache_time=0, is_personal=True)
