"""Handlers: past dailies."""

import re

from bot.chat import Reply
from bot.commands.declarations import Call
from bot.commands.play import shown
from bot.engine.days import Day
from bot.engine.variants import DAILIES, Variant
from bot.reading.dates import read_day
from bot.reading.game_names import split_off_variant
from bot.service import archive
from bot.views.chat import archive as views


async def past(call: Call, text: str) -> Reply:
    return await answer(call, text, None)


async def answer(call: Call, text: str, game: Variant | None) -> Reply:
    """A date for the game whose archive is open, unless it names the other."""
    text = re.sub(r"(?<=\w)-(?=\w)", " ", text)  # buttons and links have dashes for spaces
    date, named = split_off_variant(text, DAILIES, call.request.language)
    variant = named or game
    if not date:
        return await page(call, variant or DAILIES[0], None)
    days = read_day(date, await call.read(archive.today), call.request.language)
    found = await call.read(archive.search, days, variant)
    if len(days) != 1 or len(found.entries) != 1:
        return views.found_view(found, date, days)
    [entry] = found.entries
    return await shown(call, await call.write(archive.open_past, entry.variant, entry.day))


async def page(call: Call, variant: Variant, day: Day | None) -> Reply:
    return call.views.archive(await call.read(call.views.archive_page, variant, day), variant)
