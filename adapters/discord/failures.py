"""Telling a refused token from passing trouble, and saying either in one line."""

import logging
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager

import aiohttp
import discord

from adapters.connection import Rejected, Unreachable
from bot.spans import clean

log = logging.getLogger(__name__)

NEW_TOKEN = "Reset it on the Bot page of https://discord.com/developers/applications and copy it."
TROUBLE = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
_LONGEST_CAUSE = 300


@contextmanager
def explained() -> Iterator[None]:
    """Turns the library's expected errors into Rejected or Unreachable."""
    try:
        yield
    except (discord.LoginFailure, discord.GatewayNotFound, *TROUBLE) as error:
        wraps = isinstance(error, discord.LoginFailure | discord.GatewayNotFound)
        original = (error.__cause__ or error) if wraps else error
        if _refuses_token(original):
            raise Rejected(f"Discord refused DISCORD_TOKEN. {NEW_TOKEN}") from None
        raise Unreachable(cause(original)) from None


async def reporting(work: Awaitable[None], failure: str = "A reply did not reach") -> None:
    """The move is saved by now, so a message that fails costs the player nothing."""
    try:
        await work
    except TROUBLE as error:
        log.warning("%s Discord: %s", failure, cause(error))
    except Exception:
        log.exception("Could not answer on Discord")


def cause(error: BaseException) -> str:
    """It holds no web page, and no address that may have a token or a password in it."""
    match error:
        case discord.HTTPException() if not _in_json(error):
            host = error.response.url.host
            return f"{host} answered {error.status}, not as Discord does. Is a proxy in the way?"
        case aiohttp.ClientHttpProxyError():
            return f"the proxy answered {error.status}"
        case aiohttp.ClientProxyConnectionError():
            return f"the proxy at {error.host}:{error.port} takes no connection"
        case aiohttp.ClientResponseError():
            return f"{error.request_info.url.host} answered {error.status}"
        case TimeoutError():
            return "no answer in time"
    return clean(str(error), _LONGEST_CAUSE) or type(error).__name__


def _refuses_token(error: BaseException) -> bool:
    """A proxy's own 401 lacks Discord's form."""
    return (
        isinstance(error, discord.HTTPException)
        and _in_json(error)
        and error.status == 401
        and "401: Unauthorized" in error.text
    )


def _in_json(error: discord.HTTPException) -> bool:
    response = error.response
    return not isinstance(response, aiohttp.ClientResponse) or "json" in response.content_type
