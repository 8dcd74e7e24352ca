"""Handlers: a player's reminder."""

from bot.chat import SILENCE, Reply
from bot.commands.announce import OFF
from bot.commands.declarations import Call
from bot.commands.zones import known_zone, picker
from bot.engine.times import split_time
from bot.engine.zones import read_zone
from bot.service.announcements import Plan
from bot.service.play import Gone
from bot.service.reminders import note_block, reminder, set_reminder, stop_reminder
from bot.views import reminders as views
from bot.views import zones
from bot.views.announce import plan_button
from bot.views.buttons import route


async def remind(call: Call, time: str) -> Reply:
    request = call.request
    minute, place = split_time(time)
    if not request.reachable:
        return views.UNREACHABLE
    if time.casefold() in OFF and request.user:
        return await stop(call)
    if not request.can_whisper:
        reply = views.in_private_view(minute)
    elif minute is None:
        reply = views.reminder_view(await call.read(reminder), time)
    elif place and not (reading := read_zone(place, call.now)).zone:
        return zones.unclear_view(place, reading, call.now, route("remind", minute))
    else:
        reply = await _set(call, minute, reading.zone if place else None)
    if request.room and request.host and await request.host.is_admin():
        offer = plan_button("Set up the daily post", Plan(request.room.channel, minute))
        return views.with_post_offer(reply, offer)
    return reply


async def chosen(call: Call, minute: str, zone: str) -> Reply:
    if int(minute) >= 24 * 60:
        raise Gone
    asking = picker(call, zone, route("remind", minute))
    return asking or await _set(call, int(minute), known_zone(zone) if zone else None)


async def stop(call: Call) -> Reply:
    stopped = await call.write(stop_reminder)
    return views.reminder_view(stopped) if call.request.can_whisper else views.STOPPED


async def blocked(call: Call) -> Reply:
    await call.write(note_block)
    return SILENCE


async def _set(call: Call, minute: int, zone: str | None) -> Reply:
    if not zone:
        player = (await call.read(reminder)).overview.player
        zone = player.calendar.zone
        if not player.zone_chosen:
            return views.confirm_zone_view(minute, zone, call.now)
    return views.reminder_view(await call.write(set_reminder, minute, zone))
