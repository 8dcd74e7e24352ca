"""Handlers: the help pages."""

from contextlib import suppress

from bot.chat import Reply
from bot.commands.declarations import Call
from bot.engine.variants import DAILIES, Variant
from bot.engine.visible import VisibleGame
from bot.engine.weeks import WEEKLY
from bot.reading.game_names import find_drill, find_series, find_variant, split_off_name
from bot.reading.plain_words import Word, read_word
from bot.reading.vocabulary import is_label
from bot.service import settings, typed
from bot.views.chat.help import PAGES, help_view, rules_view
from bot.views.web import help as web_help
from storage.database import Outage


async def help_page(call: Call, topic: str = "", game: Variant | None = None) -> Reply:
    """Unless a game is named, the rules, tips and questions are those of the last one opened."""
    language, last = call.request.language, await _last_game(call)
    if find_series(topic, language) is WEEKLY:
        return rules_view(WEEKLY.variant)
    if variant := find_variant(topic, language):
        return rules_view(variant)
    if drill := find_drill(topic, language):
        return rules_view(drill.variant, drill=True)
    topic, named = split_off_name(topic, find_variant, language)
    in_drill = bool(last and last.given and not (named or game))
    game = named or game or (last.variant if last else None)
    if game and read_word(topic, language) is Word.RULES:
        return rules_view(game, in_drill)
    pages = (p for p in PAGES if p in topic.casefold() or is_label(topic, PAGES[p], language))
    page = next(pages, named.key if named else "start")
    if variant := find_variant(page, language):
        return rules_view(variant)
    return help_view(page, game or DAILIES[0], bool(call.service.web.url))


async def web_page(call: Call, topic: str = "", game: Variant | None = None) -> Reply:
    """There the tips and questions are on each game's page."""
    return await rules(call, find_variant(topic, call.request.language) or game or DAILIES[0], "")


async def rules(call: Call, variant: Variant, key: str) -> Reply:
    if not call.request.page:
        return await help_page(call, variant.key)
    game = await call.read(typed.game_by_key, key) if key else None
    drill = bool(game and game.given and game.variant is variant)
    return web_help.help_view(variant, key, (await call.read(settings.current)).colorblind, drill)


async def _last_game(call: Call) -> VisibleGame | None:
    """Reading it also brings the player's style. Help does without both if it must."""
    if call.request.user and call.request.can_whisper:
        with suppress(Outage):
            return await call.read(typed.game_by_key)
    return None
