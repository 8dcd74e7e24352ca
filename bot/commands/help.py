"""Handler: the help pages."""

from bot.chat import Reply
from bot.commands.declarations import Call
from bot.reading.vocabulary import is_label
from bot.service import typed
from bot.views.chat.help import PAGES, help_view
from bot.views.web import pages


async def help_page(call: Call, topic: str = "") -> Reply:
    language = call.request.language
    named = (p for p in PAGES if p in topic.casefold() or is_label(topic, PAGES[p][0], language))
    page = next(named, "start")
    if call.request.on_web:
        return pages.help_view(page, await call.read(typed.visible_game))
    return help_view(page)
