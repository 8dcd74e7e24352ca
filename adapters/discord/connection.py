"""Logging in to Discord, and staying there."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial

import discord

from adapters.discord.client import Client
from adapters.discord.failures import explained
from adapters.discord.gateway import Logins
from adapters.discord.network import ProxyConnector
from adapters.discord.posting import edit, ping, post
from adapters.discord.requests import PLATFORM
from bot.chat import Reply, Responder
from bot.posting import Address, TryLater
from bot.service.bots import BotLink

log = logging.getLogger(__name__)

LOGINS_A_DAY = 1000  # at this many, Discord resets the token
_SHARE_USED = 0.8
PING_TIMEOUT = 20  # seconds


@dataclass(repr=False)
class DiscordConnection:
    bot: Responder
    clock: Callable[[], float]
    token: str
    login_budget: Callable[[str, int], Awaitable[None]] | None = None  # waits until one is free
    shard_count: int | None = None
    shard_ids: list[int] | None = None
    on_login: Callable[[BotLink], object] = lambda link: None
    name: str = "Discord"
    key: str = PLATFORM
    honours_nonces: bool = True
    client: Client | None = None  # while logged in
    _logins: Logins = field(default_factory=Logins, init=False)

    @property
    def ready(self) -> bool:
        return self.client is not None and not self.client.is_closed()

    @property
    def healthy(self) -> bool:
        shards = self.client.shards.values() if self.client and self.client.is_ready() else ()
        return bool(shards) and not any(shard.is_closed() for shard in shards)

    async def in_reach(self) -> bool:
        """The gateway can stay up while the API, which takes every answer, is down."""
        if not self.healthy:
            return False
        try:
            async with asyncio.timeout(PING_TIMEOUT):
                await self.ping()
        except (TryLater, TimeoutError):
            return False
        return True

    async def ping(self) -> None:
        if not (self.client and self.ready):
            raise TryLater("not logged in")
        await ping(self.client)

    async def post(self, address: Address, reply: Reply, nonce: str) -> Address:
        if not (self.client and self.ready):
            raise TryLater("not logged in")
        return await post(self.client, address, reply, nonce)

    async def edit(self, address: Address, reply: Reply) -> None:
        if not (self.client and self.ready):
            raise TryLater("not logged in")
        await edit(self.client, address, reply)

    async def serve(self) -> None:
        client = Client(self.bot, self.clock, logins=self._logins, connector=ProxyConnector())
        async with client:
            with explained():
                await client.login(self.token)
                needed, logins = await _limits(client)
            if me := client.user:
                self.on_login(BotLink(self.name, me.name, f"https://discord.com/users/{me.id}"))
            # With the count set, discord.py dials our gateway and not the one that Discord names.
            client.shard_count, client.shard_ids = self.shard_count or needed, self.shard_ids
            if self.login_budget:
                self._logins.pay = partial(
                    self.login_budget, "Discord logins", int(logins * _SHARE_USED)
                )
            self.client = client
            try:
                await client.stay_connected()
            finally:
                self.client = None


async def _limits(client: Client) -> tuple[int, int]:
    """The shards needed and the logins allowed. Waits if Discord's own count is running out."""
    try:
        shards, _, logins = await client.http.get_bot_gateway()
    except (discord.GatewayNotFound, KeyError) as error:
        if isinstance(error.__cause__, discord.DiscordServerError):
            raise
        return 1, LOGINS_A_DAY  # a proxy may not know them
    if logins["remaining"] < shards + logins["total"] // 20:
        wait = logins["reset_after"] / 1000
        log.warning("Discord has few logins left today, so this one waits %d s", wait)
        await asyncio.sleep(wait)
    return shards, logins["total"]
