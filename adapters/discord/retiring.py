"""Clearing away the boards that newer ones have replaced, when there is time for it."""

import asyncio
from collections.abc import Callable

import discord

from adapters.discord.failures import reporting
from adapters.discord.sent import Recent, Sent, Token
from adapters.lanes import InFlight
from adapters.pacing import Pace, Timer, Window
from bot.bounded import Bounded
from bot.chat import Reply

BOARDS_A_SECOND = 20
RUSH = 8  # with more answers than this under way, old boards wait
_PAUSE = 0.25
_MOST_WAITING = 2000
_MOST_AT_ONCE = 40


class Retirer:
    def __init__(
        self, client: discord.Client, pace: Pace, answers: InFlight, clock: Callable[[], float]
    ) -> None:
        self._client, self._pace, self._answers, self._clock = client, pace, answers, clock
        self._waiting: Bounded[int, Sent] = Bounded(_MOST_WAITING)
        self._under_way = InFlight()
        self._window = Window(BOARDS_A_SECOND, 1, Timer())
        self._worker: asyncio.Task[None] | None = None

    def add(self, sent: Sent) -> None:
        self._waiting[sent.id] = sent
        if not self._worker or self._worker.done():
            self._worker = asyncio.create_task(self._work())

    def spare(self, message: int) -> None:
        """Take a board off the list, since it is in use again."""
        self._waiting.pop(message, None)

    def stop(self) -> None:
        """A stop does not wait for old boards."""
        self._waiting.clear()
        self._under_way.cancel()

    async def _work(self) -> None:
        while self._waiting:
            busy = len(self._answers) > RUSH or len(self._under_way) >= _MOST_AT_ONCE
            if wait := self._window.wait() or (_PAUSE if busy else 0):
                await asyncio.sleep(wait)
                continue
            self._window.take()
            _, sent = self._waiting.popitem(last=False)
            self._under_way.start(self._retire(sent))

    async def _retire(self, sent: Sent) -> None:
        """Makes the coroutine only once it runs: a stop may cancel this task before then."""
        await reporting(self._take_down(sent), "An old board stays on")

    async def _take_down(self, sent: Sent) -> None:
        if token := sent.live_token(self._clock()):
            await _delete_or_strip(token)
        elif not sent.ephemeral:
            async with self._pace.reply():
                await _delete_or_strip(sent.in_channel(self._client))


async def _delete_or_strip(message: Token | discord.PartialMessage) -> None:
    try:
        await message.delete()
    except discord.NotFound:
        return  # dismissed or deleted already
    except discord.HTTPException:
        await message.edit(view=None)


class PrivateBoards:
    """Keeps one board for each player, channel and game, among messages that only they see."""

    def __init__(self, retirer: Retirer, clock: Callable[[], float]) -> None:
        self._retirer = retirer
        self._boards: Recent[tuple[str, int, str]] = Recent(clock)

    def shown(self, user: str, reply: Reply, sent: Sent) -> None:
        self._boards.forget(sent.id)  # an edit may have turned a board into something else
        if not reply.live:
            return
        key = user, sent.channel, reply.live
        if last := self._boards.pop(key):
            self._retirer.add(last)
        if not reply.final:
            # In a direct message the channel reaches it for good.
            self._boards.put(key, sent if sent.ephemeral else Sent(sent.channel, sent.id))
