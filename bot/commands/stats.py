"""Handlers: a player's statistics."""

from bot.chat import Reply
from bot.commands.declarations import Call
from bot.engine.days import Day
from bot.service import stats as service
from bot.views.chat.stats import progress_view


async def stats(call: Call, day: Day | None = None) -> Reply:
    """With the calendar of the month that has this day, or else today."""
    return call.views.stats(await call.read(service.stats, day))


async def progress(call: Call, day: Day) -> Reply:
    return progress_view(await call.read(service.stats, day))
