"""Handlers: a player's time zone."""

import asyncio

from bot.chat import Reply
from bot.commands.declarations import Call, Suggestions
from bot.engine.clocks import is_zone, same_clock
from bot.engine.days import Day
from bot.places.tables import REGIONS
from bot.reading.plain_words import yes_or_no
from bot.reading.times import read_time
from bot.reading.values import ZoneReading
from bot.reading.zones import read_zone, suggest_zones
from bot.service.core.day_jump import DayJump
from bot.service.home import overview
from bot.service.play import StaleButton
from bot.service.zones import choose_zone
from bot.views import routes
from bot.views.chat import zones


async def timezone(call: Call, text: str) -> Reply:
    if not text:
        return zones.zone_view(await call.read(overview))
    reading = await read_place(call, text)
    if not reading.zone:
        return zones.unclear_view(text, reading, call.now, routes.ZONE)
    return await choose(call, reading.zone)


async def answer(call: Call, text: str, _: str) -> Reply:
    return await timezone(call, text)


async def answer_about_clock(call: Call, text: str, offered: str) -> Reply:
    """Yes, no or the right time, after "Is it 14:05 for you?"."""
    if await confirms_clock(call, text, offered):
        return await choose(call, offered)
    return await timezone(call, "" if yes_or_no(text, call.request.language) is False else text)


async def confirms_clock(call: Call, text: str, zone: str) -> bool:
    reading, language = await read_place(call, text), call.request.language
    agrees = reading.meant and same_clock(zone, reading.meant[0], call.now)
    return bool(yes_or_no(text, language) or (agrees and read_time(text, language) is not None))


async def choose(call: Call, zone: str) -> Reply:
    return picker(call, zone, routes.ZONE) or await move(call, None, zone)


async def accept(call: Call, zone: str) -> Reply:
    """A zone that was offered in passing, after which the web board goes elsewhere."""
    return await choose(call, zone)


async def move(call: Call, agreed: Day | None, zone: str) -> Reply:
    """`agreed` is the date that the player was told it would bring, if any."""
    chosen = await call.write(choose_zone, known_zone(zone), agreed or 0)
    if isinstance(chosen, DayJump):
        return zones.jump_view(chosen, zone, call.now)
    return zones.zone_chosen_view(chosen)


async def answer_about_move(call: Call, text: str, agreed: Day | None, zone: str) -> Reply:
    """Yes, no or another place."""
    if (yes := yes_or_no(text, call.request.language)) is None:
        return await timezone(call, text)
    if not yes:
        return zones.staying_view(await call.read(overview))
    return await move(call, agreed, zone)


async def read_place(call: Call, text: str) -> ZoneReading:
    """In a thread, since it may load tables or search them for a misspelling."""
    async with call.service.searching.turn():
        return await asyncio.to_thread(read_zone, text, call.now, call.request.language)


def _suggestions(call: Call, text: str) -> Suggestions:
    found = suggest_zones(text, call.now, call.request.language)
    return {zone: zones.zone_and_time(zone, call.now) for zone in found}


async def complete(call: Call, text: str) -> Suggestions:
    async with call.service.searching.turn():
        return await asyncio.to_thread(_suggestions, call, text)


def picker(call: Call, pressed: str, data: zones.ZoneData) -> Reply | None:
    """The next question, unless the pressed button ends in a zone."""
    if pressed == zones.ASK:
        return zones.which_region_view(data, call.now)
    for number, region in enumerate(REGIONS.values()):
        if pressed == f"{zones.ASK}{number}":
            return zones.region_view(region, data, call.now)
    return None


def known_zone(zone: str) -> str:
    if not is_zone(zone):
        raise StaleButton
    return zone
