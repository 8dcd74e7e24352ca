"""What the library's errors mean: for a login, for a post and for the log."""

import logging
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager

import aiohttp
import discord

from adapters.connection import Rejected, Unreachable
from bot.posting import Obstacle, TryLater, Unconfirmed, Undeliverable
from bot.spans import clean

log = logging.getLogger(__name__)

NEW_TOKEN = "Reset it on the Bot page of https://discord.com/developers/applications and copy it."
TROUBLE = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
_LONGEST_CAUSE = 300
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
_BEFORE_SENDING = (
    aiohttp.ClientConnectorError,
    aiohttp.ClientHttpProxyError,
    aiohttp.ConnectionTimeoutError,
)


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


@contextmanager
def as_obstacles(posting: bool = False) -> Iterator[None]:
    """Turns the library's expected errors into Undeliverable or TryLater."""
    unanswered = Unconfirmed if posting else TryLater
    try:
        yield
    except discord.RateLimited as error:
        raise TryLater("rate limited", error.retry_after) from error
    except discord.HTTPException as error:
        if error.status >= 500:
            raise unanswered(cause(error)) from error
        if error.status in (401, 429) or error.code == _OPENING_TOO_FAST:
            raise TryLater(cause(error)) from error
        if obstacle := _OBSTACLES.get(error.code) or _BY_STATUS.get(error.status):
            raise Undeliverable(obstacle) from error
        raise
    except _BEFORE_SENDING as error:
        raise TryLater(cause(error)) from error
    except (aiohttp.ClientError, OSError) as error:
        raise unanswered(cause(error)) from error
