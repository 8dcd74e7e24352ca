"""Handlers: a player's data."""

import asyncio
import logging

from bot.chat import Reply
from bot.commands.declarations import Call
from bot.posting import TryLater, Undeliverable
from bot.service import privacy
from bot.service.core.allowances import EXPORTS
from bot.views.chat import privacy as views

log = logging.getLogger(__name__)


async def overview(call: Call) -> Reply:
    return views.privacy_view()


async def export(call: Call) -> Reply:
    page = call.request.page
    if not (page and (send := page.send_privately)):
        return await _exported(call)
    if not page.has_leave:
        return views.export_needs_leave()
    try:
        await send(await _exported(call))
    except Undeliverable:
        return views.export_needs_leave()
    except TryLater as trouble:
        log.warning("%s did not take a player's data: %s", call.request.platform, trouble)
        return views.export_not_sent()
    return views.export_sent()


async def _exported(call: Call) -> Reply:
    with call.spending(EXPORTS):
        async with call.service.exporting:
            rows = await call.service.query(privacy.export, call.request)
            return await asyncio.to_thread(lambda: views.export_view(privacy.readable(rows)))


async def erase(call: Call, asked_at: int | None) -> Reply:
    if not call.confirms(asked_at):
        return views.confirm_erase_view(call.now)
    while await call.service.transact(privacy.trim, call.request):
        pass  # others get the writer between the steps
    await call.transact_once(privacy.erase, call.request, call.now)
    return views.erased()
