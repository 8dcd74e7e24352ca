"""Handler: a player's statistics."""

from bot.chat import Reply
from bot.commands.declarations import Call
from bot.service.home import overview
from bot.views.chat.stats import stats_view
from bot.views.web import stats as web_views


async def stats(call: Call) -> Reply:
    view = web_views.stats_view if call.request.on_web else stats_view
    return view(await call.read(overview))
