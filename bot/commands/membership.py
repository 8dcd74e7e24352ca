"""Handlers: the bot joins a chat, leaves it, or finds it under a new id."""

from dataclasses import replace

from bot.chat import SILENCE, Place, Reply
from bot.commands.declarations import Call
from bot.service.membership import forget_chat, move_chat
from bot.views.post import HELLO


async def joined(call: Call) -> Reply:
    return replace(HELLO, place=Place.PUBLIC)


async def left(call: Call) -> Reply:
    if room := call.request.room:
        await call.service.transact(forget_chat, call.request.platform, room.chat, call.now)
    return SILENCE


async def moved(call: Call) -> Reply:
    request = call.request
    if request.room:
        await call.service.transact(move_chat, request.platform, request.room.chat, request.text)
    return SILENCE
