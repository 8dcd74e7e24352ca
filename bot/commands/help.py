"""Handler: the help pages."""

from bot.chat import Reply
from bot.commands.declarations import Call
from bot.engine.variants import DAILIES, Variant
from bot.reading.game_names import find_variant
from bot.reading.vocabulary import is_label
from bot.service import settings
from bot.views.chat.help import PAGES, help_view
from bot.views.parts.buttons import rules_page
from bot.views.web import help as web_help


async def help_page(call: Call, topic: str = "") -> Reply:
    return help_view(_page_named(topic, call.request.language))


async def web_page(call: Call, topic: str = "") -> Reply:
    """There the tips and questions are on each game's page."""
    return await rules(call, find_variant(topic, call.request.language) or DAILIES[0], "")


async def rules(call: Call, variant: Variant, key: str) -> Reply:
    if not call.request.page:
        return help_view(rules_page(variant))
    return web_help.help_view(variant, key, (await call.read(settings.current)).colorblind)


def _page_named(topic: str, language: str) -> str:
    if variant := find_variant(topic, language):
        return rules_page(variant)
    named = (p for p in PAGES if p in topic.casefold() or is_label(topic, PAGES[p][0], language))
    return next(named, "start")
