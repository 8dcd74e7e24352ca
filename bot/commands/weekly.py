"""Handlers: the weekly code."""

from bot.chat import Reply
from bot.commands.declarations import Call
from bot.commands.play import shown
from bot.service import weekly


async def open_weekly(call: Call) -> Reply:
    return await shown(call, await call.write(weekly.open_weekly))
