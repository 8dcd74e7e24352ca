"""A welcome back, on the first menu or board that a player sees after being away."""

from bot.chat import Reply
from bot.commands.declarations import Call
from bot.service import absences
from bot.service.core.players import Player
from bot.views.parts.postscript import has_room
from storage.database import Outage

_LONGEST_REPLY = 700  # characters, to leave room for the welcome under a picture


async def welcomed(call: Call, player: Player, reply: Reply) -> Reply:
    request = call.request
    if not absences.may_be_back(player, call.now):
        return reply
    # A look could not note it, and so it would be said again.
    if request.looking or not (request.can_whisper and has_room(reply, _LONGEST_REPLY)):
        return reply
    try:
        if absence := await call.read(absences.come_back):
            await call.service.write(request, absences.note_welcome, once=False)
    except Outage:  # what they asked for is ready, and the welcome can wait
        return reply
    return call.views.welcome_back(reply, absence) if absence else reply
