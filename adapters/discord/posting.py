"""Scheduled messages on Discord."""

import asyncio

import discord

from adapters.discord.client import Client
from adapters.discord.messages import new_message, with_fallbacks
from adapters.discord.obstacles import as_obstacles
from bot.chat import Address, Reply


async def post(client: Client, address: Address, reply: Reply, nonce: str) -> Address:
    """The caller may give up, but a request that has begun runs on, and its nonce stops a repeat.

    Cancelled while it waits out a global rate limit, discord.py would block all later requests.
    """
    with as_obstacles():
        if address.private and not address.channel:
            async with client.pace.post():
                opened = await asyncio.shield(client.create_dm(discord.Object(int(address.chat))))
            address = address._replace(channel=str(opened.id))
        pinged = [discord.Object(int(address.role))] if address.role else []
        only = discord.AllowedMentions(everyone=False, users=False, roles=pinged or False)
        channel = client.get_partial_messageable(int(address.channel))

        async def send(shown: Reply) -> None:
            message = new_message(shown, client.markup)
            async with client.pace.post():
                await asyncio.shield(channel.send(**message, nonce=nonce, allowed_mentions=only))

        await with_fallbacks(send, reply, client.markup)
    return address
