"""Handler: the help pages."""

from bot.chat import Reply
from bot.commands.declarations import Call
from bot.views.help import PAGES, help_view


async def help_page(call: Call, topic: str = "") -> Reply:
    return help_view(next((page for page in PAGES if page in topic.casefold()), "start"))
