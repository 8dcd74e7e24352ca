"""Handlers: sharing a result."""

from bot.chat import Reply, Room
from bot.commands import publishing, share_lists
from bot.commands.declarations import Call
from bot.service import share
from bot.service.publishing import NotPosted, usual_room
from bot.service.share_lists import belongs, gathering
from bot.views.chat.share import private_view, public_view


async def results(call: Call, key: str = "") -> Reply:
    if call.request.room:
        return await _post(call, key, call.request.room)
    boards = await call.read(share.to_share, key)
    first = boards[0]
    return private_view([b.result() for b in boards], first.player.style, first.shares_back, key)


async def back(call: Call, key: str, chat_id: str) -> Reply:
    """From the private chat to the group that the player came from."""
    return await _post(
        call, key, await call.service.query(usual_room, call.request.platform, chat_id)
    )


async def _post(call: Call, key: str, room: Room) -> Reply:
    to = await call.service.query(gathering, call.request.platform, room)
    if to is not None and await call.read(belongs, key):
        return await share_lists.add(call, key, to)
    where = await publishing.destination(call, room)
    claimed = await call.write(share.claim, key, where.room)
    found, style = [b.result() for b in claimed.boards], claimed.boards[0].player.style
    try:
        with await call.in_public(where.room):
            shared = public_view(found, style, call.request.name)
        return await publishing.publish(call, where, shared)
    except NotPosted:
        await call.service.transact(share.release, claimed)
        raise
