"""Long polling that confirms an update only once its move is saved.

python-telegram-bot's own poller confirms first, so a crash would drop guesses.
"""

import asyncio
import logging
import warnings
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from telegram import Bot
from telegram.constants import PollingLimit
from telegram.error import Conflict, RetryAfter, TelegramError

from adapters.telegram.api import LONG_POLL, READ_TIMEOUT, TokenRefused
from adapters.telegram.inbox import Inbox
from adapters.telegram.sending import seconds_asked

log = logging.getLogger(__name__)

UPDATES = [
    "message",
    "edited_message",
    "channel_post",
    "callback_query",
    "inline_query",
    "my_chat_member",
]
LOOK_AGAIN = 0.2  # seconds after which a slow update stops holding up newer ones
MIN_POLL_INTERVAL = (
    0.55  # Telegram gives only one update to a poll that repeats an offset within 0.5 s
)
LONGEST_PAUSE = 15


class Poller:
    def __init__(self, api: Bot, inbox: Inbox) -> None:
        self._api = api
        self._inbox = inbox
        self._taken: dict[int, asyncio.Event] = {}  # unconfirmed, oldest first
        self._catching_up = True
        self.connected = True
        # Updates are fetched raw, so that one which the library cannot parse spoils only itself.
        warnings.filterwarnings("ignore", "Please use 'Bot.getUpdates'")

    async def run(self) -> None:
        pause = 0.5
        while True:
            try:
                await self._poll()
                pause, self.connected = 0.5, True
            except RetryAfter as error:
                await asyncio.sleep(seconds_asked(error))
            except TokenRefused:
                raise
            except TelegramError as error:
                self._catching_up, self.connected = True, False
                if isinstance(error, Conflict):
                    log.error("Another program is using TELEGRAM_TOKEN. Stop it: %s", error)
                else:
                    log.warning("Telegram is out of reach; still trying: %s", error)
                await asyncio.sleep(pause := min(pause * 2, LONGEST_PAUSE))

    async def confirm(self) -> None:
        """Tell Telegram what is done, before a stop. If that fails, a repeat is harmless."""
        if self._taken:
            with suppress(TelegramError, TimeoutError):
                await asyncio.wait_for(self._fetch(self._offset(), 0), 1)

    async def _poll(self) -> None:
        offset = self._offset()
        while self._inbox.full:
            await asyncio.sleep(LOOK_AGAIN)
        updates = await self._fetch(offset, 0 if self._catching_up else LONG_POLL)
        self._taken = {n: settled for n, settled in self._taken.items() if n >= (offset or 0)}
        for update in updates:
            if update["update_id"] not in self._taken:
                self._taken[update["update_id"]] = self._inbox.take(update, self._catching_up)
        # A poll with no offset may repeat the last one of the process before this.
        maybe_cut = offset is None and len(updates) == 1
        self._catching_up &= maybe_cut or len(updates) >= PollingLimit.MAX_LIMIT
        await _wait_until_settled(self._taken.values(), LOOK_AGAIN)
        if offset in self._taken:
            await _wait_until_settled([self._taken[offset]], MIN_POLL_INTERVAL - LOOK_AGAIN)

    def _offset(self) -> int | None:
        """None while nothing is unconfirmed: after a quiet week, ids start again anywhere."""
        waiting = [number for number, settled in self._taken.items() if not settled.is_set()]
        return min(waiting, default=max(self._taken) + 1) if self._taken else None

    async def _fetch(self, offset: int | None, wait: int) -> Any:
        asked = {"offset": offset, "timeout": wait, "allowed_updates": UPDATES}
        return await self._api.do_api_request("getUpdates", asked, read_timeout=wait + READ_TIMEOUT)


async def _wait_until_settled(updates: Iterable[asyncio.Event], seconds: float) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            for settled in updates:
                await settled.wait()
