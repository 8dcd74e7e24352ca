"""When a reply goes out: in order, inside its chat's limits, and of a board only the newest."""

import asyncio
from collections import Counter
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field, replace

from telegram import Message
from telegram.error import BadRequest, NetworkError, RetryAfter

from adapters.lanes import Lanes
from adapters.telegram.requests import Origin
from adapters.telegram.sending import Sender
from adapters.telegram.shown import Shown, look_of, still_to_show
from bot.chat import Place, Reply

MOST_REPLIES_WAITING = 50  # in one chat; beyond that the oldest are dropped
MOST_TRIES = 10
PAUSES = (0.5, 1, 2, 4, 8, 15, 30)  # seconds after each failure of the network


@dataclass(eq=False)
class Outgoing:
    origin: Origin
    reply: Reply
    on_delay: Callable[[], object]
    made_at: float
    delayed: bool = False
    sent: bool = False
    superseded: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def editing(self) -> Message | None:
        return self.origin.pressed if self.reply.place is Place.EDIT else None

    def delay(self) -> None:
        self.delayed = True
        self.on_delay()


class Outbox:
    def __init__(self, sender: Sender) -> None:
        self._sender = sender
        self._limits = sender.limits
        self._timer = sender.timer
        self._lanes = Lanes()
        self._waiting: Counter[int] = Counter()
        self._newest_edit: dict[Hashable, Outgoing] = {}
        self._shown = Shown()

    async def show(
        self, origin: Origin, reply: Reply, user: str, on_delay: Callable[[], object]
    ) -> None:
        """Return once it is sent or superseded. `on_delay` is called whenever it must wait."""
        outgoing = Outgoing(origin, reply, on_delay, self._timer.now())
        self._waiting[origin.chat] += 1
        try:
            if message := outgoing.editing:
                await self._edit((origin.chat, message.id), outgoing)
            else:
                await self._send((origin.chat, user), outgoing)
        finally:
            self._waiting[origin.chat] -= 1
            if not self._waiting[origin.chat]:
                del self._waiting[origin.chat]

    async def _send(self, lane: Hashable, outgoing: Outgoing) -> None:
        if self._lanes.length(lane):
            outgoing.delay()
        with self._lanes.join(lane) as turn:
            await turn.wait()
            await self._keep_trying(outgoing)

    async def _edit(self, lane: Hashable, outgoing: Outgoing) -> None:
        if older := self._newest_edit.get(lane):
            older.superseded.set()
            outgoing.delay()
        self._newest_edit[lane] = outgoing
        try:
            with self._lanes.join(lane) as turn:
                await turn.wait()
                if older and not older.sent:
                    outgoing.reply = _merged(older.reply, outgoing.reply)
                await self._keep_trying(outgoing)
        finally:
            if not outgoing.superseded.is_set():
                del self._newest_edit[lane]

    async def _keep_trying(self, outgoing: Outgoing) -> None:
        """Wait as often as Telegram asks, within reason, and once for each of the pauses."""
        pauses = list(PAUSES)
        for tries_left in reversed(range(MOST_TRIES)):
            try:
                return await self._try(outgoing)
            except RetryAfter:  # the chat is held, so the next try waits
                if not tries_left:
                    raise
            except NetworkError as error:
                if isinstance(error, BadRequest) or not (pauses and tries_left):
                    raise
                if not outgoing.editing:  # each further upload could arrive as another copy
                    outgoing.reply = outgoing.reply.as_text()
                outgoing.delay()
                await self._timer.sleep(pauses.pop(0), outgoing.superseded)
        return None

    async def _try(self, outgoing: Outgoing) -> None:
        while reply := self._still_wanted(outgoing):
            if not (wait := self._wait(outgoing, reply)):
                return await self._transmit(outgoing, reply)
            outgoing.delay()
            await self._timer.sleep(wait, outgoing.superseded)
        return None

    def _still_wanted(self, outgoing: Outgoing) -> Reply | None:
        if outgoing.superseded.is_set():
            return None
        if message := outgoing.editing:
            return still_to_show(outgoing.reply, self._shown.recall(message), message)
        crowded = self._waiting[outgoing.origin.chat] > MOST_REPLIES_WAITING
        return None if crowded else outgoing.reply

    def _wait(self, outgoing: Outgoing, reply: Reply) -> float:
        chat = outgoing.origin.chat
        if outgoing.editing and reply.row_only:
            return self._limits.row_wait(chat, outgoing.made_at if outgoing.delayed else None)
        return self._limits.reply_wait(chat)

    async def _transmit(self, outgoing: Outgoing, reply: Reply) -> None:
        look = None
        if message := outgoing.editing:
            look = look_of(reply, self._shown.recall(message))
            self._shown.forget(message)  # an edit that seems to fail may yet have been made
        edited = await self._sender.show(outgoing.origin, reply)
        outgoing.sent = True
        if edited and look:
            self._shown.remember(edited, look)


def _merged(unsent: Reply, newer: Reply) -> Reply:
    """The newer reply, with the picture and the urgency of one that was never shown."""
    picture = newer.picture
    if picture and picture.unchanged and unsent.picture and not unsent.picture.unchanged:
        picture = picture._replace(unchanged=False, png=unsent.picture.png)
    return replace(newer, picture=picture, row_only=newer.row_only and unsent.row_only)
