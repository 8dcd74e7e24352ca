"""Handler: the help pages."""

from bot.chat import Reply
from bot.commands.declarations import Call
from bot.views.help import PAGES, help_view
from bot.views.web import pages


async def help_page(call: Call, topic: str = "") -> Reply:
    page = next((page for page in PAGES if page in topic.casefold()), "start")
    return pages.help_view(page) if call.request.on_web else help_view(page)
