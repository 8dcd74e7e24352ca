"""Scheduled messages on Discord."""

import asyncio
from collections.abc import Coroutine
from typing import Any, TypeVar

import discord

from adapters.discord.client import Client
from adapters.discord.failures import TROUBLE, as_obstacles, cause
from adapters.discord.messages import edited_message, new_message, with_fallbacks
from bot.chat import Reply
from bot.posting import Address, MessageGone, TryLater

T = TypeVar("T")

_UNKNOWN_MESSAGE, _OLD_MESSAGE_EDITS = 10008, 30046
_OLD_MESSAGE_WAIT = 300  # seconds; Discord does not publish this limit


async def ping(client: Client) -> None:
    try:
        async with client.pace.post():
            await _run_to_end(client, client.application_info())
    except TROUBLE as error:
        raise TryLater(cause(error)) from error


async def post(client: Client, address: Address, reply: Reply, nonce: str) -> Address:
    if address.private and not address.channel:
        with as_obstacles():
            async with client.pace.post():
                opened = await _run_to_end(
                    client, client.create_dm(discord.Object(int(address.chat)))
                )
        address = address._replace(channel=str(opened.id))
    pinged = [discord.Object(int(address.role))] if address.role else []
    only = discord.AllowedMentions(everyone=False, users=False, roles=pinged or False)
    channel = client.get_partial_messageable(int(address.channel))

    async def send(shown: Reply) -> discord.Message:
        message = new_message(shown, client.markup)
        async with client.pace.post():
            return await _run_to_end(
                client, channel.send(**message, nonce=nonce, allowed_mentions=only)
            )

    with as_obstacles(posting=True):
        posted = await with_fallbacks(send, reply, client.markup)
    return address._replace(message=str(posted.id))


async def edit(client: Client, address: Address, reply: Reply) -> None:
    channel = client.get_partial_messageable(int(address.channel))
    message = channel.get_partial_message(int(address.message))
    changes = edited_message(reply, [], client.markup)
    nobody = discord.AllowedMentions.none()
    with as_obstacles():
        try:
            async with client.pace.post():
                await _run_to_end(client, message.edit(**changes, allowed_mentions=nobody))
        except discord.HTTPException as error:
            if error.code == _UNKNOWN_MESSAGE:
                raise MessageGone from error
            if error.code == _OLD_MESSAGE_EDITS:
                raise TryLater(cause(error), _OLD_MESSAGE_WAIT) from error
            raise


async def _run_to_end(client: Client, request: Coroutine[Any, Any, T]) -> T:
    """The request runs on if the caller gives up; the next try carries the same nonce.

    Cancelled while it waits out a global rate limit, discord.py would block all later requests.
    """
    task = asyncio.create_task(request)
    # asyncio logs a failure that nobody has looked at, and the caller has logged its own.
    task.add_done_callback(lambda _: task.cancelled() or task.exception())
    await asyncio.wait([task])
    if client.is_closed() and isinstance(task.exception(), RuntimeError):
        raise ConnectionError("the connection closed")
    return task.result()
