"""What each refusal of a post means for whoever asked for it."""

from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from adapters.discord.failures import cause
from bot.chat import Obstacle, TryLater, Undeliverable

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


@contextmanager
def as_obstacles() -> Iterator[None]:
    """Turns the library's expected errors into Undeliverable or TryLater."""
    try:
        yield
    except discord.RateLimited as error:
        raise TryLater("rate limited", error.retry_after) from error
    except discord.HTTPException as error:
        if error.status in (401, 429) or error.status >= 500 or error.code == _OPENING_TOO_FAST:
            raise TryLater(cause(error)) from error
        if obstacle := _OBSTACLES.get(error.code) or _BY_STATUS.get(error.status):
            raise Undeliverable(obstacle) from error
        raise
    except (aiohttp.ClientError, OSError) as error:
        raise TryLater(cause(error)) from error
