"""One update's way through the bot: different players side by side, each player in order."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from telegram import Update
from telegram.error import BadRequest, Forbidden, TelegramError

from adapters.lanes import InFlight, Lanes
from adapters.telegram.answers import answer_callback, answer_inline
from adapters.telegram.requests import Origin, read_update
from adapters.telegram.sending import Sender
from bot.chat import Place, Reply, Request, Responder

log = logging.getLogger(__name__)

ANSWER_WITHIN = 2  # seconds before a spinning button is answered, reply or no reply
REPLY_GRACE = 1  # seconds that confirmation waits for the reply, so a crash rarely loses it
LONGEST_PAUSE = 5
PRESS_LIFE = 150  # seconds that Telegram keeps a press, which carries no time of its own
MOST_IN_FLIGHT = 2000
MOST_REPLIES_WAITING = 50  # in one chat; beyond that the oldest are dropped


class Inbox:
    def __init__(self, sender: Sender, bot: Responder, clock: Callable[[], float]) -> None:
        self._api = sender.api
        self._sender = sender
        self._bot = bot
        self._clock = clock
        self._moves = Lanes()
        self._replies = Lanes()
        self._newest_edit: dict[tuple[int, int], Reply] = {}
        self.in_flight = InFlight()

    @property
    def full(self) -> bool:
        """Then updates should wait at Telegram, not in our memory."""
        return len(self.in_flight) >= MOST_IN_FLIGHT

    def take(self, update: dict[str, Any], backlog: bool = False) -> asyncio.Event:
        """Start on an update. Once the event is set, Telegram may forget it."""
        settled = asyncio.Event()
        self.in_flight.start(self._process(update, backlog, settled))
        return settled

    async def _process(self, update: dict[str, Any], backlog: bool, settled: asyncio.Event) -> None:
        try:
            if heard := read_update(self._api, Update.de_json(update, self._api), self._clock()):
                request, origin = heard
                overdue = PRESS_LIFE if backlog and request.button else 0
                await self._serve(replace(request, overdue=overdue), origin, settled)
        except TelegramError as error:
            log.warning("A reply did not reach Telegram: %s", error)
        except Exception:
            log.exception("Skipping a Telegram update that cannot be handled")
        settled.set()  # not when cancelled: the move may be unsaved

    async def _serve(self, request: Request, origin: Origin, settled: asyncio.Event) -> None:
        committing = asyncio.ensure_future(self._commit(request, origin))
        try:
            await asyncio.wait([committing], timeout=ANSWER_WITHIN)
            if origin.callback and not committing.done():
                await answer_callback(self._api, origin.callback)
                origin = origin._replace(callback=None)
            reply = await committing
        finally:
            committing.cancel()
        # A reply that must queue would hold up the confirmation of everyone's updates.
        grace = 0 if self._replies.length(origin.chat) else REPLY_GRACE
        timer = asyncio.get_running_loop().call_later(grace, settled.set)
        try:
            await self._deliver(origin, reply)
        except (BadRequest, Forbidden):
            if origin.private or not request.user or not reply.vital:
                raise
            # The bot may not write in the group, which is just what its admin needs to hear.
            await self._deliver(Origin(int(request.user)), Reply(reply.text))
        timer.cancel()

    async def _commit(self, request: Request, origin: Origin) -> Reply:
        with self._moves.join(request.user or origin.chat) as turn:
            await turn.wait()
            reply = await self._bot.handle(request)
            if reply.retry and not request.news:
                self.in_flight.start(self._tell_of_delay(origin, reply))
            pause = 0.25
            while reply.retry:
                await asyncio.sleep(pause := min(pause * 2, LONGEST_PAUSE))
                reply = await self._bot.handle(request)
            return reply

    async def _tell_of_delay(self, origin: Origin, reply: Reply) -> None:
        try:
            await self._deliver(origin._replace(callback=None), reply)
        except TelegramError as error:
            log.warning("A reply did not reach Telegram: %s", error)

    async def _deliver(self, origin: Origin, reply: Reply) -> None:
        if origin.inline:
            await answer_inline(self._api, origin.inline, reply.offers)
        elif origin.callback and reply.place is Place.NOTICE:
            if await answer_callback(self._api, origin.callback, reply.text):
                return
        elif origin.callback:
            self.in_flight.start(answer_callback(self._api, origin.callback))
        too_late_to_whisper = reply.place is Place.NOTICE and not origin.private
        if reply.text and not (origin.inline or too_late_to_whisper):
            await self._show_in_turn(origin, reply)

    async def _show_in_turn(self, origin: Origin, reply: Reply) -> None:
        """Of quick taps on one board only the newest is drawn: Telegram rations edits."""
        editing = origin.pressed if reply.place is Place.EDIT else None
        board = (origin.chat, editing.message_id) if editing else None
        if board:
            self._newest_edit[board] = reply
        with self._replies.join(origin.chat) as turn:
            await turn.wait()
            if board:
                if self._newest_edit.get(board) is not reply:
                    return
                del self._newest_edit[board]
            if self._replies.length(origin.chat) <= MOST_REPLIES_WAITING:
                await self._sender.show(origin, reply)
