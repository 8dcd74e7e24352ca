"""Logging that keeps secrets out, tracebacks included."""

import json
import logging
import re
from collections.abc import Sequence
from datetime import UTC, datetime

from adapters.startup.settings import Settings

_SHORTEST_SECRET = 6  # blanking anything shorter would shred ordinary words
_IN_ADDRESSES = (
    re.compile(r"(/(?:interactions|webhooks)/\d+/)[^/@\s'\"]+"),  # an interaction's token
    re.compile(r"(://[^/:\s]+:)\S+(?=@)"),  # a password, which may hold a raw @ or /
    re.compile(r"([?&](?:ssl)?password=)[^&\s]+"),
    re.compile(r"(https?://[^\s#]+#)[^\s'\"]+"),  # Telegram quotes a sign-in link that it refuses
)
_REFUSED_ROW = re.compile(r"(Failing row) contains .*")  # PostgreSQL quotes it, code and all


class Redacting(logging.Formatter):
    def __init__(self, secrets: Sequence[str]) -> None:
        super().__init__("%(asctime)s %(levelname)-7s %(message)s", "%Y-%m-%d %H:%M:%S")
        # A Telegram token's secret half, since addresses spell the colon in more than one way.
        parts = {part for secret in secrets for part in (secret, re.sub(r"^\d+:", "", secret))}
        self._secrets = sorted((p for p in parts if len(p) >= _SHORTEST_SECRET), key=len)[::-1]

    def format(self, record: logging.LogRecord) -> str:
        return self.redact(super().format(record))

    def redact(self, text: str) -> str:
        for secret in self._secrets:
            text = text.replace(secret, "[secret]")
        for pattern in _IN_ADDRESSES:
            text = pattern.sub(r"\1[secret]", text)
        return _REFUSED_ROW.sub(r"\1", text)


class AsJson(Redacting):
    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": self.redact(record.getMessage()),
        }
        if record.exc_info:
            entry["traceback"] = self.redact(self.formatException(record.exc_info))
        return json.dumps(entry)


def start_logging(settings: Settings, handler: logging.Handler | None = None) -> None:
    handler = handler or logging.StreamHandler()
    formatter = AsJson if settings.log_format == "json" else Redacting
    handler.setFormatter(formatter(settings.secrets))
    # Below WARNING, the libraries log addresses and message bodies.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.captureWarnings(True)
    for package in ("adapters", "bot", "storage"):
        logging.getLogger(package).setLevel(logging.INFO)
    # It warns of every tick that an outage makes it skip, and the outage is logged already.
    logging.getLogger("apscheduler").setLevel(logging.ERROR)
