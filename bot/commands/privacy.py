"""Handlers: a player's data."""

import asyncio

from bot.chat import Reply
from bot.commands.declarations import Call
from bot.service import privacy
from bot.views import privacy as views


async def overview(call: Call) -> Reply:
    return views.PRIVACY


async def export(call: Call) -> Reply:
    data = await call.service.consult(privacy.export, call.request)
    return await asyncio.to_thread(views.export_view, data)


async def erase(call: Call, asked_at: str) -> Reply:
    if not call.confirms(asked_at):
        return views.confirm_erase_view(call.now)
    await call.once(privacy.erase, call.request)
    return views.ERASED
