"""Handlers that change nothing: the menu, statistics, sharing and help."""

from bot.chat import Reply
from bot.commands.declarations import Call
from bot.service.overview import finished, menu, overview, results_to_share
from bot.views.help import PAGES, help_view
from bot.views.home import home_view
from bot.views.share import share_view
from bot.views.stats import stats_view


async def home(call: Call) -> Reply:
    return home_view(await call.read(menu))


async def stats(call: Call) -> Reply:
    return stats_view(await call.read(overview))


async def share(call: Call, key: str = "") -> Reply:
    boards = [await call.read(finished, key)] if key else await call.read(results_to_share)
    return share_view(boards, call.request.name if call.request.room else None)


async def help_page(call: Call, page: str = "") -> Reply:
    page = page or next((name for name in PAGES if name in call.request.text.casefold()), "")
    return help_view(page if page in PAGES else "start")
