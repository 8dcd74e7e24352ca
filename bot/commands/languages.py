"""Handlers: a player's language and a chat's."""

from bot.chat import Reply
from bot.commands.declarations import Call
from bot.languages import speaking, spoken
from bot.languages.catalogues import offered
from bot.languages.naming import find_language
from bot.service import languages, settings
from bot.service.languages import OwnLanguage
from bot.service.play import StaleButton
from bot.views.chat import languages as views
from bot.views.chat import refusals
from bot.views.parts.postscript import takes_postscript, with_postscript
from storage.languages import set_for_chat


async def language(call: Call, name: str) -> Reply:
    request = call.request
    admin = bool(request.host and await request.host.is_admin())
    code = find_language(name, request.language)
    choosing = bool(code or name.casefold() == views.AUTO)
    if not request.can_whisper and not (choosing and request.user):
        return await for_chat(call, code or "") if admin else refusals.in_private("language")
    player = await (call.write(languages.choose, code) if choosing else call.read(settings.current))
    with speaking(call.service.languages.of_player(player) if choosing else spoken()):
        if not request.can_whisper:
            return views.chosen_in_public_view(admin)
        unread = "" if choosing else name
        return views.language_view(bool(player.chosen_language), admin, choosing, unread)


async def for_chat(call: Call, code: str) -> Reply:
    request = call.request
    if not request.room or (code and code not in offered()):
        raise StaleButton
    if code:
        await call.service.transact(set_for_chat, request.platform, request.room.chat, code)
    with await call.in_public(request.room):
        return views.chat_language_view()


async def follow_app(call: Call, own: OwnLanguage, reply: Reply) -> Reply:
    """Store the app's new language, for reminders. Once, say how to go back."""
    request = call.request
    if reply.language != own.code or reply.signs_out:  # they may have chosen, or be deleted
        return reply
    if own.leaving and not (request.can_whisper and takes_postscript(reply)):
        return reply
    await call.write_extra(languages.follow_app, bool(own.leaving))
    if not own.leaving:
        return reply
    with speaking(own.leaving):
        return with_postscript(reply, call.views.language_switched(own.code))
