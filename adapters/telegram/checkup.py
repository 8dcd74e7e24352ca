"""Whether Telegram takes the token, lists our commands, and would hand us its updates."""

import asyncio
from urllib.parse import urlsplit

from telegram import Bot, WebhookInfo

from adapters.connection import BotAccount, Finding, Rejected, Unreachable
from adapters.telegram.api import NEW_TOKEN, logged_in
from adapters.telegram.profile import menus
from bot.service.web import WebBoard

ANSWER_TIMEOUT = 8  # seconds, for someone who is waiting at a prompt


async def telegram_account(token: str, api_url: str | None) -> BotAccount:
    """Raises Rejected or Unreachable."""
    try:
        async with asyncio.timeout(ANSWER_TIMEOUT), logged_in(token, api_url) as api:
            return BotAccount(api.name, api.link)
    except TimeoutError:
        raise Unreachable(f"no answer in {ANSWER_TIMEOUT} s") from None


async def check_telegram(
    token: str,
    api_url: str | None,
    webhook_url: str | None,
    has_run: bool,
    web_url: str | None,
    default_language: str,
) -> list[Finding]:
    """Raises Unreachable. Until the install has run, its commands are not expected."""
    try:
        async with logged_in(token, api_url) as api:
            return [
                Finding(f"Telegram takes the token, as {api.name}"),
                await _commands(api, has_run, default_language),
                _inline_mode(api),
                *([_mini_app(api, web_url)] if web_url else []),
                *_webhook(await api.get_webhook_info(), webhook_url),
            ]
    except Rejected:
        return [Finding("Telegram refused TELEGRAM_TOKEN", NEW_TOKEN)]


async def _commands(api: Bot, has_run: bool, default_language: str) -> Finding:
    wanted = menus(default_language)
    registered = {
        (scope, code): await api.get_my_commands(scope, code or None) for scope, code in wanted
    }
    if registered == wanted:
        return Finding("Telegram's commands are registered")
    if not has_run:
        return Finding("Telegram's commands are not registered yet; `cluepeg run` will do that")
    state = "out of date" if any(registered.values()) else "not registered"
    return Finding(
        f"Telegram's commands are {state}",
        "Start or restart `cluepeg run`, which registers them or logs why it cannot.",
    )


def _inline_mode(api: Bot) -> Finding:
    if api.supports_inline_queries:
        return Finding("Telegram's inline mode is on")
    return Finding("Telegram's inline mode is off; it is optional: send /setinline to @BotFather")


def _mini_app(api: Bot, web_url: str) -> Finding:
    if not WebBoard(web_url).fits_a_button:
        return Finding("Telegram opens no Mini App, since WEB_URL has no full domain name")
    if not web_url.startswith("https:"):
        return Finding("Telegram opens no Mini App, since WEB_URL is not HTTPS")
    gain = "the daily post opens the board in one tap"
    if api.bot.has_main_web_app:
        return Finding(f"Telegram's Main Mini App is set, so {gain}")
    return Finding(
        f"Telegram's Main Mini App is not set; it is optional: set it to {web_url} "
        f"in @BotFather and restart, and {gain}"
    )


def _webhook(webhook: WebhookInfo, ours: str | None) -> list[Finding]:
    if webhook.url and webhook.url != ours:
        return [
            Finding(
                f"Telegram sends its updates to a webhook at {urlsplit(webhook.url).hostname}",
                "Stop the program that set it, then restart `cluepeg run`, which takes them back.",
            )
        ]
    if webhook.url and webhook.last_error_message and webhook.pending_update_count:
        return [
            Finding(
                f"Telegram cannot deliver to the webhook: {webhook.last_error_message}",
                "Check that TELEGRAM_WEBHOOK_URL leads to HTTP_PORT, with a valid certificate.",
            )
        ]
    return []
