"""The page's files, read and compressed once, under a path that changes whenever they do."""

import asyncio
import gzip
import hashlib
import json
import logging
from collections.abc import Mapping
from functools import lru_cache
from html import escape
from importlib import resources
from pathlib import PurePath
from typing import NamedTuple

from aiohttp import web

from adapters.web.languages import tag_of
from adapters.web.packing import packed
from bot.languages import speaking
from bot.languages.catalogues import ENGLISH
from bot.views.pictures.svg import stylesheet
from bot.views.web.entrance import about
from bot.views.web.guests import preview
from bot.views.web.words import page_words

log = logging.getLogger(__name__)

# Python's own table follows the Windows registry, where a script may count as plain text.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_FOR_EVER = "public, max-age=31536000, immutable"
_TRY_AGAIN = {"Retry-After": "3", "Refresh": "3", "Cache-Control": "no-store"}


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


class _Files(NamedTuple):
    version: str
    html: str
    assets: dict[str, Asset]
    worker: Asset


class _Translated(NamedTuple):
    files: _Files
    html: str
    invitation: str  # the same page, under the title that a challenge's link is previewed with
    words: Asset


class Page:
    """Loaded on first use. Only success is kept, so a load that failed is tried again."""

    def __init__(self) -> None:
        self._files: _Files | None = None
        self._translated: dict[str, _Translated] = {}
        self._failed: set[str] = set()  # languages
        self._loading = asyncio.Lock()

    async def index(
        self, request: web.Request, language: str, site: Mapping[str, object]
    ) -> web.Response:
        page = await self._translated_to(language)
        html = page.invitation if "challenge" in request.query else page.html
        response = _with_site(html, _in_script(site)).response(request, "no-cache")
        response.headers["Vary"] += ", Accept-Language"
        return response

    async def words(self, request: web.Request, language: str) -> web.Response:
        return (await self._translated_to(language)).words.response(request, "no-cache")

    async def worker(self, request: web.Request) -> web.Response:
        """It is served beside the page, since a service worker sees only what is below it."""
        return (await self._translated_to(ENGLISH)).files.worker.response(request, "no-cache")

    async def asset(self, request: web.Request) -> web.Response:
        files = self._files or (await self._translated_to(ENGLISH)).files
        if not (asset := files.assets.get(request.match_info["name"])):
            raise web.HTTPNotFound
        # A page that is loading across an upgrade needs its files, but must not keep the new ones.
        current = request.match_info["version"] == files.version
        return asset.response(request, _FOR_EVER if current else "no-store")

    async def works(self) -> bool:
        return all([await self._load(language) for language in {ENGLISH, *self._failed}])

    async def _translated_to(self, language: str) -> _Translated:
        if not await self._load(language):
            raise web.HTTPServiceUnavailable(headers=_TRY_AGAIN)
        return self._translated[language]

    async def _load(self, language: str) -> bool:
        if language in self._translated:
            return True
        try:
            async with self._loading:
                files = self._files = self._files or await asyncio.to_thread(_read_files)
                if language not in self._translated:
                    self._translated[language] = await asyncio.to_thread(
                        _translate, files, language
                    )
        except Exception:
            if not self._failed:
                log.exception("The web board's page cannot be loaded")
            self._failed.add(language)
            return False
        self._failed.discard(language)
        return True


def _read_files() -> _Files:
    folder = resources.files("adapters.web") / "page"
    contents = {file.name: file.read_bytes() for file in folder.iterdir()}
    contents = packed(contents | {"art.css": stylesheet().encode()})
    version = hashlib.sha256(repr(sorted(contents.items())).encode()).hexdigest()[:12]
    html = contents["index.html"].decode().replace("{{assets}}", f"assets/{version}")
    worker = contents.pop("worker.js").decode().replace("{{version}}", version)
    assets = {
        name: Asset.of(content, content_type)
        for name, content in contents.items()
        if (content_type := _TYPES.get(PurePath(name).suffix))
    }
    worker = worker.replace("{{files}}", " ".join(f"assets/{version}/{name}" for name in assets))
    return _Files(version, html, assets, Asset.of(worker.encode(), _TYPES[".js"]))


def _translate(files: _Files, language: str) -> _Translated:
    with speaking(language):
        words = _in_script(page_words())
        pages = _titled(files.html, "Cluepeg", about()), _titled(files.html, *preview())
    html, invitation = (
        page.replace("{{language}}", tag_of(language)).replace("{{words}}", words) for page in pages
    )
    return _Translated(files, html, invitation, Asset.of(words.encode(), "application/json"))


def _titled(html: str, title: str, description: str) -> str:
    return html.replace("{{title}}", escape(title)).replace("{{description}}", escape(description))


@lru_cache(maxsize=32)
def _with_site(html: str, site: str) -> Asset:
    """What is known of the site changes as each platform logs in."""
    return Asset.of(html.replace("{{site}}", site).encode(), "text/html")


def _in_script(content: Mapping[str, object]) -> str:
    return json.dumps(content, ensure_ascii=False).replace("<", "\\u003c")
