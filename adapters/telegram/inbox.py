"""One update's way through the bot: different players side by side, each player in order."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from telegram import Bot, InlineQueryResultArticle, InputTextMessageContent, Update
from telegram.constants import CallbackQueryLimit, ParseMode
from telegram.error import BadRequest, ChatMigrated, Forbidden, TelegramError

from adapters.lanes import InFlight, Lanes
from adapters.telegram.messages import html, keyboard
from adapters.telegram.outbox import Outbox, TelegramOutlet
from adapters.telegram.requests import NOWHERE, Origin, read_update
from adapters.telegram.sending import Sender
from bot.chat import Placement, Reply, Request, Responder
from bot.spans import without_markup

log = logging.getLogger(__name__)

ANSWER_TIMEOUT = 2  # seconds before a spinning button is answered, reply or no reply
REPLY_GRACE = 0.5  # seconds that confirmation waits for the reply, so a crash rarely loses it
LONGEST_PAUSE = 5
PRESS_TTL = 150  # seconds that Telegram keeps a press, which carries no time of its own
MOST_IN_FLIGHT = 2000
_READ_AT_A_GLANCE = 60  # characters; a longer toast stays until it is dismissed


class Spinner:
    """The spinner on a pressed button. Only the first answer to the press is sent."""

    def __init__(self, api: Bot, callback: str | None, in_flight: InFlight) -> None:
        self._api = api
        self._callback = callback
        self._in_flight = in_flight

    def stop(self, glance: str = "") -> None:
        """Answer in the background. A glance needs no dismissing: the player is still tapping."""
        callback, self._callback = self._callback, None
        if callback:
            self._in_flight.start(self._answer(callback, glance, may_alert=False))

    async def notify(self, text: str) -> bool:
        """Answer with a toast, and return whether it was shown."""
        callback, self._callback = self._callback, None
        return callback is not None and await self._answer(callback, text, may_alert=True)

    async def _answer(self, callback: str, text: str, may_alert: bool) -> bool:
        toast = without_markup(text)[: CallbackQueryLimit.ANSWER_CALLBACK_QUERY_TEXT_LENGTH]
        alert = may_alert and len(toast) > _READ_AT_A_GLANCE
        try:
            await self._api.answer_callback_query(callback, toast or None, show_alert=alert)
        except TelegramError as error:  # a late answer is refused, which must not stop the move
            log.debug("A button press was not answered: %s", error)
            return False
        return True


class Inbox:
    def __init__(self, sender: Sender, bot: Responder, clock: Callable[[], float]) -> None:
        self._api = sender.api
        self._bot = bot
        self._clock = clock
        self._moves = Lanes()
        self._mode_reset = False
        self.in_flight = InFlight()
        self._outbox = Outbox(sender, bot.live_messages, self.in_flight)

    @property
    def full(self) -> bool:
        """Then updates should wait at Telegram, not in our memory."""
        return len(self.in_flight) >= MOST_IN_FLIGHT

    def take(self, update: dict[str, Any], backlog: bool = False) -> asyncio.Event:
        """Start on an update. Once the event is set, Telegram may forget it."""
        settled = asyncio.Event()
        self.in_flight.start(self._process(update, backlog, settled))
        return settled

    def refresh(self, reply: Reply) -> None:
        self._outbox.refresh(reply)

    def outlet(self, request: Request) -> TelegramOutlet:
        return TelegramOutlet(self._api, self._outbox, request)

    async def _process(self, update: dict[str, Any], backlog: bool, settled: asyncio.Event) -> None:
        try:
            if heard := read_update(self._api, Update.de_json(update, self._api), self._clock()):
                request, origin = heard
                if origin.chat == NOWHERE and not self._mode_reset:
                    self.in_flight.start(self._reset_callback_mode())
                overdue = PRESS_TTL if backlog and request.button else 0
                outlet = self.outlet(request)
                await self._serve(replace(request, overdue=overdue, outlet=outlet), origin, settled)
        except TelegramError as error:
            log.warning("A reply did not reach Telegram: %s", error)
        except Exception:
            log.exception("Skipping a Telegram update that cannot be handled")
        settled.set()  # not when cancelled: the move may be unsaved

    async def _reset_callback_mode(self) -> None:
        """A token's last owner may have had presses sent without their message. getMe won't say."""
        self._mode_reset = True
        log.warning("A press came without its message, so callback_query_mode is set to default")
        try:
            await self._api.do_api_request("setMySettings", {"callback_query_mode": "default"})
        except TelegramError as error:
            self._mode_reset = False
            log.warning("Telegram did not change callback_query_mode: %s", error)

    async def _serve(self, request: Request, origin: Origin, settled: asyncio.Event) -> None:
        spinner = Spinner(self._api, origin.callback, self.in_flight)
        committing = asyncio.ensure_future(self._commit(request, origin))
        try:
            await asyncio.wait([committing], timeout=ANSWER_TIMEOUT)
            if not committing.done():
                spinner.stop()
            reply = await committing
        finally:
            committing.cancel()
        # The player's next tap comes only after this, and redraws a board that a crash left behind.
        if reply.row_only or (origin.pressed and reply.glance):
            settled.set()
        await self._answer(request, origin, reply, spinner, settled)

    async def _answer(
        self,
        request: Request,
        origin: Origin,
        reply: Reply,
        spinner: Spinner,
        settled: asyncio.Event,
    ) -> None:
        def on_delay() -> None:
            settled.set()  # or it would hold up the confirmation of everyone's updates
            spinner.stop(reply.glance)

        grace = asyncio.get_running_loop().call_later(REPLY_GRACE, on_delay)
        try:
            if origin.inline:
                await _answer_inline(self._api, origin.inline, reply.offers)
            elif not (reply.place is Placement.NOTICE and await spinner.notify(reply.text)):
                if not reply.glance:  # a board's tap waits to learn whether it needs a toast
                    spinner.stop()
                await self._show(request, origin, reply, on_delay)
                spinner.stop()
        except TelegramError:
            spinner.stop(reply.glance)
            raise
        finally:
            grace.cancel()

    async def _commit(self, request: Request, origin: Origin) -> Reply:
        with self._moves.join(request.user or origin.chat) as turn:
            await turn.wait()
            reply = await self._bot.handle(request)
            if reply.retry and not request.news:
                self.in_flight.start(self._tell_of_delay(request, origin, reply))
            pause = 0.25
            while reply.retry:
                await asyncio.sleep(pause := min(pause * 2, LONGEST_PAUSE))
                reply = await self._bot.handle(request)
            return reply

    async def _tell_of_delay(self, request: Request, origin: Origin, reply: Reply) -> None:
        no_press = Spinner(self._api, None, self.in_flight)
        try:
            await self._answer(request, origin, reply, no_press, asyncio.Event())
        except TelegramError as error:
            log.warning("A reply did not reach Telegram: %s", error)

    async def _show(
        self, request: Request, origin: Origin, reply: Reply, on_delay: Callable[[], None]
    ) -> None:
        too_late_to_whisper = reply.place is Placement.NOTICE and not origin.private
        if too_late_to_whisper or not reply.text:
            return
        if reply.discreet and request.user and not origin.private:
            with suppress(BadRequest, Forbidden):  # they may have blocked the bot
                await self._outbox.show(Origin(int(request.user)), reply, request.user, on_delay)
                return
        try:
            await self._outbox.show(origin, reply, request.user, on_delay)
        except ChatMigrated as moved:  # as when the bot is added and made an admin at once
            await self._outbox.show(Origin(moved.new_chat_id), reply, request.user, on_delay)
        except (BadRequest, Forbidden):
            if origin.private or not request.user or not reply.vital:
                raise
            # The bot may not write in the group, which is just what its admin needs to hear.
            private = Origin(int(request.user))
            words = Reply(reply.text, language=reply.language)
            await self._outbox.show(private, words, request.user, on_delay)


async def _answer_inline(api: Bot, query: str, offers: Sequence[tuple[str, Reply]]) -> None:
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
