"""Handler: the help pages."""

from bot.chat import Reply
from bot.commands.declarations import Call
from bot.views.help import PAGES, help_view


async def help_page(call: Call, page: str = "") -> Reply:
    page = page or next((name for name in PAGES if name in call.request.text.casefold()), "")
    return help_view(page if page in PAGES else "start")
