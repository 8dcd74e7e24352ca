"""The real Discord adapter, on simcord."""

import re

import discord
import simcord

from adapters.discord.client import Client
from adapters.discord.connection import DiscordConnection
from tests.standins.discord_api.commands import LOCALES
from tests.standins.discord_api.reading import read_label, read_text, uploaded_names
from tests.worlds.base import Person, Screen, World


def screen_of(message, ephemeral=False):
    components = [c if isinstance(c, dict) else c.to_dict() for c in message.components]
    rows = [
        [(read_label(b), b.get("custom_id") or b["url"]) for b in row["components"]]
        for row in components
    ]
    picture = message.attachments[0].id if message.attachments else None
    text = re.sub(r"\*\*|`", "", read_text(message.content))
    return Screen(text, rows, not ephemeral, message, picture)


def locale_of(language):
    """Discord's tag for a language such as es or pt_BR, or for one of its own tags."""
    tag = language.replace("_", "-")
    return tag if tag in LOCALES else max(x for x in LOCALES if x.startswith(f"{tag}-"))


class ClientThatRanBefore(Client):
    """Its emoji are there already, so that no test waits for them to be drawn."""

    async def setup_hook(self):
        for name in uploaded_names():
            await self.http.create_application_emoji(self.application_id, name, "data:image/png,")
        await super().setup_hook()


class DiscordWorld(World):
    async def open(self):
        self.client = ClientThatRanBefore(self.bot, self.clock, shard_count=1)
        self.env = await self.stack.enter_async_context(simcord.run(self.client))
        self.locales = {}  # by user id
        self.env.backend.subscribers.insert(0, self._add_locale)
        self.guild = self.env.create_guild()
        self.channel = self.guild.create_text_channel("puzzles")
        await self.env.settle()

    def _add_locale(self, event, payload):
        """simcord gives everyone en-US."""
        if event == "INTERACTION_CREATE":
            user = payload.get("user") or payload["member"]["user"]
            payload["locale"] = self.locales.get(int(user["id"]), "en-US")

    async def restart(self, **settings):
        await super().restart(**settings)
        self.client = Client(self.bot, self.clock, shard_count=1)
        await self.env.restart_bot(self.client)

    @property
    def platform(self):
        return DiscordConnection(self.bot, self.clock, "token", client=self.client)

    async def document(self, screen):
        return await screen.message.attachments[0].read()

    def countdown(self, hours, ago=0):
        return f"<t:{int(self.clock()) + (hours - ago) * 3600}:R>"

    def refuse_picture(self):
        self.env.inject_error("POST", "/interactions/*", status=400, code=40005, times=1)

    def refuse_posts(self, status, code=0, times=1):
        self.env.inject_error("POST", "/channels/*/messages", status=status, code=code, times=times)

    def person(self, name="Ann", admin=False, language="en"):
        person = DiscordPerson(self, name, admin)
        self.locales[person.user.id] = locale_of(language)
        return person

    def public_messages(self, channel=None):
        history = (channel or self.channel).history()
        return [screen_of(message) for message in history if not message.flags.ephemeral]


class DiscordPerson(Person):
    """Runs commands in the server's channel, and says things in a direct message."""

    def __init__(self, world, name, admin):
        super().__init__(world, name)
        self.user = world.env.create_user(name)
        manager = discord.Permissions(manage_guild=True)
        roles = [world.guild.create_role("Managers", permissions=manager)] if admin else []
        self.member = world.guild.add_member(self.user, roles=roles)

    async def command(self, name, /, **options):
        return self._shown(await self.member.slash(self.world.channel, name, **options))

    in_room = command

    async def say(self, text):
        await self.user.send_dm(text)
        return self.direct_messages()[-1]

    def direct_messages(self):
        history = self.user.dm_channel.history()
        return [screen_of(message, True) for message in history if message.author.bot]

    async def press(self, screen, data):
        message = screen.message
        channel = getattr(message, "channel_id", None) or message.channel.id
        actor = self.user if channel == self.user.dm_channel.id else self.member
        return self._shown(await actor.click(message, custom_id=data))

    def _shown(self, result):
        assert result.acknowledged
        self.result = result
        message = result.followups[-1] if result.followups else result.response
        in_private = message.channel_id == self.user.dm_channel.id
        return screen_of(message, message.ephemeral or in_private)
