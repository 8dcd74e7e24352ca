"""When a reply goes out: in order, inside its chat's limits, and of a board only the newest."""

import asyncio
import itertools
import logging
from collections import Counter
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field, replace
from functools import partial
from weakref import WeakValueDictionary

from telegram import Bot
from telegram.error import BadRequest, NetworkError, RetryAfter, TelegramError

from adapters.lanes import InFlight, Lanes
from adapters.telegram.boards import LiveBoards, Looks, look_of, still_to_show
from adapters.telegram.group import may_write
from adapters.telegram.messages import Posted
from adapters.telegram.requests import Origin
from adapters.telegram.sending import MessageDeleted, Sender, Unanswered
from bot.chat import LiveMessages, Placement, Reply, Request, Room
from bot.posting import MOST_COPIES, Address

log = logging.getLogger(__name__)

MOST_REPLIES_WAITING = 50  # in one chat; beyond that the oldest are dropped
MOST_TRIES = 10
PAUSES = (0.5, 1, 2, 4, 8, 15, 30)  # seconds after each failure of the network


@dataclass(eq=False)
class Outgoing:
    origin: Origin
    reply: Reply
    on_delay: Callable[[], object]
    made_at: float
    order: int  # a later reply shows a later state of its game
    refresh: bool = False  # nobody pressed the message
    delayed: bool = False
    sent: bool = False
    superseded: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def editing(self) -> Posted | None:
        return self.origin.pressed if self.reply.place is Placement.EDIT else None

    def delay(self) -> None:
        self.delayed = True
        self.on_delay()


@dataclass
class LastRefresh:
    """Kept while a new board is on its way, since a refresh cannot find that one yet."""

    reply: Reply | None = None
    order: int = 0


