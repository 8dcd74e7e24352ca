"""Handler: a player's statistics."""

from bot.chat import Reply
from bot.commands.declarations import Call
from bot.service import stats as service


async def stats(call: Call) -> Reply:
    return call.views.stats(await call.read(service.stats))
