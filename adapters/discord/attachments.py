"""The files that a message has now, which an edit must list to keep them."""

from collections import OrderedDict

import discord

_REMEMBERED = 2000  # several seconds' edits at full speed


class Attachments:
    """A press brings the message as its player saw it, and a quicker edit may have changed it."""

    def __init__(self) -> None:
        self._latest: OrderedDict[int, list[discord.Attachment]] = OrderedDict()

    def of(self, pressed: discord.Message | None) -> list[discord.Attachment]:
        return self._latest.get(pressed.id, pressed.attachments) if pressed else []

    def forget(self, message: discord.Message) -> None:
        self._latest.pop(message.id, None)

    def remember(self, message: discord.Message) -> None:
        self._latest[message.id] = message.attachments
        if len(self._latest) > _REMEMBERED:
            self._latest.popitem(last=False)
