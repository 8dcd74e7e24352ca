"""After an outage, a word under the player's next private reply."""

from bot.chat import Reply
from bot.commands.declarations import Call
from bot.languages import speaking
from bot.service.core import excuses
from bot.views.chat.outages import with_apology
from bot.views.parts.postscript import takes_postscript


async def apologise(call: Call, reply: Reply) -> Reply:
    request = call.request
    if not (call.streak_saved and request.can_whisper and takes_postscript(reply)):
        return reply
    if request.looking:  # it could not be noted, and so would be said again
        return reply
    await call.write_extra(excuses.note_told)
    with speaking(reply.language):
        return with_apology(reply)
