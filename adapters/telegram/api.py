"""The Bot API's client, which tells Telegram's own answers from those of anything in between."""

import asyncio
import json
import logging
import re
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from http import HTTPStatus
from operator import methodcaller
from typing import Any

import httpx
from telegram import Bot
from telegram.error import NetworkError, TelegramError, TimedOut
from telegram.request import HTTPXRequest

from adapters.connection import Rejected, Unreachable

log = logging.getLogger(__name__)

NEW_TOKEN = "Send /token to @BotFather and copy it again."
LONG_POLL = 25
READ_TIMEOUT = 10  # seconds of silence
REQUEST_TIMEOUT = 20  # seconds in all, since an answer that trickles in is never silent
CALLS_AT_ONCE = 32
_TOKEN = re.compile(r"\d+:[\w-]+", re.ASCII)
_BEFORE_SENDING = (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout, httpx.ProxyError)
_EXPLAINED = (400, 403, 409, 429)  # the library has an error of its own for each


class NotSent(NetworkError):
    """The call surely had no effect. After any other NetworkError but a BadRequest, it may have."""


class TokenRefused(TelegramError):
    """The library's InvalidToken covers any 404, quotes the token, and is renamed in raw calls."""


class WatchedRequest(HTTPXRequest):
    """Gives each call a turn and a deadline, and looks at its answer before the library does."""

    def __init__(
        self, token: str, deadline: float, on_429: Callable[[], object] | None, at_once: int
    ) -> None:
        super().__init__(
            # httpcore may never free the place of a cancelled call, so a limited pool runs dry.
            # Without a limit, a long outage leaves only a few idle sockets behind.
            connection_pool_size=sys.maxsize,
            read_timeout=READ_TIMEOUT,
            # This joins an upload's parts, which would otherwise go out in dozens of writes.
            httpx_kwargs={"event_hooks": {"request": [methodcaller("aread")]}},
        )
        self._turns = asyncio.Semaphore(at_once)
        self._token = token
        self._deadline = deadline
        self._on_429 = on_429

    async def do_request(self, url: str, *args: Any, **options: Any) -> tuple[int, bytes]:
        method = url.rpartition("/")[2]  # the rest holds the token
        begun = False
        try:
            async with asyncio.timeout(self._deadline), self._turns:
                begun = True
                status, body = await super().do_request(url, *args, **options)
        except (TimeoutError, NetworkError) as error:
            timed_out = isinstance(error, TimeoutError | TimedOut)
            cause = f"{method} timed out" if timed_out else str(error)
            if not begun or isinstance(error.__cause__, _BEFORE_SENDING):
                raise NotSent(cause) from None
            raise (TimedOut if timed_out else NetworkError)(cause) from None
        self._check(method, status, _telegrams_answer(body))
        return status, body

    def _check(self, method: str, status: int, answer: dict[str, Any] | None) -> None:
        if status == HTTPStatus.TOO_MANY_REQUESTS:
            said = answer.get("description") if answer else "no reason given"
            log.warning("Telegram answered %s with 429: %.200s", method, said)
            if self._on_429:
                self._on_429()
        turned_away = HTTPStatus.MULTIPLE_CHOICES <= status < HTTPStatus.INTERNAL_SERVER_ERROR
        if answer is None:  # never quoted: a proxy's page may repeat the address, token and all
            cause = f"{method} got HTTP {status} from something that is not the Bot API"
            raise (NotSent if turned_away else NetworkError)(cause)
        not_found = status == HTTPStatus.NOT_FOUND
        # Telegram's word for a token of the wrong shape is 404.
        if status == HTTPStatus.UNAUTHORIZED or (not_found and not _TOKEN.fullmatch(self._token)):
            raise TokenRefused("Telegram refused TELEGRAM_TOKEN")
        if turned_away and status not in _EXPLAINED:
            raise NotSent(f"{method} got HTTP {status}")


@asynccontextmanager
async def logged_in(
    token: str, url: str | None, on_429: Callable[[], object] | None = None
) -> AsyncIterator[Bot]:
    """Whatever Telegram's library raises inside comes out as Rejected or Unreachable."""
    try:
        async with Bot(
            token,
            base_url=f"{url or 'https://api.telegram.org'}/bot",
            request=WatchedRequest(token, REQUEST_TIMEOUT, on_429, CALLS_AT_ONCE),
            get_updates_request=WatchedRequest(token, LONG_POLL + REQUEST_TIMEOUT, on_429, 1),
        ) as api:
            yield api
    except TokenRefused as refused:
        raise Rejected(f"{refused}. {NEW_TOKEN}") from None
    except TelegramError as error:
        cause = " ".join(str(error).split())
        raise Unreachable(cause.replace(token, "…") if token else cause) from None


def _telegrams_answer(body: bytes) -> dict[str, Any] | None:
    try:
        answer = json.loads(body.decode(errors="replace"))
    except ValueError:
        return None
    return answer if isinstance(answer, dict) and "ok" in answer else None
