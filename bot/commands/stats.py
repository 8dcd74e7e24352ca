"""Handler: a player's statistics."""

from bot.chat import Reply
from bot.commands.declarations import Call
from bot.service.home import overview
from bot.views.stats import stats_view


async def stats(call: Call) -> Reply:
    return stats_view(await call.read(overview))
