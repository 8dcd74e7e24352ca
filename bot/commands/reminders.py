"""Handlers: a player's reminder."""

from functools import partial

from bot.chat import SILENCE, Reply
from bot.commands.declarations import Call
from bot.commands.zones import confirms_clock, known_zone, picker, read_place
from bot.engine.clocks import same_clock
from bot.engine.days import local_day, local_time, moment_of
from bot.reading.plain_words import yes_or_no
from bot.reading.switches import is_off, read_pause
from bot.reading.times import find_time, without_days
from bot.reading.values import Typed, TypedTime
from bot.service import settings
from bot.service.announce import Plan
from bot.service.core.day_jump import DayJump
from bot.service.play import StaleButton
from bot.service.reminders import note_block, pause_reminder, reminder, set_reminder, stop_reminder
from bot.service.zones import choose_with_reminder
from bot.views import routes
from bot.views.chat import reminders as views
from bot.views.chat import zones


async def remind(call: Call, text: str) -> Reply:
    return await _remind(call, find_time(text, call.request.language))


async def _remind(call: Call, time: TypedTime) -> Reply:
    request, minute, place = call.request, time.minute, time.rest
    if not request.abilities.can_message:
        return views.unreachable()
    if is_off(time.text, request.language) and request.user:
        return views.confirm_stop() if call.from_link else await stop(call)
    if request.user and (pausing := read_pause(time.text, request.language)) is not None:
        return await (remind(call, "") if call.from_link else pause(call, pausing))
    if not request.can_whisper:
        reply = views.in_private_view(None if place else minute)
    elif minute is None:
        reply = views.reminder_view(await call.read(reminder), time)
    elif any(map(str.isalnum, place)):
        return await _in_place(call, minute, time)
    else:
        reply = await _set(call, minute)
    if request.room and request.host and await request.host.is_admin():
        plan = Plan(request.room.channel, None if place else minute)
        return views.with_post_offer(reply, plan)
    return reply


async def answer(call: Call, text: str, minute: int | None, offered: str) -> Reply:
    """A time or, once that is known, the zone that it is in."""
    if offered and yes_or_no(text, call.request.language) is False:
        return await chosen(call, minute, zones.ASK)
    if minute is None or _switches(call, text):
        return await remind(call, text)
    if offered and await confirms_clock(call, text, offered):
        return await chosen(call, minute, offered)
    reading = await read_place(call, text)
    if not reading.zone:
        return zones.unclear_view(text, reading, call.now, partial(routes.REMIND, minute))
    return await chosen(call, minute, reading.zone)


async def chosen(call: Call, minute: int | None, zone: str) -> Reply:
    if minute is None:
        raise StaleButton
    if asking := picker(call, zone, partial(routes.REMIND, minute)):
        return asking
    if zone:
        return await _set_and_move(call, minute, known_zone(zone))
    return await _set(call, minute)


async def chosen_elsewhere(call: Call, minute: int, zone: str) -> Reply:
    """The time was given in this zone, which may not be the player's."""
    asking = picker(call, zone, partial(routes.REMIND_IN, minute))
    return asking or await _in_zone(call, minute, known_zone(zone))


async def answer_elsewhere(call: Call, text: str, minute: int, _zone: str) -> Reply:
    time = find_time(text, call.request.language)
    if time.offers or _switches(call, text):
        return await _remind(call, time)
    return await _in_place(call, minute, TypedTime(text, (minute,), text, (minute,)))


async def stop(call: Call) -> Reply:
    await call.write(stop_reminder)
    return views.stopped_view(call.request.can_whisper)


async def pause(call: Call, pausing: bool) -> Reply:
    return views.paused_view(await call.write(pause_reminder, pausing), call.request.can_whisper)


def _switches(call: Call, text: str) -> bool:
    language = call.request.language
    return is_off(text, language) or read_pause(text, language) is not None


async def blocked(call: Call) -> Reply:
    await call.write(note_block)
    return SILENCE


async def _in_place(call: Call, minute: int, time: TypedTime) -> Reply:
    place = time.rest
    reading, player = await read_place(call, place), await call.read(settings.current)
    own = player.calendar.zone
    # "8pm MST" in Phoenix is the player's own clock.
    zone = own if reading.typed is Typed.CLOCK and own in reading.meant else reading.zone
    if not reading.meant:
        if without_days(place, call.request.language) != place:
            return views.every_day_view(time.minutes)
        return views.not_understood_view(place, time.offers, reading.choices)
    if not zone:
        return zones.unclear_view(place, reading, call.now, partial(routes.REMIND_IN, minute))
    return await _in_zone(call, minute, zone)


async def _in_zone(call: Call, minute: int, zone: str) -> Reply:
    """A zone beside a time is the reminder's alone. The puzzles are only offered it."""
    own = (await call.read(settings.current)).calendar.zone
    at_home = local_time(moment_of(local_day(call.now, zone), zone, minute), own)
    own_minute = at_home.hour * 60 + at_home.minute
    if call.from_link:
        return views.confirm_time_view(own_minute, own)
    saved = await call.write(set_reminder, minute, zone)
    if same_clock(zone, own, call.now):
        return views.saved_view(saved)
    return views.other_clock_view(saved, minute, zone, own_minute, own)


async def _set(call: Call, minute: int) -> Reply:
    """On the player's clock, which they are then asked about if they never chose it."""
    player = await call.read(settings.current)
    own = player.calendar.zone
    if call.from_link:
        return views.confirm_time_view(minute, own)
    saved = await call.write(set_reminder, minute, own)
    if player.zone_chosen:
        return views.saved_view(saved)
    return views.confirm_zone_view(saved, minute, own)


async def _set_and_move(call: Call, minute: int, zone: str) -> Reply:
    own = (await call.read(settings.current)).calendar.zone
    saved, chosen = await call.write(choose_with_reminder, minute, zone)
    if isinstance(chosen, DayJump):
        return zones.jump_view(
            chosen, zone, call.now, views.state_of(saved), partial(routes.REMIND, minute)
        )
    return views.saved_view(saved, moved=zone != own)
