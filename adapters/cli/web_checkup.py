"""Whether WEB_URL leads to this install's web board."""

import json
from http import HTTPStatus

import aiohttp

from adapters.connection import Finding

ANSWER_TIMEOUT = 10  # seconds
LONGEST_ANSWER = 1024  # bytes
_NOTHING_BEHIND = range(HTTPStatus.BAD_GATEWAY, HTTPStatus.GATEWAY_TIMEOUT + 1)
_START_IT = "Check that `cluepeg run` is running, and that your proxy or tunnel leads to WEB_PORT."


async def check_web_url(url: str, challenge: str, expected: str | None) -> Finding:
    """`expected` is this install's answer to the challenge, if it can give one."""
    timeout = aiohttp.ClientTimeout(ANSWER_TIMEOUT)
    try:
        async with (
            aiohttp.ClientSession(timeout=timeout, trust_env=True) as http,
            http.get(
                f"{url}/api/identity", params={"challenge": challenge}, allow_redirects=False
            ) as response,
        ):
            return await _judge(response, expected)
    except aiohttp.ClientSSLError as error:
        return Finding(
            f"WEB_URL has a TLS fault: {error.os_error}",
            "Serve it through a proxy or tunnel with a valid certificate for that name.",
        )
    except (aiohttp.ClientError, TimeoutError) as error:
        cause = " ".join(str(error).split()) or f"no answer in {ANSWER_TIMEOUT} s"
        return Finding(f"WEB_URL is out of reach: {cause}", _START_IT)


async def _judge(response: aiohttp.ClientResponse, expected: str | None) -> Finding:
    if HTTPStatus.MULTIPLE_CHOICES <= response.status < HTTPStatus.BAD_REQUEST:
        target = response.headers.get("Location", "").partition("/api/identity")[0]
        return Finding(
            f"WEB_URL redirects to {target[:200]!r}",
            "Set WEB_URL to the board's final address, or remove the redirect.",
        )
    if response.status in _NOTHING_BEHIND:
        return Finding(f"WEB_URL is out of reach: it gives HTTP {response.status}", _START_IT)
    if not (answer := await _answer_in(response)):
        return Finding(
            f"WEB_URL leads to something other than Cluepeg's web board (HTTP {response.status})",
            "Have your proxy or tunnel pass every path to WEB_PORT, with no login of its own.",
        )
    if answer != expected:
        return Finding(
            "WEB_URL leads to another install of Cluepeg",
            "Point it at this one's WEB_PORT, or give `doctor` the running bot's settings.",
        )
    return Finding("WEB_URL reaches this bot's web board")


async def _answer_in(response: aiohttp.ClientResponse) -> object:
    body = b""
    async for chunk in response.content.iter_any():
        if len(body := body + chunk) > LONGEST_ANSWER:
            return None
    try:
        return json.loads(body)["answer"]
    except (KeyError, TypeError, ValueError, RecursionError):
        return None
