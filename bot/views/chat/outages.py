"""Telling a player that an outage has not cost them their streak."""

from bot.chat import Reply
from bot.languages import tr
from bot.views.parts.postscript import with_postscript


def with_apology(reply: Reply) -> Reply:
    return with_postscript(reply, tr("Sorry, I was away for a while. Your streak is safe."))
