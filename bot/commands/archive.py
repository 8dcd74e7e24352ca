"""Handlers: past dailies."""

import re

from bot.chat import Reply
from bot.commands import weekly
from bot.commands.declarations import Call
from bot.commands.play import shown
from bot.engine.days import Day
from bot.engine.variants import DAILIES
from bot.engine.weeks import Series, Weekly
from bot.reading.dates import read_day
from bot.reading.game_names import find_series, split_off_name
from bot.service import archive
from bot.views.chat import archive as views


async def past(call: Call, text: str) -> Reply:
    return await answer(call, text, None)


async def answer(call: Call, text: str, game: Series | None) -> Reply:
    """A date for the game whose archive is open, unless it names another."""
    text = re.sub(r"(?<=\w)-(?=\w)", " ", text)  # buttons and links have dashes for spaces
    date, named = split_off_name(text, find_series, call.request.language)
    series = named or game
    if not date:
        return await page(call, series or DAILIES[0], None)
    if isinstance(series, Weekly):
        return await weekly.past(call, date)
    days = read_day(date, await call.read(archive.today), call.request.language)
    found = await call.read(archive.search, days, series)
    if len(days) != 1 or len(found.entries) != 1:
        return views.found_view(found, date, days)
    [entry] = found.entries
    return await shown(call, await call.write(archive.open_past, entry.variant, entry.day))


async def page(call: Call, series: Series, day: Day | None) -> Reply:
    if isinstance(series, Weekly):
        return await weekly.page(call, day)
    return call.views.archive(await call.read(call.views.archive_page, series, day), series)