class Outbox:
    def __init__(self, sender: Sender, stored: LiveMessages, in_flight: InFlight) -> None:
        self._sender = sender
        self._in_flight = in_flight
        self._live = LiveBoards(sender, stored, in_flight)
        self._order = itertools.count(1)
        self._last_refresh: WeakValueDictionary[str, LastRefresh] = WeakValueDictionary()
        self._limits = sender.limits
        self._timer = sender.timer
        self._lanes = Lanes()
        self._waiting: Counter[int] = Counter()
        self._newest_edit: dict[Hashable, Outgoing] = {}
        self._looks = Looks()

    async def show(
        self, origin: Origin, reply: Reply, user: str, on_delay: Callable[[], object]
    ) -> None:
        """Return once it is sent or superseded. `on_delay` is called whenever it must wait."""
        order = next(self._order)
        last = self._last_refresh.setdefault(reply.live, LastRefresh())
        outgoing = Outgoing(origin, reply, on_delay, self._timer.now(), order)
        await self._deliver(outgoing, user)
        if not (origin.private or outgoing.editing):
            self._catch_up(last, order)

    async def post(self, room: Room, reply: Reply) -> None:
        order = next(self._order)
        last = self._last_refresh.setdefault(reply.live, LastRefresh())
        self._live.note(await self._sender.post(Address(*room), reply), reply, order)
        self._catch_up(last, order)

    def refresh(self, reply: Reply) -> None:
        """Bring a shared game's boards up to date in every group, in the background."""
        reply, order = replace(reply, place=Placement.EDIT), next(self._order)
        if last := self._last_refresh.get(reply.live):
            last.reply, last.order = reply, order
        self._in_flight.start(self._refresh_all(reply, order))

    def _catch_up(self, last: LastRefresh, order: int) -> None:
        """Repeat a refresh that was asked for while a new board was on its way."""
        if last.reply and last.order > order:
            self._in_flight.start(self._refresh_all(last.reply, last.order))

    async def _refresh_all(self, reply: Reply, order: int) -> None:
        for message in await self._live.public(reply.live):
            self._in_flight.start(self._refresh(message, reply, order))

    async def _refresh(self, message: Posted, reply: Reply, order: int) -> None:
        origin = Origin(message.chat, message.topic, message)
        outgoing = Outgoing(origin, reply, lambda: None, self._timer.now(), order, refresh=True)
        try:
            await self._deliver(outgoing)
        except TelegramError as error:
            log.warning("A shared board was not brought up to date: %s", error)
        if reply.final:
            self._live.forget(message, reply.live)

    async def _deliver(self, outgoing: Outgoing, user: str = "") -> None:
        chat = outgoing.origin.chat
        self._waiting[chat] += 1
        try:
            if message := outgoing.editing:
                await self._edit(message.key, outgoing)
                await self._pass_to_successor(message, outgoing)
            else:
                await self._send((chat, user), outgoing)
        finally:
            self._waiting[chat] -= 1
            if not self._waiting[chat]:
                del self._waiting[chat]

    async def _pass_to_successor(self, message: Posted, outgoing: Outgoing) -> None:
        """What a retired board was to show goes to its successor, if that shows something older."""
        if outgoing.sent or outgoing.superseded.is_set() or not self._is_retired(outgoing):
            return
        board = self._live.newest(message, outgoing.reply.live)
        if board and board.order < outgoing.order:
            origin = outgoing.origin._replace(pressed=board.message)
            await self._edit(board.message.key, replace(outgoing, origin=origin))

    def _is_retired(self, outgoing: Outgoing) -> bool:
        message = outgoing.editing
        return message is not None and self._live.is_retired(message, outgoing.reply.live)

    def _is_overtaken(self, message: Posted, outgoing: Outgoing) -> bool:
        board = self._live.newest(message, outgoing.reply.live)
        return board is not None and board.order > outgoing.order

    def _may_resend(self, outgoing: Outgoing, deleted: bool) -> bool:
        """A shared board that an admin has deleted stays away until someone asks for it."""
        return not (self._is_retired(outgoing) or (deleted and outgoing.refresh))

    async def _send(self, lane: Hashable, outgoing: Outgoing) -> None:
        if self._lanes.length(lane):
            outgoing.delay()
        with self._lanes.join(lane) as turn:
            await turn.wait()
            await self._keep_trying(outgoing)

    async def _edit(self, lane: Hashable, outgoing: Outgoing) -> None:
        if older := self._newest_edit.get(lane):
            if older.order > outgoing.order:
                return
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
        pauses, copies = list(PAUSES), 0
        for tries_left in reversed(range(MOST_TRIES)):
            try:
                if copies:  # so that an outage does not use up the last try
                    await self._sender.api.get_me()
                return await self._try(outgoing)
            except RetryAfter:  # the chat is held, so the next try waits
                if not tries_left:
                    raise
            except BadRequest:
                raise
            except (NetworkError, Unanswered) as error:
                copies += isinstance(error, Unanswered)
                if copies >= MOST_COPIES or not (pauses and tries_left):
                    raise
                if not outgoing.editing:  # words are likelier to get through than an upload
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
        if outgoing.superseded.is_set() or self._is_retired(outgoing):
            return None
        if message := outgoing.editing:
            if outgoing.refresh and self._is_overtaken(message, outgoing):
                return None
            return still_to_show(outgoing.reply, self._looks.recall(message), message)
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
            look = look_of(reply, self._looks.recall(message))
            self._looks.forget(message)  # an edit that seems to fail may yet have been made
        try:
            shown, exact = await self._sender.show(
                outgoing.origin, reply, partial(self._may_resend, outgoing)
            )
        except MessageDeleted:
            if message:
                self._live.forget(message, reply.live)
            return
        if exact and look:
            self._looks.remember(shown, look)
        self._note(shown, outgoing)

    def _note(self, shown: Posted, outgoing: Outgoing) -> None:
        reply = outgoing.reply
        if self._live.is_retired(shown, reply.live):  # meanwhile, so its keypad may be back
            self._live.retire(shown, reply.live)
            return
        outgoing.sent = True
        self._live.note(shown, reply, outgoing.order, edited=outgoing.editing is not None)


def _merged(unsent: Reply, newer: Reply) -> Reply:
    """The newer reply, with the picture and the urgency of one that was never shown."""
    picture = newer.picture
    if picture and picture.unchanged and unsent.picture and not unsent.picture.unchanged:
        picture = picture._replace(unchanged=False, png=unsent.picture.png)
    return replace(newer, picture=picture, row_only=newer.row_only and unsent.row_only)


@dataclass(frozen=True, slots=True)
class TelegramOutlet:
    """How a handler reaches a group on the sender's behalf, from wherever they are."""

    api: Bot
    outbox: Outbox
    request: Request

    async def may_write(self, room: Room) -> bool:
        request = self.request
        if room == request.room and not (request.button or request.edited or request.news):
            return True  # they just have
        return bool(request.user) and await may_write(self.api, int(room.chat), int(request.user))

    async def post(self, room: Room, reply: Reply) -> None:
        await self.outbox.post(room, reply)

    def refresh(self, reply: Reply) -> None:
        self.outbox.refresh(reply)
