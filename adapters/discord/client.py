"""The gateway client: it hands each event to the bot, and shows the reply."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

import discord

from adapters.discord import registering
from adapters.discord.age import Ages
from adapters.discord.answer import Answer
from adapters.discord.attachments import Attachments
from adapters.discord.failures import TROUBLE, cause
from adapters.discord.gateway import GatewayClient
from adapters.discord.invite import invite_link
from adapters.discord.messages import new_message, or_as_text
from adapters.discord.ratelimit_patch import patch_ratelimit_cleanup
from adapters.discord.requests import focused_option, from_interaction, from_message, from_news
from adapters.discord.server import greeting_channel
from adapters.lanes import InFlight, Lanes
from adapters.pacing import Pace
from bot.chat import News, Place, Reply, Responder

log = logging.getLogger(__name__)

MOST_IN_FLIGHT = 5000  # more could not be answered in time anyway; Discord tells the player so
REQUESTS_A_SECOND = 50  # answers to interactions are exempt
_WRITTEN = (discord.MessageType.default, discord.MessageType.reply)


class Client(GatewayClient):
    def __init__(self, bot: Responder, clock: Callable[[], float], **options: Any) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True, dm_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            max_ratelimit_timeout=30,
            guild_ready_timeout=0.2,
            **options,
        )
        self._bot = bot
        self._clock = clock
        self._lanes = Lanes()
        self.in_flight = InFlight()
        self._ages = Ages()
        self._attachments = Attachments()
        self._registering: asyncio.Task[None] | None = None
        self.pace = Pace(REQUESTS_A_SECOND)
        patch_ratelimit_cleanup(self.http, clock)

    async def setup_hook(self) -> None:
        self._registering = asyncio.create_task(registering.keep_trying(self))

    async def close(self) -> None:
        if self._registering:
            self._registering.cancel()
        await self.in_flight.finish()
        await asyncio.shield(super().close())  # every caller waits on the library's one task

    async def on_ready(self) -> None:
        log.info("Invite the bot to a Discord server: %s", invite_link(self.application_id or 0))
        log.info("Discord is ready, as %s", self.user)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if len(self.in_flight) < MOST_IN_FLIGHT:
            self.in_flight.start(_reporting(self._answer(interaction)))

    async def on_message(self, message: discord.Message) -> None:
        if (
            not message.guild
            and not message.author.bot
            and message.type in _WRITTEN
            and len(self.in_flight) < MOST_IN_FLIGHT
        ):
            self.in_flight.start(_reporting(self._write_back(message)))

    async def on_guild_join(self, guild: discord.Guild) -> None:
        self.in_flight.start(_reporting(self._greet(guild)))

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        if guild.unavailable:  # Discord sometimes reports a server's outage as a removal
            return
        self.in_flight.start(self._bot.handle(from_news(News.LEFT, guild, self._clock())))

    async def _greet(self, guild: discord.Guild) -> None:
        reply = await self._bot.handle(from_news(News.JOINED, guild, self._clock()))
        if channel := greeting_channel(guild):
            await self._write(channel, reply)

    async def _write(self, channel: discord.abc.Messageable, reply: Reply) -> None:
        async with self.pace.reply():
            await channel.send(**new_message(reply))

    async def _answer(self, interaction: discord.Interaction) -> None:
        request = from_interaction(interaction, self._clock())
        age = self._ages.measure(interaction.created_at.timestamp(), self._clock())
        if interaction.type is discord.InteractionType.autocomplete:
            found = self._bot.suggest(request, focused_option(interaction))
            choices = [discord.app_commands.Choice(name=n, value=v) for v, n in found.items()]
            await interaction.response.autocomplete(choices[:25])
            return
        # Edits of a public message must land in order, whoever makes them.
        shared = request.pressed_in_public and self._bot.place(request) is Place.EDIT
        with self._lanes.join(interaction.message if shared else request.user) as turn:
            await Answer(interaction, request, age, self._attachments).give(self._bot, turn)

    async def _write_back(self, message: discord.Message) -> None:
        request = from_message(message, self._clock())
        with self._lanes.join(request.user) as turn:
            reply = await self._bot.handle(request)
            await turn.wait()
            if reply.text:
                await or_as_text(partial(self._write, message.channel), reply)


async def _reporting(answering: Awaitable[None]) -> None:
    """The move is saved by now, so a reply that fails costs the player nothing."""
    try:
        await answering
    except TROUBLE as error:
        log.warning("A reply did not reach Discord: %s", cause(error))
    except Exception:
        log.exception("Could not answer on Discord")
