"""Handlers: a player's reminder."""

from bot.chat import SILENCE, Reply
from bot.commands.declarations import Call
from bot.commands.places import read_place
from bot.commands.zones import confirms_clock, known_zone, picker
from bot.engine.days import local_day, local_time, moment_of
from bot.engine.talk import yes_or_no
from bot.engine.times import is_off, split_time
from bot.engine.zones import is_abbreviation, same_clock
from bot.service import settings
from bot.service.announce import Plan
from bot.service.play import Gone
from bot.service.reminders import note_block, reminder, set_reminder, stop_reminder
from bot.views import reminders as views
from bot.views import zones
from bot.views.parts.buttons import route


async def remind(call: Call, time: str) -> Reply:
    request = call.request
    minute, place = split_time(time, call.request.language)
    if not request.reachable:
        return views.unreachable()
    if is_off(time, call.request.language) and request.user:
        return views.confirm_stop() if call.from_link else await stop(call)
    if not request.can_whisper:
        reply = views.in_private_view(None if place else minute)
    elif minute is None:
        reply = views.reminder_view(await call.read(reminder), time, request.on_web)
    elif any(map(str.isalnum, place)):
        return await _in_place(call, minute, place)
    else:
        reply = await _set(call, minute, None)
    if request.room and request.host and await request.host.is_admin():
        plan = Plan(request.room.channel, None if place else minute)
        return views.with_post_offer(reply, plan)
    return reply


async def answer(call: Call, text: str, details: str) -> Reply:
    """A time or, once that is known, the zone that it is in."""
    minute, _, offered = details.partition(":")
    if offered and yes_or_no(text, call.request.language) is False:
        return await chosen(call, minute, zones.ASK)
    if not minute or is_off(text, call.request.language):
        return await remind(call, text)
    if offered and await confirms_clock(call, text, offered):
        return await chosen(call, minute, offered)
    reading = await read_place(call, text)
    if not reading.zone:
        return zones.unclear_view(text, reading, call.now, route("remind", minute))
    return await chosen(call, minute, reading.zone)


async def chosen(call: Call, minute: str, zone: str) -> Reply:
    asking = picker(call, zone, route("remind", _of_day(minute)))
    return asking or await _set(call, int(minute), known_zone(zone) if zone else None)


async def chosen_elsewhere(call: Call, minute: str, zone: str) -> Reply:
    """The time was given in this zone, which may not be the player's."""
    asking = picker(call, zone, route("remindin", _of_day(minute)))
    return asking or await _in_zone(call, int(minute), known_zone(zone))


async def answer_elsewhere(call: Call, text: str, minute: str) -> Reply:
    if (
        is_off(text, call.request.language)
        or split_time(text, call.request.language)[0] is not None
    ):
        return await remind(call, text)
    return await _in_place(call, int(minute), text)


async def stop(call: Call) -> Reply:
    await call.write(stop_reminder)
    return views.stopped_view(call.request.can_whisper)


async def blocked(call: Call) -> Reply:
    await call.write(note_block)
    return SILENCE


async def _in_place(call: Call, minute: int, place: str) -> Reply:
    reading, player = await read_place(call, place), await call.read(settings.current)
    own = player.calendar.zone
    zone = own if reading.known and own in reading.choices else reading.zone
    if not (zone or reading.known):
        return views.not_understood_view(place, minute)
    if not zone:
        return zones.unclear_view(place, reading, call.now, route("remindin", minute))
    # Someone with no zone would be asked for one next, and a town answers that.
    clock = is_abbreviation(place, call.request.language)
    says_where = not (player.zone_chosen or clock or call.from_link)
    if says_where and local_day(call.now, zone) == player.calendar.today(call.now):
        return await _set(call, minute, zone)
    return await _in_zone(call, minute, zone)


async def _in_zone(call: Call, minute: int, zone: str) -> Reply:
    """A zone beside a time never moves the player's puzzle day unasked."""
    player = await call.read(settings.current)
    own = player.calendar.zone
    if not same_clock(zone, own, call.now):
        at_home = local_time(moment_of(local_day(call.now, zone), zone, minute), own)
        return views.whose_clock_view(minute, zone, at_home.hour * 60 + at_home.minute, own)
    return await _set(call, minute, None if player.zone_chosen or call.from_link else zone)


async def _set(call: Call, minute: int, zone: str | None) -> Reply:
    player = await call.read(settings.current)
    own = player.calendar.zone
    if not (zone or player.zone_chosen):
        return views.confirm_zone_view(minute, own, call.now)
    if call.from_link:
        return views.confirm_time_view(minute, own)
    saved = await call.write(set_reminder, minute, zone or own)
    return views.saved_view(saved, moved=zone not in (None, own))


def _of_day(minute: str) -> str:
    if int(minute) >= 24 * 60:
        raise Gone
    return minute
