"""Logging in to Discord, and staying there."""

from collections.abc import Callable
from dataclasses import dataclass

import discord
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from adapters.connection import Rejected
from adapters.discord.client import Client
from adapters.discord.posting import post
from adapters.discord.requests import PLATFORM
from bot.chat import Address, Reply, Responder, TryLater

BAD_TOKEN = (
    "Discord refused DISCORD_TOKEN. Reset the token on the Bot page of "
    "https://discord.com/developers/applications and copy it again."
)
_AUTHENTICATION_FAILED = 4004


def use_proxies(api_url: str | None, gateway_url: str | None) -> None:
    if api_url:
        Route.BASE = api_url
    if gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = URL(gateway_url)


@dataclass(repr=False)
class DiscordConnection:
    bot: Responder
    clock: Callable[[], float]
    token: str
    name: str = "Discord"
    key: str = PLATFORM
    client: Client | None = None  # while logged in

    @property
    def ready(self) -> bool:
        return self.client is not None

    async def post(self, address: Address, reply: Reply, nonce: str) -> Address:
        if not self.client:
            raise TryLater("not logged in")
        return await post(self.client, address, reply, nonce)

    async def serve(self) -> None:
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        async with Client(self.bot, self.clock) as client:
            try:
                await client.login(self.token)
                # With the count set, discord.py dials our gateway and not the one Discord names.
                client.shard_count = await _shards_needed(client)
                self.client = client
                await client.connect()
            except discord.LoginFailure:
                raise Rejected(BAD_TOKEN) from None
            except discord.ConnectionClosed as closed:
                if closed.code == _AUTHENTICATION_FAILED:
                    raise Rejected(BAD_TOKEN) from None
                raise
            finally:
                self.client = None
                await client.in_flight.finish()


async def _shards_needed(client: Client) -> int:
    try:
        shards, _, _ = await client.http.get_bot_gateway()
    except (discord.NotFound, discord.GatewayNotFound):  # not every proxy has this route
        return 1
    return shards
