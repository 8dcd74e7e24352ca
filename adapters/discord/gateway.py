"""Staying on the gateway until a try to reach it fails.

Left alone, discord.py retries for ever, with chained tracebacks and pauses of up to 17 minutes.
"""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable
from typing import Any, NoReturn

import discord
from discord.gateway import ReconnectWebSocket
from yarl import URL

from adapters.connection import Unreachable
from adapters.discord.failures import TROUBLE, cause

CONNECT_TIMEOUT = 15  # seconds, five of which may be the pause between shards
_MOST_DROPS = 4  # in a row; a session that cannot be resumed takes two
_HANGS_UP = "the gateway hangs up at once"
_CLOSE_CODES = {
    # That may be a gateway proxy's word. The next try asks Discord about the token.
    4004: "the gateway did not take the token",
    4010: "the gateway refused the shard. Check DISCORD_SHARD_COUNT and DISCORD_SHARDS",
    4011: "the bot needs more shards. Raise DISCORD_SHARD_COUNT, or unset it",
}


class Logins:
    """A login is paid for before its socket opens, and kept until a try gets as far as using it."""

    def __init__(self) -> None:
        self.pay: Callable[[], Awaitable[None]] | None = None
        self._paid = False

    async def reserve(self) -> None:
        if self.pay and not self._paid:
            await self.pay()
            self._paid = True

    async def spend(self) -> None:
        await self.reserve()
        self._paid = False


class GatewayClient(discord.AutoShardedClient):
    def __init__(self, logins: Logins | None = None, **options: Any) -> None:
        super().__init__(shard_connect_timeout=CONNECT_TIMEOUT, **options)
        self._logins = logins or Logins()
        self._drops: Counter[int] = Counter()
        self._failures: asyncio.Queue[BaseException] = asyncio.Queue()

    async def stay_connected(self) -> NoReturn:
        """Closes the client when it ends, be it by a failure or by being cancelled."""
        library_log = logging.getLogger("discord.shard")
        library_log.addFilter(self._take_failure)
        connecting = asyncio.create_task(self._connect())
        try:
            raise _as_unreachable(await self._failures.get())
        finally:
            connecting.cancel()
            await self.close()  # also ends a reconnection, which swallows the cancellation
            await asyncio.wait([connecting])
            library_log.removeFilter(self._take_failure)

    async def _connect(self) -> None:
        try:
            await self.connect()
            raise Unreachable("the gateway closed the connection")
        except Exception as error:
            self._failures.put_nowait(error)

    def _take_failure(self, record: logging.LogRecord) -> bool:
        """The library tells only its log why a try failed."""
        error = record.exc_info[1] if record.exc_info else None
        if error:
            self._failures.put_nowait(error)
        return not error

    async def launch_shard(self, gateway: URL, shard_id: int, *, initial: bool = False) -> None:
        await self._logins.reserve()
        await super().launch_shard(gateway, shard_id, initial=initial)

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        await super().before_identify_hook(shard_id, initial=initial)
        await self._logins.spend()

    async def on_shard_disconnect(self, shard_id: int) -> None:
        """The library redials with no pause for as long as the gateway accepts and hangs up."""
        self._drops[shard_id] += 1
        if self._drops[shard_id] == _MOST_DROPS:
            self._failures.put_nowait(Unreachable(_HANGS_UP))

    async def on_shard_connect(self, shard_id: int) -> None:
        del self._drops[shard_id]

    async def on_shard_resumed(self, shard_id: int) -> None:
        del self._drops[shard_id]


def _as_unreachable(error: BaseException) -> BaseException:
    """Anything unexpected stays as it is."""
    if isinstance(error, discord.ConnectionClosed):
        return Unreachable(_CLOSE_CODES.get(error.code, f"the gateway closed with {error.code}"))
    if isinstance(error, discord.PrivilegedIntentsRequired):
        return Unreachable("the gateway refused the bot's intents")
    if isinstance(error, ReconnectWebSocket):
        return Unreachable(_HANGS_UP)
    if isinstance(error, TROUBLE):
        return Unreachable(f"the gateway is down: {cause(error)}")
    return error
