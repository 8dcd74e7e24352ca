"""Handlers: the web board's Settings and Account. Each saves as in a chat, and shows the page."""

from dataclasses import replace

from bot.chat import Reply
from bot.commands import languages, reminders, settings, zones
from bot.commands.declarations import Call, Handler
from bot.commands.home import home
from bot.engine.days import Day
from bot.languages import speaking
from bot.service.core.day_jump import DayJump
from bot.service.core.players import Style
from bot.service.linking import own_side
from bot.service.reminders import reminder
from bot.service.settings import switch_colorblind
from bot.service.zones import choose_zone
from bot.views.chat.zones import ASK, following
from bot.views.parts.phrases import paragraphs
from bot.views.web import settings as views
from bot.views.web.account import account_view


async def page(call: Call, saved: str = "") -> Reply:
    """`saved` names the control that has just been changed."""
    return views.settings_view(await call.read(reminder), call.request, saved)


def saving(control: str, handler: Handler) -> Handler:
    """The chat's handler, with the page in place of its reply."""

    async def save(call: Call, *values: object) -> Reply:
        await handler(call, *values)
        return await page(call, control if call.committed else "")

    return save


async def colorblind(call: Call, style: str) -> Reply:
    """The page always draws its boards, so all that it can choose is how."""
    if not style:
        return await page(call)
    await call.write(switch_colorblind, style == Style.COLORBLIND)
    return await page(call, "colorblind")


async def aid(call: Call, name: str, value: str) -> Reply:
    return await saving(name, settings.aid)(call, name, value)


async def language(call: Call, name: str) -> Reply:
    await languages.language(call, name)
    with speaking((await call.service.languages.of_sender(call.request)).code):
        return await page(call, "language" if call.committed else "")


async def remind(call: Call, text: str) -> Reply:
    """A link that names a time only asks whether to set it."""
    reply = await reminders.remind(call, text)
    if text and call.from_link and not reply.asks:
        return reply
    return await page(call, "reminder" if call.committed else "")


async def zone(call: Call, chosen: str) -> Reply:
    if chosen.startswith(ASK):
        return views.places_view(await zones.complete(call, call.request.text))
    return await move(call, None, chosen)


async def move(call: Call, agreed: Day | None, chosen: str) -> Reply:
    return await _question_or_move(call, agreed, chosen) or await page(call, "zone")


async def device_zone(call: Call, chosen: str) -> Reply:
    """It is offered away from the settings, so it leads on to today's puzzles."""
    if question := await _question_or_move(call, None, chosen):
        return question
    today = await home(call)
    return replace(today, text=paragraphs(following(chosen, call.now), today.text))


async def account(call: Call) -> Reply:
    return account_view(await call.read(own_side), call.request)


async def _question_or_move(call: Call, agreed: Day | None, chosen: str) -> Reply | None:
    """None once the zone is saved."""
    moved = await call.write(choose_zone, zones.known_zone(chosen), agreed or 0)
    return views.jump_view(moved, chosen, call.now) if isinstance(moved, DayJump) else None
