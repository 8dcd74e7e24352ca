"""Who opened the Mini App, from the initData that Telegram signs with the bot's token."""

import hmac
import json
from collections.abc import Mapping
from urllib.parse import parse_qsl

from adapters.mini_apps import Launch
from adapters.telegram.messages import data_of

MOST_FIELDS = 50


def verify(token: str, launch_data: str) -> Launch | None:
    try:
        fields = _fields(launch_data)
        claimed = fields.pop("hash")
        # As bytes, since compare_digest raises on text that is not ASCII.
        signed = hmac.compare_digest(claimed.encode(), _hash(token, fields))
        return _launch(fields, claimed) if signed else None
    except (KeyError, TypeError, ValueError):
        return None


def _fields(launch_data: str) -> dict[str, str]:
    pairs = parse_qsl(
        launch_data,
        keep_blank_values=True,
        strict_parsing=True,
        errors="strict",
        max_num_fields=MOST_FIELDS,
    )
    fields = dict(pairs)
    # The signed text is lines of key=value, so these signs would let it be cut up another way.
    if len(fields) < len(pairs) or any("=" in key or "\n" in key + value for key, value in pairs):
        raise ValueError("the fields are ambiguous")
    return fields


def _hash(token: str, fields: Mapping[str, str]) -> bytes:
    secret = hmac.digest(b"WebAppData", token.encode(), "sha256")
    signed = "\n".join(f"{key}={fields[key]}" for key in sorted(fields))
    return hmac.digest(secret, signed.encode(), "sha256").hex().encode()


def _launch(fields: Mapping[str, str], signature: str) -> Launch:
    user = json.loads(fields["user"])
    return Launch(
        user=str(int(user["id"])),
        name=user.get("first_name", ""),
        signed_at=int(fields["auth_date"]),
        opens=data_of(fields.get("start_param", "")),
        signature=signature,
    )
