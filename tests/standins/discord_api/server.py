"""The state of the Discord stand-in, and what a test does to it."""

import base64
import itertools
import time
from collections import defaultdict
from dataclasses import dataclass

from aiohttp import web

from tests.standins.discord_api import payloads
from tests.standins.discord_api.emoji import ApplicationEmoji
from tests.standins.discord_api.gateway import Session
from tests.standins.discord_api.interactions import Interaction
from tests.standins.discord_api.rest import Rest
from tests.standins.loopback import Loopback

EPOCH_MS = 1_420_070_400_000
COMMAND, COMPONENT, AUTOCOMPLETE = 2, 3, 4


@dataclass
class Guild:
    id: int
    channels: list
    available: bool = True


class FakeDiscord(Loopback):
    """Point `Route.BASE` at `api_url` and `DiscordWebSocket.DEFAULT_GATEWAY` at `gateway_url`."""

    token = f"{base64.b64encode(payloads.BOT_ID.encode()).decode()}.StandI.{'n' * 38}"

    def __init__(self, clock=time.time, shards=1, rate_limits=False):
        super().__init__()
        self.clock, self.shards = clock, shards
        self.logins = self.syncs = self.too_many = 0
        self.intents = None
        self.delay = 0  # seconds between a tap and its delivery
        self.deadline = 3  # seconds from a tap to its acknowledgement
        self.upload_limit = 10 * 2**20
        self.gateway_fault = None  # "down", "hangs up", "silent" or a close code for IDENTIFY
        self.dials = 0
        self.attached = {}
        self.locales = {}  # by user id
        self.application = dict(payloads.APPLICATION)
        self.commands, self.guilds, self.sessions, self.refusals = [], [], [], []
        self.channels, self.interactions, self.files = {}, {}, {}
        self.posts = defaultdict(list)
        self._dms = {}
        self._unjoined, self._of_users = set(), set()
        self._serial = itertools.count()
        self.emoji = ApplicationEmoji(self.snowflake)
        self.forgotten = set()
        self.deleted = set()  # the ids of messages
        self._rest = Rest(self, rate_limits)

    @property
    def api_url(self):
        return f"{self.url}/api/v10"

    @property
    def gateway_url(self):
        return f"{self.url.replace('http', 'ws')}/gateway"

    def routes(self):
        async def connect(request):
            self.dials += 1
            self.wake()
            if self.gateway_fault == "down":
                return web.Response(status=503)
            return await Session(self).run(request)

        return [web.get("/gateway", connect), *self._rest.routes()]

    async def __aexit__(self, *details):
        await self.hang_up()
        await super().__aexit__(*details)

    async def hang_up(self, code=1000):
        for session in list(self.sessions):
            await session.socket.close(code=code)

    def fail(self, route, answer, times=1):
        """Meet requests whose "VERB path" matches with a Refusal, a proxy's status or HANG."""
        self._rest.faults += [(route, answer)] * times

    def limit_globally(self, seconds):
        """Meet all requests but answers to interactions with a 429, for so long."""
        self._rest.limited_until = time.monotonic() + seconds

    def mend(self):
        self._rest.faults.clear()
        self.gateway_fault = None

    def snowflake(self, ago=0):
        return (int((self.clock() - ago) * 1000) - EPOCH_MS) << 22 | next(self._serial) % 2**22

    def add_entry_point(self):
        """What turning on Activities does."""
        launch = {"type": payloads.ENTRY_POINT, "name": "launch", "description": "", "handler": 2}
        launch["name_localizations"] = {"de": "starten"}
        self.commands.append(payloads.command(launch, self.snowflake(), 0))

    def guild_without_bot(self):
        """A guild that added the app without the `bot` scope."""
        guild = Guild(self.snowflake(), [self.snowflake()])
        self.channels[guild.channels[0]] = payloads.text_channel(guild.channels[0], guild.id)
        self._unjoined.add(guild.id)
        return guild

    def guild_of_a_user(self):
        """A guild where the app is only someone's own install."""
        guild = self.guild_without_bot()
        self._of_users.add(guild.id)
        return guild

    def has_access(self, channel):
        guild_id = channel.get("guild_id")
        return not guild_id or int(guild_id) not in self._unjoined

    def delete_guild(self, guild):
        """A removal or, for a guild that was unavailable at login, perhaps only that."""
        self._dispatch(guild.id, "GUILD_DELETE", {"id": str(guild.id)})

    def restore_guild(self, guild):
        guild.available = True
        self._dispatch(guild.id, "GUILD_CREATE", payloads.guild(guild.id, guild.channels))

    def guild(self, channels=1):
        """A guild with the bot in it; successive guilds fall on successive shards."""
        guild_id = (10**11 + len(self.guilds)) << 22
        guild = Guild(guild_id, [self.snowflake() for _ in range(channels)])
        self.guilds.append(guild)
        for channel_id in guild.channels:
            self.channels[channel_id] = payloads.text_channel(channel_id, guild_id)
        self._dispatch(guild_id, "GUILD_CREATE", payloads.guild(guild_id, guild.channels))
        return guild

    def dm(self, user_id):
        """The id of the channel between a user and the bot."""
        if user_id not in self._dms:
            channel_id = self._dms[user_id] = self.snowflake()
            self.channels[channel_id] = payloads.dm_channel(channel_id, user_id)
        return self._dms[user_id]

    def replace_post(self, message):
        posts = self.posts.get(int(message["channel_id"]), [])
        posts[:] = [message if post["id"] == message["id"] else post for post in posts]

    def forget(self, interaction):
        """Save memory in a long run. The token is still good for deleting its message."""
        del self.interactions[interaction.token]
        self.forgotten.add(interaction.token)

    def standing(self, channel):
        """The ids of the messages that a channel has now, ephemeral ones too, oldest first."""
        answers = [m for sent in self.interactions.values() for m in sent.messages]
        messages = [*answers, *self.posts[channel]]
        return sorted({m["id"] for m in messages if int(m["channel_id"]) == channel} - self.deleted)

    def delete_message(self, message):
        self.deleted.add(message["id"])
        if posts := self.posts.get(int(message["channel_id"])):
            posts[:] = [post for post in posts if post["id"] != message["id"]]

    async def ready(self, logins=1, timeout=30):  # noqa: ASYNC109
        """Wait for every shard; after a kill, `logins` tells the new session from the old."""

        def connected():
            live = [session for session in self.sessions if session.shards]
            return live and len({session.shard for session in live}) == live[-1].shards

        await self.until(lambda: self.logins >= logins and connected(), timeout)

    async def slash(
        self, user_id, name, guild=None, channel=None, admin=False, options=None, **values
    ):
        """Run a command; `options` is for those whose names are taken, such as "channel"."""
        values |= options or {}
        data = payloads.invocation(self.commands, name, values, guild and guild.id)
        channel = channel or (guild.channels[0] if guild else self.dm(user_id))
        return self._interact(COMMAND, data, user_id, guild, channel, admin)

    def type_option(self, user_id, name, option, text, guild):
        """Ask for suggestions, as each keystroke in an option does."""
        data = payloads.invocation(self.commands, name, {option: text}, guild.id)
        data["options"][0]["focused"] = True
        return self._interact(AUTOCOMPLETE, data, user_id, guild, guild.channels[0], False)

    async def press(self, user_id, message, custom_id, guild=None, admin=False):
        """Press a button; the guild defaults to the message's."""
        data = {"custom_id": custom_id, "component_type": 2}
        channel = int(message["channel_id"])
        if not guild and (guild_id := self.channels[channel].get("guild_id")):
            guild = Guild(int(guild_id), [channel])
        return self._interact(COMPONENT, data, user_id, guild, channel, admin, message)

    def _interact(self, kind, data, user_id, guild, channel_id, admin, clicked=None):
        interaction = Interaction(self, channel_id, clicked)
        self.interactions[interaction.token] = interaction
        event = {
            "id": str(interaction.id),
            "token": interaction.token,
            "application_id": payloads.BOT_ID,
            "type": kind,
            "version": 1,
            "data": data,
            "channel_id": str(channel_id),
            "channel": self.channels[channel_id],
            "context": 0 if guild else 1,
            "authorizing_integration_owners": {"0": str(guild.id if guild else 0)},
            "app_permissions": str(payloads.MEMBER_PERMISSIONS),
            "attachment_size_limit": self.upload_limit,
            "locale": self.locales.get(user_id, "en-US"),
        }
        if guild:
            permissions = payloads.ALL_PERMISSIONS if admin else payloads.MEMBER_PERMISSIONS
            event["member"] = payloads.member(payloads.user(user_id), permissions)
            event["guild_id"] = str(guild.id)
        else:
            event["user"] = payloads.user(user_id)
        if guild and guild.id in self._of_users:
            event["authorizing_integration_owners"] = {"1": str(user_id)}
        if clicked:
            event["message"] = clicked
        interaction.delivered = self._dispatch(guild and guild.id, "INTERACTION_CREATE", event)
        return interaction

    def _dispatch(self, guild_id, event, data):
        """Send to the newest session on the guild's shard; with none, the event is lost."""
        for session in reversed(self.sessions):
            if session.serves(guild_id):
                session.dispatch(event, data)
                return True
        return False
