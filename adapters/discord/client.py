"""The gateway client: it hands each event to the bot, and shows the reply."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from typing import Any

import discord

from adapters.discord import emoji, registering
from adapters.discord.answer import DEFER_BY, Ages, Answer, Display
from adapters.discord.crowd import Crowd
from adapters.discord.failures import reporting
from adapters.discord.gateway import GatewayClient
from adapters.discord.markup import Markup
from adapters.discord.messages import new_message, with_fallbacks
from adapters.discord.network import no_follow_up_retries
from adapters.discord.outlet import DiscordOutlet
from adapters.discord.public_boards import PublicBoards
from adapters.discord.ratelimit_patch import patch_ratelimit_cleanup
from adapters.discord.requests import (
    PLATFORM,
    focused_option,
    from_interaction,
    from_message,
    from_news,
)
from adapters.discord.retiring import PrivateBoards, Retirer
from adapters.discord.sent import Attachments, Origin, Sent
from adapters.discord.server import greeting_channel, invite_link
from adapters.lanes import InFlight, Lanes
from adapters.pacing import Pace
from bot.chat import News, Placement, Reply, Request, Responder

log = logging.getLogger(__name__)

MOST_IN_FLIGHT = 5000  # more could not be answered in time anyway; Discord tells the player so
REQUESTS_A_SECOND = 50  # answers to interactions are exempt
_LONGEST_CHOICE = 100
_WRITTEN = (discord.MessageType.default, discord.MessageType.reply)


class Client(GatewayClient):
    def __init__(self, bot: Responder, clock: Callable[[], float], **options: Any) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True, dm_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            max_ratelimit_timeout=30,
            guild_ready_timeout=0.2,
            http_trace=no_follow_up_retries(),
            **options,
        )
        self._bot = bot
        self._crowd = Crowd(bot)
        self._clock = clock
        self._lanes = Lanes()
        self.in_flight = InFlight()
        self._stopping = False
        self._ages = Ages()
        self._chores = InFlight()  # a stop does not wait for these
        self.pace = Pace(REQUESTS_A_SECOND)
        self.markup = Markup(on_refusal=self._mend_emoji)
        files = Attachments()
        retirer = self._retirer = Retirer(self, self.pace, self.in_flight, clock)
        public = PublicBoards(
            self, bot, self.markup, files, retirer, self.pace, self.in_flight, clock
        )
        self._display = Display(self.markup, files, PrivateBoards(retirer, clock), public)
        patch_ratelimit_cleanup(self.http, clock)

    async def setup_hook(self) -> None:
        self._bot.live_messages.attach(PLATFORM, self._display.public.refresh)
        sync = partial(registering.sync_commands, self, self.markup, self._bot.offers_web_board)
        self._chores.start(registering.keep_trying(sync, registering.FAILED))
        self._chores.start(self._sync_emoji())

    def _mend_emoji(self) -> None:
        self._chores.start(self._sync_emoji(after=emoji.PAUSE_AFTER_REFUSAL))

    async def _sync_emoji(self, after: float = 0) -> None:
        await asyncio.sleep(after)
        sync = partial(emoji.sync_emoji, self, self.markup, self.pace)
        await registering.keep_trying(sync, emoji.FAILED)

    @property
    def _takes_more(self) -> bool:
        """A move taken during a stop might be saved and never shown."""
        return not self._stopping and len(self.in_flight) < MOST_IN_FLIGHT

    async def close(self) -> None:
        self._stopping = True
        self._bot.live_messages.attach(PLATFORM, None)
        self._chores.cancel()
        await self.in_flight.finish()
        self._retirer.stop()
        await asyncio.shield(super().close())  # every caller waits on the library's one task

    async def on_ready(self) -> None:
        log.info("Invite the bot to a Discord server: %s", invite_link(self.application_id or 0))
        log.info("Discord is ready, as %s", self.user)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if self._takes_more:
            self.in_flight.start(reporting(self._answer(interaction)))

    async def on_message(self, message: discord.Message) -> None:
        if (
            not message.guild
            and not message.author.bot
            and message.type in _WRITTEN
            and self._takes_more
        ):
            self.in_flight.start(reporting(self._write_back(message)))

    async def on_guild_join(self, guild: discord.Guild) -> None:
        self.in_flight.start(reporting(self._greet(guild)))

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        if guild.unavailable:  # Discord sometimes reports a server's outage as a removal
            return
        self.in_flight.start(self._bot.handle(from_news(News.LEFT, guild, self._clock())))

    async def _greet(self, guild: discord.Guild) -> None:
        reply = await self._bot.handle(from_news(News.JOINED, guild, self._clock()))
        if channel := greeting_channel(guild):
            await self._write(channel, reply)

    async def _write(self, channel: discord.abc.Messageable, reply: Reply) -> discord.Message:
        async def send(shown: Reply) -> discord.Message:
            async with self.pace.reply():
                return await channel.send(**new_message(shown, self.markup))

        return await with_fallbacks(send, reply, self.markup)

    async def _answer(self, interaction: discord.Interaction) -> None:
        request = from_interaction(interaction, self._clock())
        age = self._ages.measure(interaction.created_at.timestamp(), self._clock())
        if interaction.type is discord.InteractionType.autocomplete:
            await self._complete(interaction, request, age)
            return
        origin = Origin(interaction, self._clock())
        if request.room:
            request.outlet = DiscordOutlet(origin, request.room, self._display.public)
        if interaction.message and self._bot.place(request) is Placement.EDIT:
            self._retirer.spare(interaction.message.id)  # it is about to be the live one again
        # Edits of a public message must land in order, whoever makes them.
        shared = request.pressed_in_public and self._bot.place(request) is Placement.EDIT
        with self._lanes.join(interaction.message if shared else request.user) as turn:
            try:
                await Answer(origin, request, age, self._display).give(self._bot, self._crowd, turn)
            finally:
                origin.finish()

    async def _complete(
        self, interaction: discord.Interaction, request: Request, age: float
    ) -> None:
        """Suggestions cannot be deferred, so a keystroke that takes too long gets none."""
        option = focused_option(interaction)
        try:
            async with asyncio.timeout(DEFER_BY - age):
                found = await asyncio.shield(self._bot.complete(request, option))
        except TimeoutError:
            found = {}
        choices = [
            discord.app_commands.Choice(name=label[:_LONGEST_CHOICE], value=value)
            for value, label in found.items()
            if 0 < len(value) <= _LONGEST_CHOICE
        ]
        await interaction.response.autocomplete(choices[:25])

    async def _write_back(self, message: discord.Message) -> None:
        request = from_message(message, self._clock())
        with self._lanes.join(request.user) as turn:
            reply = await self._crowd.handle(request)
            await turn.wait()
            if reply.text:
                sent = await self._write(message.channel, reply)
                self._display.private.shown(request.user, reply, Sent(message.channel.id, sent.id))
