"""What each refusal of a post means for whoever asked for it."""

from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from adapters.discord.failures import cause
from bot.chat import Obstacle, TryLater, Unconfirmed, Undeliverable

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
