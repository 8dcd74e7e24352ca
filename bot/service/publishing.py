"""Use cases: where in a chat its members may post shares, challenges and shared boards."""

from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.chat import Room
from bot.service.core.state import Refusal
from storage import chats, schedules

OFF = "off"  # otherwise the setting is a channel, or None for any


class TurnedOff(Refusal):
    pass


class MayNotWrite(Refusal):
    pass


class NotPosted(Refusal):
    """The platform did not take the message."""


class MaybePosted(NotPosted):
    """The platform did not say whether it took the message."""


class Destination(NamedTuple):
    room: Room
    name: str = ""  # where the platform cannot name a channel by its id


async def destination(connection: AsyncConnection, platform: str, room: Room) -> Destination:
    """For what a member would post in this room."""
    chat = await chats.find(connection, platform, room.chat)
    if not chat or chat.sharing is None:
        return Destination(room)
    if chat.sharing == OFF:
        raise TurnedOff
    return Destination(Room(room.chat, chat.sharing), chat.channel_names.get(chat.sharing, ""))


async def usual_room(connection: AsyncConnection, platform: str, chat_id: str) -> Room:
    """Where a chat has its daily post, or else its main channel."""
    chat = await chats.get(connection, chat_id)
    if not chat or chat.platform != platform:
        raise NotPosted
    posts = await schedules.of_chat(connection, chat_id)
    return Room(chat.external_id, next((p.channel for p in posts if p.due_at is not None), ""))
