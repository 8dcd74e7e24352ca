"""Scheduled messages on Discord, and what each refusal means for the schedule."""

import aiohttp
import discord

from adapters.discord.client import Client
from adapters.discord.failures import cause
from adapters.discord.messages import new_message, or_as_text
from bot.chat import Address, Obstacle, Reply, TryLater, Undeliverable

_OBSTACLES = {
    10003: Obstacle.DELETED,
    10004: Obstacle.REMOVED,
    10013: Obstacle.DELETED,
    40058: Obstacle.CLOSED,
    50007: Obstacle.BLOCKED,
    50008: Obstacle.CLOSED,
    50083: Obstacle.CLOSED,
    50278: Obstacle.BLOCKED,
    160005: Obstacle.CLOSED,
}
_BY_STATUS = {403: Obstacle.FORBIDDEN, 404: Obstacle.DELETED}
_OPENING_TOO_FAST = 40003


async def post(client: Client, address: Address, reply: Reply, nonce: str) -> Address:
    try:
        if address.private and not address.channel:
            async with client.pace.post():
                opened = await client.create_dm(discord.Object(int(address.chat)))
            address = address._replace(channel=str(opened.id))
        pinged = [discord.Object(int(address.role))] if address.role else []
        only = discord.AllowedMentions(everyone=False, users=False, roles=pinged or False)
        channel = client.get_partial_messageable(int(address.channel))

        async def send(shown: Reply) -> None:
            async with client.pace.post():
                await channel.send(**new_message(shown), nonce=nonce, allowed_mentions=only)

        await or_as_text(send, reply)
    except discord.RateLimited as error:
        raise TryLater("rate limited", error.retry_after) from error
    except discord.HTTPException as error:
        if error.status in (401, 429) or error.status >= 500 or error.code == _OPENING_TOO_FAST:
            raise TryLater(cause(error)) from error
        if obstacle := _OBSTACLES.get(error.code) or _BY_STATUS.get(error.status):
            raise Undeliverable(obstacle) from error
        raise
    except (aiohttp.ClientError, OSError) as error:
        raise TryLater(cause(error)) from error
    return address
