"""The web board's server, from clients that send what the page sends."""

import hashlib
import os
import re
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from uuid import uuid4

import aiohttp

from benchmarks.report import check
from bot.engine.days import DAY

_PAGE = Path(__file__).parents[1] / "adapters/web/page"
ASSETS = [
    "styles.css",
    *(
        file.name
        for file in _PAGE.iterdir()
        if file.suffix not in (".html", ".css") and file.name != "worker.js"  # not an asset
    ),
]


def sign_everyone_in(file: Path) -> None:
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("PRAGMA cache_size=-500000")
        connection.create_function(
            "digest", 1, lambda user: hashlib.sha256(token_of(user).encode()).hexdigest()
        )
        connection.execute(
            "INSERT OR IGNORE INTO web_sessions SELECT digest(id), player_id, platform, id, 0, ? "
            "FROM identities",
            [time.time() + DAY],
        )
    os.sync()  # or the first commits would wait for these to reach the disk


def token_of(user: str) -> str:
    return user.rjust(40, "A")


class Tabs:
    def __init__(self, http: aiohttp.ClientSession, port: int, language: str = "en") -> None:
        self._http, self._url = http, f"http://127.0.0.1:{port}/"
        self._headers = {"Accept-Language": language}
        self._checks: dict[str, str] = {}

    async def press(self, user: str, button: str, text: str = "") -> dict:
        action = {"event": uuid4().hex, "button": button, "text": text, "zone": "UTC"}
        headers = self._headers | {"Authorization": f"Bearer {token_of(user)}"}
        async with self._http.post(f"{self._url}api/act", json=action, headers=headers) as answer:
            return await answer.json()

    async def sign_in(self, link: str) -> int:
        async with self._http.post(f"{self._url}api/sign-in", json={"link": link}) as answer:
            return answer.status

    async def guess(self, user: str, code: str) -> None:
        """A player's first guess also pays for opening the board."""
        data = (
            self._checks.pop(user, "") or (await self.press(user, "go:breaker"))["scene"]["check"]
        )
        scene = (await self.press(user, data, code))["scene"]
        assert scene["guesses"][-1]["pegs"] == code
        self._checks[user] = scene["check"]

    async def load_page(self, cached: bool = False) -> int:
        """The bytes of the page and, unless cached, of every file that it could ask for."""
        async with self._http.get(self._url, headers=self._headers) as index:
            size, assets = index.content_length, re.search(r"assets/\w+", await index.text())[0]
        for name in () if cached else ASSETS:
            url = f"{self._url}{assets}/{name}"
            async with self._http.get(url, raise_for_status=True) as asset:
                await asset.read()
                size += asset.content_length
        return size

    async def check_first_load(self) -> None:
        size = await self.load_page()
        check("The web board's first load, compressed", size / 1000, "<", 100, "KB")
