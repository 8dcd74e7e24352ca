"""Handlers: the bot joins a chat, leaves it, or finds it under a new id."""

from contextlib import suppress
from dataclasses import replace

from bot.chat import SILENCE, Placement, Reply
from bot.commands.declarations import Call
from bot.service import languages
from bot.service.membership import claim_hello, forget_chat, move_chat, trim_chat
from bot.views.chat.membership import hello
from storage.database import Outage


async def joined(call: Call) -> Reply:
    request, service = call.request, call.service
    if not request.room:
        return SILENCE
    with suppress(Outage):  # a second hello is better than none
        if not await service.transact(
            claim_hello, request.platform, request.room.chat, request.sent_at
        ):
            return SILENCE
        await service.transact(languages.begin_chat, request, request.room)
    with await call.in_public(request.room):
        return replace(hello(), place=Placement.PUBLIC)


async def left(call: Call) -> Reply:
    if room := call.request.room:
        while await call.service.transact(trim_chat, call.request.platform, room.chat):
            pass  # others get the writer between the steps
        await call.service.transact(forget_chat, call.request.platform, room.chat, call.now)
    return SILENCE


async def moved(call: Call) -> Reply:
    request = call.request
    if request.room:
        await call.service.transact(move_chat, request.platform, request.room.chat, request.text)
        # Under its new id the chat has had its hello.
        await call.service.transact(claim_hello, request.platform, request.text, request.sent_at)
    return SILENCE
