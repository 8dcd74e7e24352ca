"""The page's files, read and compressed once, under a path that changes whenever they do."""

import asyncio
import gzip
import hashlib
import json
from importlib.resources import files
from pathlib import PurePath
from typing import NamedTuple

from aiohttp import web

from adapters.web.languages import tag_of
from bot.languages import speaking
from bot.languages.loading import load
from bot.views.pictures.svg import stylesheet
from bot.views.web.words import page_words

# Python's own table follows the Windows registry, where a script may count as plain text.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_FOR_EVER = "public, max-age=31536000, immutable"


class Asset(NamedTuple):
    content: bytes
    compressed: bytes
    content_type: str

    @classmethod
    def of(cls, content: bytes, content_type: str) -> "Asset":
        return cls(content, gzip.compress(content), content_type)

    def response(self, request: web.Request, cache: str) -> web.Response:
        headers = {"Cache-Control": cache, "Vary": "Accept-Encoding"}
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            headers["Content-Encoding"] = "gzip"
        body = self.compressed if "Content-Encoding" in headers else self.content
        return web.Response(
            body=body, headers=headers, content_type=self.content_type, charset="utf-8"
        )


class _Translated(NamedTuple):
    page: Asset
    words: Asset


class Page:
    """Making one reads files and draws, so do it in a thread."""

    def __init__(self) -> None:
        folder = files("adapters.web") / "page"
        contents = {file.name: file.read_bytes() for file in folder.iterdir()}
        contents["art.css"] = stylesheet().encode()
        self._version = hashlib.sha256(repr(sorted(contents.items())).encode()).hexdigest()[:12]
        self._html = (
            contents["index.html"].decode().replace("{{assets}}", f"assets/{self._version}")
        )
        self._translated: dict[str, _Translated] = {}
        self._assets = {
            name: Asset.of(content, content_type)
            for name, content in contents.items()
            if (content_type := _TYPES.get(PurePath(name).suffix))
        }

    async def index(self, request: web.Request, language: str) -> web.Response:
        response = (await self._in(language)).page.response(request, "no-cache")
        response.headers["Vary"] += ", Accept-Language"
        return response

    async def words(self, request: web.Request, language: str) -> web.Response:
        return (await self._in(language)).words.response(request, "no-cache")

    def asset(self, request: web.Request) -> web.Response:
        if not (asset := self._assets.get(request.match_info["name"])):
            raise web.HTTPNotFound
        # A page that is loading across an upgrade needs its files, but must not keep the new ones.
        current = request.match_info["version"] == self._version
        return asset.response(request, _FOR_EVER if current else "no-store")

    async def _in(self, language: str) -> _Translated:
        if language not in self._translated:
            await load(language)
            self._translated[language] = await asyncio.to_thread(self._translate, language)
        return self._translated[language]

    def _translate(self, language: str) -> _Translated:
        with speaking(language):
            words = json.dumps(page_words(), ensure_ascii=False).replace("<", "\\u003c")
        html = self._html.replace("{{language}}", tag_of(language)).replace("{{words}}", words)
        return _Translated(
            Asset.of(html.encode(), "text/html"), Asset.of(words.encode(), "application/json")
        )
