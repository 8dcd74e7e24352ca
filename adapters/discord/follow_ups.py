"""A follow-up has no nonce, so each of discord.py's five tries after a 5xx could post a copy."""

import re
from http import HTTPStatus

import aiohttp

_FOLLOW_UP = re.compile(r"/webhooks/\d+/[^/]+$")


class FollowUpUnconfirmed(aiohttp.ClientError):
    """Discord answered with a server's error, and may have posted it all the same."""


def without_retries() -> aiohttp.TraceConfig:
    """For a client's `http_trace`. The library passes on an error that it does not know."""
    trace = aiohttp.TraceConfig()
    trace.on_request_end.append(_stop_at_server_error)
    return trace


async def _stop_at_server_error(
    _session: aiohttp.ClientSession, _context: object, request: aiohttp.TraceRequestEndParams
) -> None:
    failed = request.response.status >= HTTPStatus.INTERNAL_SERVER_ERROR
    if failed and request.method == "POST" and _FOLLOW_UP.search(request.url.path):
        request.response.close()
        raise FollowUpUnconfirmed(f"a follow-up was answered with {request.response.status}")
