"""The one route for someone with no session: a press on the board of a challenge's link."""

from typing import Annotated

from aiohttp import web
from pydantic import BaseModel, Field

from adapters.web.clients import client_of
from adapters.web.screens import screen
from bot.chat import Request, WebPage
from bot.commands import guests
from bot.languages import speaking
from bot.service.guests import Guest
from bot.service.service import GameService
from bot.views.web.scenes import Screen


class _Press(BaseModel):
    challenge: Annotated[str, Field(pattern=r"^[A-Z]{1,16}$")]
    secret: Annotated[str, Field(pattern=r"^([A-Za-z0-9-]{32,64})?$")] = ""
    button: Annotated[str, Field(min_length=1, max_length=100)]
    text: str = ""
    look: bool = False


async def guest_screen(service: GameService, request: web.Request, language: str) -> Screen:
    press = _Press.model_validate_json(await request.read())
    asked = Request(
        "guest",
        client_of(request),
        event="",  # a row names its turn, so it counts once without one
        sent_at=service.clock(),
        button=press.button,
        text=press.text,
        page=WebPage(looking=press.look),
    )
    with speaking(language):
        reply = await guests.answer(service, asked, Guest(press.challenge, press.secret))
    return screen(reply, asked_at=asked.sent_at)
