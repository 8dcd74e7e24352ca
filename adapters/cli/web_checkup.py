"""Whether WEB_URL leads to this install's web board, and whether its page loads."""

import json
from contextlib import suppress
from http import HTTPStatus

import aiohttp
from yarl import URL

from adapters.connection import Finding
from adapters.startup.settings import Settings
from bot.service.web import WebBoard

ANSWER_TIMEOUT = 10  # seconds
LONGEST_ANSWER = 1024  # bytes
_NOTHING_BEHIND = range(HTTPStatus.BAD_GATEWAY, HTTPStatus.GATEWAY_TIMEOUT + 1)
_LOOPBACK = {"0.0.0.0": "127.0.0.1", "::": "::1"}
_START_IT = "Check that `cluepeg run` is running, and that your proxy or tunnel leads to WEB_PORT."


async def check_web_board(
    settings: Settings, challenge: str, expected: str | None
) -> list[Finding]:
    if not (url := settings.web_url):
        host = _LOOPBACK.get(settings.web_host, settings.web_host)
        with suppress(ValueError):  # `cluepeg run` names a WEB_HOST that is no address
            return await _check_page(
                URL.build(scheme="http", host=host, port=settings.web_port), proxied=False
            )
        return []
    findings = [await check_web_url(url, challenge, expected)]
    if not findings[0].cure:
        findings += await _check_page(URL(f"{url}/"), proxied=True)
    if not WebBoard(url).fits_a_button:
        findings.append(
            Finding(
                f"No button can lead to {URL(url).host}, so /web gives its link as text to copy",
                "Give WEB_URL a full domain name, or 127.0.0.1 for a trial.",
            )
        )
    return findings


async def _check_page(url: URL, proxied: bool) -> list[Finding]:
    """Nothing if there is no answer, as when the bot is stopped."""
    timeout = aiohttp.ClientTimeout(ANSWER_TIMEOUT)
    try:
        async with (
            aiohttp.ClientSession(timeout=timeout, trust_env=proxied) as http,
            http.get(url, allow_redirects=False) as response,
        ):
            if response.status == HTTPStatus.OK:
                return [Finding("The web board's page loads")]
    except (aiohttp.ClientError, TimeoutError):
        return []
    cure = "The log of `cluepeg run` says why. If files are missing, install Cluepeg again."
    return [Finding(f"The web board's page does not load (HTTP {response.status})", cure)]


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
