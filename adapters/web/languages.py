"""Languages as HTTP names them."""

import re

from aiohttp import web

from bot.languages.catalogues import best_match

_WISH = re.compile(r"\s*([\w-]+)\s*(?:;\s*q\s*=\s*([01](?:\.\d*)?)\s*)?", re.ASCII | re.IGNORECASE)


def tag_of(language: str) -> str:
    """As BCP 47 writes it."""
    return language.replace("_", "-")


def accepted_language(request: web.Request) -> str:
    """The weightiest in Accept-Language that is offered, or empty."""
    wishes = map(_WISH.fullmatch, request.headers.get("Accept-Language", "").split(","))
    weighed = [(float(wish[2] or 1), best_match(wish[1])) for wish in wishes if wish]
    usable = [(weight, language) for weight, language in weighed if weight and language]
    return max(usable, key=lambda wish: wish[0], default=(0, ""))[1]
