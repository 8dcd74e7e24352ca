"""How requests reach Discord: the addresses, timeouts and retries, and the operator's proxy."""

import asyncio
import re
from http import HTTPStatus
from typing import Any
from urllib.request import getproxies, proxy_bypass

import aiohttp
import discord
from aiohttp.connector import Connection
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

# The total leaves time to upload an export.
REQUEST_TIMEOUT = aiohttp.ClientTimeout(total=30, connect=5, sock_read=5)
_FOLLOW_UP = re.compile(r"/webhooks/\d+/[^/]+$")


def configure_library(api_url: str | None, gateway_url: str | None) -> None:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    # discord.py takes no timeout, and cancelling a call that waits out a global rate limit
    # would block all its later ones.
    aiohttp.client.DEFAULT_TIMEOUT = REQUEST_TIMEOUT  # type: ignore[misc]
    if api_url:
        Route.BASE = api_url
    if gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = URL(gateway_url)


class ProxyConnector(aiohttp.TCPConnector):
    """Obeys HTTPS_PROXY and NO_PROXY host by host. discord.py's `proxy` is one for all hosts."""

    def __init__(self) -> None:
        super().__init__(limit=0)
        self._proxies: dict[URL, URL | None] = {}

    async def connect(self, req: aiohttp.ClientRequest, *args: Any, **kwargs: Any) -> Connection:
        origin = req.url.origin()
        if origin not in self._proxies:
            self._proxies[origin] = await asyncio.to_thread(proxy_for, origin)
        if proxy := self._proxies[origin]:
            req.update_proxy(proxy, None, None)
        return await super().connect(req, *args, **kwargs)


def proxy_for(url: URL) -> URL | None:
    """By the variables that Telegram's client reads."""
    proxies = getproxies()
    scheme = "https" if url.scheme in ("https", "wss") else "http"
    name = scheme if scheme in proxies else "all"
    if name not in proxies or proxy_bypass(url.authority):
        return None
    unusable = aiohttp.ClientError(f"{name.upper()}_PROXY is not like http://host:port")
    try:
        proxy = URL(proxies[name] if "://" in proxies[name] else f"http://{proxies[name]}")
    except ValueError:
        raise unusable from None
    if proxy.scheme not in ("http", "https") or not proxy.host:
        raise unusable
    return proxy


class FollowUpUnconfirmed(aiohttp.ClientError):
    """Discord answered with a server's error, and may have posted it all the same."""


def no_follow_up_retries() -> aiohttp.TraceConfig:
    """An `http_trace` that stops discord.py's five tries after a follow-up is answered with 5xx.

    A follow-up has no nonce, so each could post a copy. The library passes on an unknown error.
    """
    trace = aiohttp.TraceConfig()
    trace.on_request_end.append(_stop_at_server_error)
    return trace


async def _stop_at_server_error(
    _session: aiohttp.ClientSession, _context: object, request: aiohttp.TraceRequestEndParams
) -> None:
    failed = request.response.status >= HTTPStatus.INTERNAL_SERVER_ERROR
    if failed and request.method == "POST" and _FOLLOW_UP.search(request.url.path):
        request.response.close()
        raise FollowUpUnconfirmed(f"a follow-up was answered with {request.response.status}")
