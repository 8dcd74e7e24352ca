"""What a browser needs to put the page on a home screen: a manifest and icons."""

import asyncio
from functools import cache
from typing import NamedTuple

from aiohttp import web

from adapters.web.languages import tag_of
from bot.drawing import inks
from bot.engine.days import DAY
from bot.languages import speaking
from bot.views.pictures.app_icon import app_icon
from bot.views.web.entrance import about


class _Icon(NamedTuple):
    size: int
    masked: bool


# Their addresses outlast a release, or a browser may ask its user to approve a new icon.
_LISTED = {
    "192.png": _Icon(192, masked=False),
    "512.png": _Icon(512, masked=False),
    "maskable.png": _Icon(512, masked=True),
}
_ICONS = {**_LISTED, "apple-touch.png": _Icon(180, masked=True)}
_drawn = cache(app_icon)


def manifest(language: str) -> web.Response:
    """Its addresses are relative, since an install may be served under a path."""
    ground = f"#{bytes(inks.TABLE).hex()}"
    with speaking(language):
        description = about()
    content = {
        "name": "Cluepeg",
        "short_name": "Cluepeg",
        "description": description,
        "lang": tag_of(language),
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": ground,
        "theme_color": ground,
        "icons": [
            {
                "src": f"icons/{name}",
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": "maskable" if masked else "any",
            }
            for name, (size, masked) in _LISTED.items()
        ],
    }
    headers = {"Cache-Control": "no-cache", "Vary": "Accept-Language"}
    return web.json_response(content, content_type="application/manifest+json", headers=headers)


async def icon(request: web.Request) -> web.Response:
    if not (wanted := _ICONS.get(request.match_info["name"])):
        raise web.HTTPNotFound
    return web.Response(
        body=await asyncio.to_thread(_drawn, *wanted),
        content_type="image/png",
        headers={"Cache-Control": f"public, max-age={DAY}"},
    )
