"""Handlers: a result goes on a chat's list, and someone reads a long one."""

from dataclasses import replace

from bot.chat import Placement, Reply
from bot.commands.declarations import Call
from bot.commands.publishing import require_write_permission
from bot.service import share_lists
from bot.service.play import StaleButton
from bot.service.publishing import NotPosted
from bot.service.share_lists import Gathering
from bot.views.chat.share_lists import added_view, page_view


async def add(call: Call, key: str, to: Gathering) -> Reply:
    request, room = call.request, to.where.room
    await require_write_permission(call, room)
    if request.host and any(not x.cost for x in await request.host.lacks(room.channel, "")):
        raise NotPosted
    await call.write(share_lists.add, key, to)
    said = added_view(to, names_channels=bool(request.room) and request.can_whisper)
    return replace(said, place=Placement.NOTICE if request.button else Placement.PRIVATE)


async def page(call: Call, list_id: str, number: int = 0) -> Reply:
    if not (found := await call.service.query(share_lists.find, call.request.platform, list_id)):
        raise StaleButton
    return page_view(found, number)
