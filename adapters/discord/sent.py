"""A message of ours, and the two ways back to it: an interaction's token, or its channel."""

from collections import OrderedDict, UserString
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

import discord

TOKEN_TTL = 14.5 * 60  # Discord's 15 minutes, less a margin
_ORIGINAL: Any = UserString("@original")  # in place of an id; the @ of a str would be escaped
_REMEMBERED = 4000
_Key = TypeVar("_Key", bound=Hashable)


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
