"""What the chats show now: which message is a game's one live board, and how it looks."""

import logging
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from telegram.error import TelegramError

from adapters.lanes import InFlight, Lanes
from adapters.telegram.messages import Posted
from adapters.telegram.requests import PLATFORM
from adapters.telegram.sending import Sender
from bot.bounded import Bounded
from bot.chat import LiveMessages, Reply, fingerprint

log = logging.getLogger(__name__)

MOST_REMEMBERED = 2000  # the database knows of older ones


class Slot(NamedTuple):
    """Where a game has one live board, as it is stored."""

    chat: str
    live: str


class Board(NamedTuple):
    message: Posted
    order: int  # of the reply that it shows
    final: bool

    @property
    def handle(self) -> str:
        """What is stored for it: nothing once its game has ended."""
        return "" if self.final else self.message.handle


class LiveBoards:
    """Memory knows of a new board at once. The database and Telegram follow in the background."""

    def __init__(self, sender: Sender, stored: LiveMessages, in_flight: InFlight) -> None:
        self._sender = sender
        self._stored = stored
        self._in_flight = in_flight
        self._lanes = Lanes()  # a game's reads and writes of the database keep their order
        self._boards: Bounded[Slot, Board] = Bounded(MOST_REMEMBERED)
        self._games: Bounded[tuple[int, int], str] = Bounded(MOST_REMEMBERED)  # by message
        self._retired: Bounded[tuple[int, int], str] = Bounded(MOST_REMEMBERED)

    def newest(self, message: Posted, live: str) -> Board | None:
        """The game's board in this message's chat, if one was shown since the start."""
        return self._boards.get(_slot(message, live))

    def is_retired(self, message: Posted, live: str) -> bool:
        return self._retired.get(message.key) == live

    async def public(self, live: str) -> list[Posted]:
        with self._lanes.join(live) as turn:
            await turn.wait()
            return [Posted.from_handle(h) for h in await self._stored.handles(PLATFORM, live)]

    def note(self, message: Posted, reply: Reply, order: int, edited: bool = False) -> None:
        """Record that the message now shows this reply, and retire the board that it replaces."""
        if (game := self._games.get(message.key)) and game != reply.live:
            self.forget(message, game)
        if not reply.live:
            return
        slot, board = _slot(message, reply.live), Board(message, order, reply.final)
        last = self._boards.get(slot)
        self._boards[slot] = board
        self._games[message.key] = reply.live
        if last and not last.final and last.message.key != message.key:
            self.retire(last.message, reply.live)
        if not last or last.handle != board.handle:
            self._in_flight.start(self._store(board, reply.live, maybe_stored=edited and not last))

    def forget(self, message: Posted, live: str) -> None:
        """The message is no longer that game's board, and is left as it is."""
        board = self.newest(message, live)
        if board and (board.final or board.message.key != message.key):
            return
        slot = _slot(message, live)
        self._boards.pop(slot, None)
        self._games.pop(message.key, None)
        self._in_flight.start(self._swap(slot, ""))

    def retire(self, message: Posted, live: str) -> None:
        self._retired[message.key] = live
        self._in_flight.start(self._remove(message))

    async def _store(self, board: Board, live: str, maybe_stored: bool) -> None:
        message = board.message
        handle = await self._swap(_slot(message, live), board.handle, maybe_stored)
        if not handle:
            return
        last = Posted.from_handle(handle, message.chat if message.private else 0)
        in_use = (self.newest(message, live) or board).message
        if last.key not in (message.key, in_use.key) and not self.is_retired(last, live):
            self.retire(last, live)

    async def _swap(self, slot: Slot, handle: str, maybe_stored: bool = False) -> str:
        with self._lanes.join(slot.live) as turn:
            await turn.wait()
            if maybe_stored and handle in await self._stored.handles(PLATFORM, slot.live):
                return handle
            return await self._stored.swap(PLATFORM, slot.chat, slot.live, handle)

    async def _remove(self, message: Posted) -> None:
        try:
            await self._sender.remove(message)
        except TelegramError as error:
            log.debug("An old board keeps its keypad: %s", error)
            self._retired.pop(message.key, None)


def _slot(message: Posted, live: str) -> Slot:
    chat = str(message.chat)
    if message.private:  # all players' dailies share a name, and a look-up must find only one
        return Slot(chat, f"{live}@{fingerprint(PLATFORM, chat)}")
    return Slot(f"{chat}/{message.topic}" if message.topic else chat, live)


class Look(NamedTuple):
    """Hashes of a message's parts."""

    text: int
    buttons: int
    picture: int | None  # 0 for one that was there before


class Looks:
    """What each message was last edited to show, so that no edit is spent on showing it again."""

    def __init__(self) -> None:
        self._known: Bounded[tuple[int, int], tuple[Look, datetime | None]]
        self._known = Bounded(MOST_REMEMBERED)

    def recall(self, pressed: Posted) -> Look | None:
        """None if it is unknown, or if another process has edited the message since."""
        look, edited = self._known.get(pressed.key, (None, None))
        return None if pressed.changed and edited and pressed.changed > edited else look

    def forget(self, message: Posted) -> None:
        self._known.pop(message.key, None)

    def remember(self, edited: Posted, look: Look) -> None:
        self._known[edited.key] = look, edited.changed


def look_of(reply: Reply, before: Look | None) -> Look:
    picture = hash(reply.picture.png) if reply.picture else None
    if reply.picture and reply.picture.unchanged:
        picture = (before and before.picture) or 0
    return Look(hash(reply.text), hash(tuple(map(tuple, reply.buttons))), picture)


def still_to_show(reply: Reply, before: Look | None, pressed: Posted) -> Reply | None:
    """The reply less what is there already, or None if that is all of it.

    A tap made before a result reached the player brings that result again, with a new row.
    """
    look = look_of(reply, before)
    if look == before:
        return None
    if not before or look.picture != before.picture:
        return reply
    if reply.picture and pressed.photo:
        reply = replace(reply, picture=reply.picture._replace(unchanged=True))
    return replace(reply, row_only=True) if reply.glance and look.text == before.text else reply
