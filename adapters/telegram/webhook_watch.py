"""Asking Telegram whether the webhook works, since a fault there brings only silence."""

import asyncio
import logging

from telegram import Bot, WebhookInfo
from telegram.error import TelegramError

from adapters.telegram.api import TokenRefused
from adapters.telegram.webhook import Webhook

log = logging.getLogger(__name__)

INTERVAL = 20  # seconds


class WebhookWatch:
    def __init__(self, api: Bot, webhook: Webhook) -> None:
        self._api = api
        self._webhook = webhook
        self._failing_after: int | None = None  # so many arrivals, at the last look
        self.connected = True
        self.cut_off = False  # Telegram answers, but its updates do not get here

    async def run(self) -> None:
        while True:
            await asyncio.sleep(INTERVAL)
            try:
                self._note(await self._api.get_webhook_info())
                self.connected = True
            except TokenRefused:
                raise
            except TelegramError as error:
                self.connected = False
                log.warning("Telegram is out of reach; still trying: %s", error)

    def _note(self, info: WebhookInfo) -> None:
        """An error stays on show after it is mended, so it counts only while nothing arrives."""
        arrivals, cause = self._webhook.arrivals, None
        failing = info.pending_update_count and info.last_error_message
        if info.url != self._webhook.url:
            cause = "another program has changed the webhook. Stop it, then restart the bot"
        elif failing and self._failing_after == arrivals:
            cause = info.last_error_message
        if cause and not self.cut_off:
            log.warning("Telegram cannot deliver to TELEGRAM_WEBHOOK_URL: %s", cause)
        self.cut_off, self._failing_after = bool(cause), arrivals if failing else None
