"""The initData that Telegram hands a Mini App, signed as its documentation describes."""

import hashlib
import hmac
import json
from urllib.parse import quote, urlencode


def sign(token, **fields):
    """A query string of the fields and their hash."""
    lines = "\n".join(f"{key}={value}" for key, value in sorted(fields.items()))
    secret = hmac.new(b"WebAppData", token.encode(), hashlib.sha256).digest()
    fields["hash"] = hmac.new(secret, lines.encode(), hashlib.sha256).hexdigest()
    return urlencode(fields, quote_via=quote)


def launch_data(token, user, signed_at, start_param=None):
    """`user` is a dict with an `id` and a `first_name`. A `start_param` means a link was used."""
    person = {key: value for key, value in user.items() if key != "is_bot"}
    # Telegram escapes slashes, so a check that writes the JSON anew fails.
    person["photo_url"] = "https://t.me/i/userpic/320/stand-in.svg"
    written = json.dumps(person, ensure_ascii=False, separators=(",", ":")).replace("/", r"\/")
    fields = {"user": written, "auth_date": int(signed_at), "signature": "c3RhbmQtaW4"}
    if start_param is None:
        return sign(token, query_id="AAStandIn", **fields)
    fields |= {"start_param": start_param} if start_param else {}
    return sign(token, chat_type="supergroup", chat_instance="-8134722200314281151", **fields)
