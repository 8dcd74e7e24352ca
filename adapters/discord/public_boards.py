"""One live public message for each channel and game, kept current."""

import secrets
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any

import discord

from adapters.discord.failures import reporting
from adapters.discord.markup import Markup
from adapters.discord.messages import edited_message, keeps_picture, new_message, with_fallbacks
from adapters.discord.requests import PLATFORM
from adapters.discord.retiring import Retirer
from adapters.discord.sent import Attachments, Origin, Recent, Sent, Token
from adapters.lanes import InFlight, Lanes
from adapters.pacing import Pace
from bot.chat import Reply, Responder

_Work = Callable[[], Coroutine[Any, Any, None]]
_FAILED = "A public message is out of date on"


class PublicBoards:
    """All work on one game's messages goes in the background, in the order that it was asked."""

    def __init__(
        self,
        client: discord.Client,
        bot: Responder,
        markup: Markup,
        files: Attachments,
        retirer: Retirer,
        pace: Pace,
        tasks: InFlight,
        clock: Callable[[], float],
    ) -> None:
        self._client, self._bot, self._markup, self._files = client, bot, markup, files
        self._retirer, self._pace, self._tasks, self._clock = retirer, pace, tasks, clock
        self._lanes = Lanes()
        self._newest: dict[str, Reply] = {}
        self._tokens: Recent[int] = Recent(clock)

    def keep_token(self, sent: Sent) -> None:
        """Keep the newest token for a message."""
        self._tokens.put(sent.id, sent)

    def expect(self, reply: Reply, origin: Origin) -> None:
        """The answer about to go out will be the live message, so later refreshes wait for it."""

        async def adopt() -> None:
            await origin.answered.wait()
            if origin.answer:
                await self._adopt(reply, origin.answer)

        self._queue(reply.live, adopt)

    async def post(self, channel: int, reply: Reply) -> None:
        nonce = secrets.token_hex(8)  # a try that seems to fail may yet have been posted

        async def send(shown: Reply) -> discord.Message:
            message = new_message(shown, self._markup)
            async with self._pace.reply():
                room = self._client.get_partial_messageable(channel)
                return await room.send(**message, nonce=nonce)

        posted = await with_fallbacks(send, reply, self._markup)
        self._queue(reply.live, partial(self._adopt, reply, Sent(channel, posted.id)))

    def follow_up(self, reply: Reply, origin: Origin) -> None:
        """Post through the interaction, which Discord allows only once it is answered."""
        self._queue(reply.live, partial(self._follow_up, reply, origin))

    def refresh(self, reply: Reply, origin: Origin | None = None) -> None:
        """There is no origin for a move that was made on the web board or another platform."""
        self._newest[reply.live] = reply
        self._queue(reply.live, partial(self._refresh, reply, origin))

    def _queue(self, live: str, work: _Work) -> None:
        async def in_turn() -> None:
            with self._lanes.join(live or object()) as turn:
                await turn.wait()
                await reporting(work(), _FAILED)

        self._tasks.start(in_turn())

    async def _follow_up(self, reply: Reply, origin: Origin) -> None:
        async def send(shown: Reply) -> discord.Message:
            message = new_message(shown, self._markup)
            return await origin.interaction.followup.send(**message, wait=True)

        await origin.answered.wait()
        posted = await with_fallbacks(send, reply, self._markup)
        await self._adopt(reply, origin.with_token(posted, follow_up=True))

    async def _adopt(self, reply: Reply, sent: Sent) -> None:
        if sent.ephemeral or not reply.live:  # a server can force a user's app to whisper
            return
        if sent.token:
            self.keep_token(sent)
        last = await self._swap(sent, reply.live, "" if reply.final else sent.handle)
        if last and last != sent.handle:
            self._retirer.add(self._found(last))

    async def _swap(self, sent: Sent, live: str, handle: str) -> str:
        return await self._bot.live_messages.swap(PLATFORM, str(sent.channel), live, handle)

    def _found(self, handle: str) -> Sent:
        sent = Sent.from_handle(handle)
        return self._tokens.get(sent.id) or sent

    async def _refresh(self, reply: Reply, origin: Origin | None) -> None:
        if self._newest.get(reply.live) is reply:
            del self._newest[reply.live]
        elif not reply.final:
            return
        for handle in await self._bot.live_messages.handles(PLATFORM, reply.live):
            sent = self._found(handle)
            await reporting(self._update(sent, reply, origin), _FAILED)
            if reply.final:
                await self._swap(sent, reply.live, "")

    async def _update(self, sent: Sent, reply: Reply, origin: Origin | None) -> None:
        if token := sent.live_token(self._clock()):
            with suppress(discord.HTTPException):  # the channel may still reach it
                return await self._edit(token, reply)
            self._tokens.forget(sent.id)
        here = origin if origin and sent.channel == origin.interaction.channel_id else None
        if not here or here.bot_is_member:
            try:
                async with self._pace.reply():
                    return await self._edit(sent.in_channel(self._client), reply)
            except discord.NotFound:  # a moderator's deletion stands, but for a game's end
                if not (here and reply.final):
                    await self._swap(sent, reply.live, "")
                    return None
            except discord.Forbidden:
                if not here:
                    return None
        await self._swap(sent, reply.live, "")  # out of reach, so it cannot be retired either
        return await self._follow_up(reply, here)

    async def _edit(self, message: Token | discord.PartialMessage, reply: Reply) -> None:
        async def send(shown: Reply) -> discord.Message:
            changes = edited_message(shown, [], self._markup)
            if keeps_picture(shown):
                del changes["attachments"]
            return await message.edit(**changes)

        self._files.remember(await with_fallbacks(send, reply, self._markup))
