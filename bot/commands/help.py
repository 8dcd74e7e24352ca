"""Handler: the help pages."""

from bot.chat import Reply
from bot.commands.declarations import Call
from bot.reading.vocabulary import is_label
from bot.views.chat.help import PAGES, help_view


async def help_page(call: Call, topic: str = "") -> Reply:
    return help_view(page_named(topic, call.request.language))


def page_named(topic: str, language: str) -> str:
    named = (p for p in PAGES if p in topic.casefold() or is_label(topic, PAGES[p][0], language))
    return next(named, "start")
