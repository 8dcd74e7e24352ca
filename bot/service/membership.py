"""Use cases: a chat gets a new id, or removes the bot."""

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.engine.days import Moment
from storage import chats, group_games, schedules


async def move_chat(connection: AsyncConnection, platform: str, old: str, new: str) -> None:
    """The platform gave a chat a new id. All that we know of it stays."""
    await group_games.rehouse(connection, platform, old, new)
    if chat := await chats.find(connection, platform, old):
        if twin := await chats.find(connection, platform, new):
            await chats.absorb(connection, chat.id, twin.id)
        await chats.change(
            connection, chat.id, external_id=new, zones=chat.zones or (twin.zones if twin else [])
        )


async def forget_chat(
    connection: AsyncConnection, platform: str, external_id: str, now: Moment
) -> None:
    await group_games.rehouse(connection, platform, external_id, None)
    if chat := await chats.find(connection, platform, external_id):
        if posts := await schedules.of_chat(connection, chat.id):
            await chats.note_departure(connection, chat, max(post.last_day for post in posts), now)
        await chats.move_out(connection, chat)
        await chats.remove(connection, chat.id)
