"""Logging in to Discord, and staying there."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

import discord
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from adapters.connection import Rejected
from adapters.discord.client import Client
from adapters.discord.posting import post
from adapters.discord.requests import PLATFORM
from bot.chat import Address, Reply, Responder, TryLater

log = logging.getLogger(__name__)

NEW_TOKEN = "Reset it on the Bot page of https://discord.com/developers/applications and copy it."
LOGINS_A_DAY = 1000  # at this many, Discord resets the token
_SHARE_USED = 0.8
_AUTHENTICATION_FAILED = 4004
_SHARDS_REFUSED = (4010, 4011)


def configure_library(api_url: str | None, gateway_url: str | None) -> None:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    if api_url:
        Route.BASE = api_url
    if gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = URL(gateway_url)


@dataclass(repr=False)
class DiscordConnection:
    bot: Responder
    clock: Callable[[], float]
    token: str
    ration: Callable[[str, int], Awaitable[None]] | None = None  # waits for one of so many a day
    shard_count: int | None = None
    shard_ids: list[int] | None = None
    name: str = "Discord"
    key: str = PLATFORM
    honours_nonces: bool = True
    client: Client | None = None  # while logged in

    @property
    def ready(self) -> bool:
        return self.client is not None

    @property
    def healthy(self) -> bool:
        shards = self.client.shards.values() if self.client and self.client.is_ready() else ()
        return bool(shards) and not any(shard.is_closed() for shard in shards)

    async def post(self, address: Address, reply: Reply, nonce: str) -> Address:
        if not self.client:
            raise TryLater("not logged in")
        return await post(self.client, address, reply, nonce)

    async def serve(self) -> None:
        try:
            async with Client(self.bot, self.clock) as client:
                await self._connect(client)
        except (discord.LoginFailure, discord.ConnectionClosed) as error:
            code = getattr(error, "code", _AUTHENTICATION_FAILED)
            if code == _AUTHENTICATION_FAILED:
                raise Rejected(f"Discord refused DISCORD_TOKEN. {NEW_TOKEN}") from None
            if code in _SHARDS_REFUSED and self.shard_count:
                raise Rejected(
                    "Discord refused DISCORD_SHARD_COUNT: it needs more shards."
                ) from None
            raise

    async def _connect(self, client: Client) -> None:
        await client.login(self.token)
        needed, logins = await _limits(client)
        # With the count set, discord.py dials our gateway and not the one that Discord names.
        client.shard_count, client.shard_ids = self.shard_count or needed, self.shard_ids
        if self.ration:
            client.ration = partial(self.ration, "Discord logins", int(logins * _SHARE_USED))
            await client.ration()
        self.client = client
        try:
            await client.connect()
        finally:
            self.client = None
            await client.in_flight.finish()


async def _limits(client: Client) -> tuple[int, int]:
    """The shards needed and the logins allowed. Waits if Discord's own count is running out."""
    try:
        shards, _, logins = await client.http.get_bot_gateway()
    except (discord.NotFound, discord.GatewayNotFound, KeyError):  # a proxy may not know them
        return 1, LOGINS_A_DAY
    if logins["remaining"] < shards + logins["total"] // 20:
        wait = logins["reset_after"] / 1000
        log.warning("Discord has few logins left today, so this one waits %d s", wait)
        await asyncio.sleep(wait)
    return shards, logins["total"]
