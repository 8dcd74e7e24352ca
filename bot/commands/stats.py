"""Handler: a player's statistics."""

from bot.chat import Reply
from bot.commands.declarations import Call
from bot.service.home import overview


async def stats(call: Call) -> Reply:
    return call.views.stats(await call.read(overview))
