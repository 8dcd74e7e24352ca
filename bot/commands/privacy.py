"""Handlers: a player's data."""

import asyncio

from bot.chat import Reply
from bot.commands.declarations import Call
from bot.service import privacy
from bot.service.core.allowances import EXPORTS
from bot.views import privacy as views


async def overview(call: Call) -> Reply:
    return views.privacy_view()


async def export(call: Call) -> Reply:
    with call.spending(EXPORTS):
        async with call.service.exporting:
            rows = await call.service.consult(privacy.export, call.request)
            return await asyncio.to_thread(lambda: views.export_view(privacy.readable(rows)))


async def erase(call: Call, asked_at: str) -> Reply:
    if not call.confirms(asked_at):
        return views.confirm_erase_view(call.now)
    await call.once(privacy.erase, call.request, call.now)
    return views.erased()
