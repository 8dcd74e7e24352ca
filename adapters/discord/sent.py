"""Messages of ours, and the two ways back to one: an interaction's token, or its channel."""

import asyncio
from collections import OrderedDict, UserString
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

import discord

from bot.bounded import Bounded

TOKEN_TTL = 14.5 * 60  # Discord's 15 minutes, less a margin
_ORIGINAL: Any = UserString("@original")  # in place of an id; the @ of a str would be escaped
_REMEMBERED = 4000
_Key = TypeVar("_Key", bound=Hashable)
_EDITS_REMEMBERED = 2000  # several seconds' worth at full speed


@dataclass(frozen=True, slots=True)
class Token:
    """Held in memory only, for minutes. Its interaction would be many times the size."""

    webhook: discord.Webhook = field(repr=False)
    expires: float
    follow_up: int = 0  # the message's id, unless it is the interaction's original

    async def edit(self, **changes: Any) -> discord.Message:
        return await self.webhook.edit_message(self.follow_up or _ORIGINAL, **changes)

    async def delete(self) -> None:
        await self.webhook.delete_message(self.follow_up or _ORIGINAL)


@dataclass(frozen=True, slots=True)
class Sent:
    channel: int
    id: int
    token: Token | None = None
    ephemeral: bool = False  # then only a token reaches it

    @classmethod
    def from_handle(cls, handle: str) -> "Sent":
        channel, message = handle.split("/")
        return cls(int(channel), int(message))

    @property
    def handle(self) -> str:
        return f"{self.channel}/{self.id}"

    def live_token(self, now: float) -> Token | None:
        return self.token if self.token and now < self.token.expires else None

    def in_channel(self, client: discord.Client) -> discord.PartialMessage:
        return client.get_partial_messageable(self.channel).get_partial_message(self.id)


class Recent(Generic[_Key]):
    """The latest messages, each under a key. One whose token has died is let go with it."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._messages: OrderedDict[_Key, Sent] = OrderedDict()
        self._keys: dict[int, _Key] = {}

    def get(self, key: _Key) -> Sent | None:
        return self._messages.get(key)

    def pop(self, key: _Key) -> Sent | None:
        if sent := self._messages.pop(key, None):
            del self._keys[sent.id]
        return sent

    def forget(self, message: int) -> None:
        if message in self._keys:
            self.pop(self._keys[message])

    def put(self, key: _Key, sent: Sent) -> None:
        self.forget(sent.id)
        self.pop(key)
        self._messages[key], self._keys[sent.id] = sent, key
        while self._messages:
            oldest = next(iter(self._messages.values()))
            expired = oldest.token and not oldest.live_token(self._clock())
            if len(self._messages) <= _REMEMBERED and not expired:
                break
            self.forget(oldest.id)


class Origin:
    """The interaction that a request came by, for work that outlasts the answer to it."""

    def __init__(self, interaction: discord.Interaction, now: float) -> None:
        self.interaction = interaction
        self.answered = asyncio.Event()  # set when the answer fails, too
        self.answer: Sent | None = None
        self._expires = now + TOKEN_TTL

    @property
    def bot_is_member(self) -> bool:
        """Whether the bot is in this server, and so may use its channels' routes."""
        return self.interaction.client.get_guild(self.interaction.guild_id or 0) is not None

    def with_token(self, message: discord.Message, follow_up: bool = False) -> Sent:
        """The message, with this interaction's token as the way to edit it."""
        token = Token(self.interaction.followup, self._expires, message.id if follow_up else 0)
        return Sent(self.interaction.channel_id or 0, message.id, token, message.flags.ephemeral)

    def finish(self) -> None:
        # An interaction refers to itself, so only a sweep frees it. Its large parts need not wait.
        self.interaction.message = self.interaction.data = None
        self.answered.set()


class Attachments:
    """The files that each message has now, which an edit must list to keep them.

    A press brings the message as its player saw it, and a quicker edit may have changed it.
    """

    def __init__(self) -> None:
        self._latest: Bounded[int, list[discord.Attachment]] = Bounded(_EDITS_REMEMBERED)

    def of(self, pressed: discord.Message | None) -> list[discord.Attachment]:
        return self._latest.get(pressed.id, pressed.attachments) if pressed else []

    def forget(self, message: discord.Message) -> None:
        self._latest.pop(message.id, None)

    def remember(self, message: discord.Message) -> None:
        self._latest[message.id] = message.attachments
