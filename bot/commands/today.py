"""Handlers: who has played in a chat today, and who is named there."""

from dataclasses import replace

from bot.chat import Reply, Room, fingerprint
from bot.commands.declarations import Call
from bot.service import today
from bot.service.play import StaleButton
from bot.views.chat import today as views


async def so_far(call: Call) -> Reply:
    request, service = call.request, call.service
    if not (request.room and request.host):
        return views.no_room()
    day = await service.query(
        today.so_far, request.platform, request.room, service.install.zone, call.now
    )
    if request.can_whisper:
        return views.today_view(day, await call.read(today.is_named, request.room))
    with await call.in_public(request.room):
        return replace(views.today_view(day, None), live=f"today.{fingerprint(*request.room)}")


async def count_in(call: Call) -> Reply:
    """For the Count me in buttons that are still in chats. They promised totals, and no name."""
    await call.write(today.count_in, _room(call))
    return views.counted_view() if call.request.pressed_in_public else await so_far(call)


async def choose_naming(call: Call, named: bool) -> Reply:
    await call.write(today.choose_naming, _room(call), named)
    return views.named_view(named) if call.request.pressed_in_public else await so_far(call)


def _room(call: Call) -> Room:
    if not (call.request.room and call.request.host and call.request.user):
        raise StaleButton
    return call.request.room
