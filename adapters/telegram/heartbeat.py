"""With a webhook, a revoked token or a lost network only brings silence. So the bot asks."""

import asyncio
import logging

from telegram import Bot
from telegram.error import TelegramError

from adapters.telegram.api import TokenRefused

log = logging.getLogger(__name__)

INTERVAL = 20  # seconds


class Heartbeat:
    def __init__(self, api: Bot) -> None:
        self._api = api
        self.connected = True

    async def run(self) -> None:
        while True:
            await asyncio.sleep(INTERVAL)
            try:
                await self._api.get_me()
                self.connected = True
            except TokenRefused:
                raise
            except TelegramError as error:
                self.connected = False
                log.warning("Telegram is out of reach; still trying: %s", error)
