"""Handlers: weekly codes by number or date, for /archive and /review."""

from bot.chat import Reply
from bot.commands.declarations import Call
from bot.commands.play import shown
from bot.engine.days import Day
from bot.engine.weeks import Week
from bot.reading.dates import read_week
from bot.service import archive, weekly
from bot.views.chat import weekly as views


async def page(call: Call, day: Day | None) -> Reply:
    return call.views.weeks(await call.read(weekly.browse, day))


async def past(call: Call, text: str) -> Reply:
    if (week := await week_named(call, text)) is None:
        return views.unread(text)
    return await shown(call, await call.write(weekly.open_past, week))


async def week_named(call: Call, text: str) -> Week | None:
    """None unless the text can mean just one."""
    weeks = read_week(text, await call.read(archive.today), call.request.language)
    return weeks[0] if len(weeks) == 1 else None
