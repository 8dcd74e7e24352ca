"""Use cases: a chat adds the bot, gets a new id, or removes the bot."""

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.engine.days import Moment
from storage import chats, erasures, greetings, schedules, together, trimming

ONE_ARRIVAL = 60  # seconds within which a join and the link that brought it are the same event


async def claim_hello(connection: AsyncConnection, platform: str, chat: str, at: Moment) -> bool:
    """Whether this arrival has yet to be greeted."""
    return await greetings.claim(connection, platform, chat, at, ONE_ARRIVAL)


async def move_chat(connection: AsyncConnection, platform: str, old: str, new: str) -> None:
    """The platform gave a chat a new id. All that we know of it stays."""
    await together.rehouse(connection, platform, old, new)
    if chat := await chats.find(connection, platform, old):
        if twin := await chats.find(connection, platform, new):
            await chats.absorb(connection, chat.id, twin.id)
            await erasures.note_merge(connection, erasures.CHAT, chat.id, twin.id)
        await chats.change(
            connection, chat.id, external_id=new, zones=chat.zones or (twin.zones if twin else [])
        )


async def trim_chat(connection: AsyncConnection, platform: str, external_id: str) -> bool:
    """A step towards forgetting a huge chat. Whether there was one to take."""
    if await trimming.trim_shared_boards(connection, platform, external_id):
        return True
    chat = await chats.find(connection, platform, external_id)
    return chat is not None and await trimming.trim_chat(connection, chat)


async def forget_chat(
    connection: AsyncConnection, platform: str, external_id: str, now: Moment
) -> None:
    await greetings.forget(connection, platform, external_id)
    await together.rehouse(connection, platform, external_id, None)
    if chat := await chats.find(connection, platform, external_id):
        if posts := await schedules.of_chat(connection, chat.id):
            await chats.note_departure(connection, chat, max(post.last_day for post in posts), now)
        await chats.move_out(connection, chat)
        await chats.remove(connection, chat.id)
        await erasures.note(connection, erasures.CHAT, chat.id, now)
