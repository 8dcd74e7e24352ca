"""Whether Telegram takes the token, and would hand us its updates."""

from urllib.parse import urlsplit

from telegram.error import InvalidToken

from adapters.connection import Finding
from adapters.telegram.connection import NEW_TOKEN, open_api


async def check_telegram(token: str, api_url: str | None, webhook_url: str | None) -> list[Finding]:
    try:
        async with open_api(token, api_url) as api:
            webhook = await api.get_webhook_info()
            findings = [Finding(f"Telegram takes the token, as @{api.username}")]
    except InvalidToken:
        return [Finding("Telegram refused TELEGRAM_TOKEN", NEW_TOKEN)]
    if webhook.url and webhook.url != webhook_url:
        findings.append(
            Finding(
                f"Telegram sends its updates to a webhook at {urlsplit(webhook.url).hostname}",
                "Stop the program that set it, then restart `cluepeg run`, which takes them back.",
            )
        )
    elif webhook.url and webhook.last_error_message and webhook.pending_update_count:
        findings.append(
            Finding(
                f"Telegram cannot deliver to the webhook: {webhook.last_error_message}",
                "Check that TELEGRAM_WEBHOOK_URL leads to HTTP_PORT, with a valid certificate.",
            )
        )
    return findings
