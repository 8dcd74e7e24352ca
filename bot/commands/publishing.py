"""Posting for a member: only where the chat's admins allow it and the member could write."""

from dataclasses import replace

from bot.chat import Placement, Reply, Room
from bot.commands.declarations import Call
from bot.posting import TryLater, Unconfirmed, Undeliverable
from bot.service import publishing
from bot.service.publishing import Destination
from bot.views.chat import publishing as views
from bot.views.parts import buttons
from bot.views.parts.drawing import drawn


async def destination(call: Call, room: Room) -> Destination:
    found = await call.service.query(publishing.destination, call.request.platform, room)
    await require_write_permission(call, found.room)
    return found


async def require_write_permission(call: Call, room: Room) -> None:
    if call.request.outlet and not await call.request.outlet.may_write(room):
        raise publishing.MayNotWrite


async def publish(call: Call, where: Destination, reply: Reply) -> Reply:
    """Answer with the reply if this is its place. Otherwise post it there, and say so."""
    request = call.request
    if where.room == request.room:
        return replace(reply, place=Placement.PUBLIC)
    token = await call.service.chat_token(request.platform, where.room.chat)
    await post(call, where.room, replace(reply, buttons=buttons.from_chat(reply.buttons, token)))
    said = views.posted_view(where if request.room else None)
    return replace(said, place=Placement.NOTICE if request.button else Placement.PRIVATE)


async def post(call: Call, room: Room, reply: Reply) -> None:
    if not call.request.outlet:
        raise publishing.NotPosted
    try:
        await call.request.outlet.post(room, await drawn(reply))
    except Unconfirmed as error:
        raise publishing.MaybePosted from error
    except (Undeliverable, TryLater) as error:
        raise publishing.NotPosted from error


async def refresh(call: Call, reply: Reply) -> None:
    if call.request.outlet:
        call.request.outlet.refresh(await drawn(reply))
