"""Webhooks that answer 200 only once the update's move is saved."""

import asyncio
import hashlib
import hmac
import json
from http import HTTPStatus
from weakref import WeakValueDictionary

from adapters.telegram.inbox import Inbox

ANSWER_TIMEOUT = 20  # seconds, after which Telegram is asked to bring the update again


def derived_secret(token: str) -> str:
    """The same in every process, and no clue to the token."""
    return hmac.new(token.encode(), b"webhook", hashlib.sha256).hexdigest()


class Webhook:
    def __init__(self, url: str, secret: str) -> None:
        self.url = url
        self.secret = secret
        self.inbox: Inbox | None = None  # while logged in
        self.arrivals = 0
        self._taken: WeakValueDictionary[int, asyncio.Event] = WeakValueDictionary()

    def admits(self, secret: str) -> bool:
        return hmac.compare_digest(secret.encode(errors="replace"), self.secret.encode())

    async def receive(self, body: bytes) -> HTTPStatus:
        try:
            update = json.loads(body)
            number = int(update["update_id"])
        except (ValueError, KeyError, TypeError, OverflowError, RecursionError):
            return HTTPStatus.BAD_REQUEST
        self.arrivals += 1
        if not self.inbox or self.inbox.full:
            return HTTPStatus.SERVICE_UNAVAILABLE
        # During an outage the same update comes again while its first try is still going.
        settled = self._taken[number] = self._taken.get(number) or self.inbox.take(update)
        try:
            await asyncio.wait_for(settled.wait(), ANSWER_TIMEOUT)
        except TimeoutError:
            return HTTPStatus.SERVICE_UNAVAILABLE
        return HTTPStatus.OK
