"""Handlers: a chat's daily post."""

import re
from collections.abc import Mapping

from bot.chat import Host, Reply, Room
from bot.commands.declarations import Call, Suggestions
from bot.commands.zones import known_zone, picker
from bot.engine.days import local_day
from bot.engine.times import split_time
from bot.engine.zones import read_zone
from bot.service.announcements import Plan, Posts, arrange, posts_of
from bot.service.play import Gone
from bot.service.recap import recap
from bot.views import announce as views
from bot.views import zones
from bot.views.post import post_view

OFF = ("off", "stop", "none", "no")
_RECAP = re.compile(r"\b(?:(no|without) ?recap|(?:with )?recap(?:[ :=]+(on|off|yes|no))?)\b", re.I)


async def announce(
    call: Call, time: str, timezone: str, channel: str, role: str, recap: str
) -> Reply:
    room, host = _room(call)
    target = _find(channel, host.channels()) if channel else room.channel
    if target is None:
        return views.unknown("channel", channel)
    pinged = "" if role.casefold() in OFF else _find(role, host.roles())
    if role and pinged is None:
        return views.unknown("role", role)
    if said := _RECAP.search(time):
        time, recap = _RECAP.sub("", time).strip(" ,"), "off" if said[1] else said[2] or "on"
    if time.casefold() in OFF:
        return await stop(call, target, or_the_only_one=not channel)
    if time.casefold() == "on" or not (time or timezone or role or recap):
        return await setting(call, target)
    if not (time or channel) and len(active := (await _posts(call)).active) == 1:
        [target] = active

    minute, rest = split_time(time)
    plan = Plan(target, minute, None, recap.casefold() not in OFF if recap else None, pinged)
    if (
        time
        and minute is None
        and (any(map(str.isdigit, time)) or not read_zone(time, call.now).known)
    ):
        return views.ask_time(plan._replace(zone=read_zone(timezone, call.now).zone), time)
    if place := timezone or rest:
        reading = read_zone(place, call.now)
        if not reading.zone:
            return zones.unclear_view(place, reading, call.now, views.plan_route(plan))
        plan = plan._replace(zone=reading.zone)
    return await _carry_out(call, plan)


async def planned(call: Call, channel: str, minute: str, recap: str, role: str, zone: str) -> Reply:
    if minute and int(minute) >= 24 * 60:
        raise Gone
    plan = Plan(
        channel,
        int(minute) if minute else None,
        None,
        recap == "1" if recap else None,
        "" if role == views.NO_ROLE else role or None,
    )
    if asking := picker(call, zone, views.plan_route(plan)):
        return asking
    if plan == Plan(channel) and not zone:
        return views.ask_time(plan)
    return await _carry_out(call, plan._replace(zone=known_zone(zone) if zone else None))


async def setting(call: Call, channel: str) -> Reply:
    return views.setting_view(await _posts(call), channel, call.now)


async def stop(call: Call, channel: str, or_the_only_one: bool = False) -> Reply:
    posts = await _posts(call)
    if or_the_only_one and len(posts.active) == 1:
        [channel] = posts.active
    if channel not in posts.active:
        return views.setting_view(posts, channel, call.now) if posts.active else views.NONE_TO_STOP
    await call.service.transact(arrange, posts.chat, Plan(channel), call.now)
    return views.stopped_view(posts.active[channel])


async def preview(call: Call, channel: str) -> Reply:
    posts = await _posts(call)
    if not (post := posts.active.get(channel)):
        raise Gone
    day = local_day(call.now, post.zone)
    yesterday = (
        await call.service.consult(recap, posts.chat.id, day, call.now) if post.recap else None
    )
    return post_view(day, yesterday, post.role, preview=True)


def suggest_channels(call: Call, text: str) -> Suggestions:
    return _matching(text, call.request.host.channels() if call.request.host else {})


def suggest_roles(call: Call, text: str) -> Suggestions:
    roles = call.request.host.roles() if call.request.host else {}
    return _matching(text, {"none": "No ping", **roles})


async def _carry_out(call: Call, plan: Plan) -> Reply:
    """Ask for what is still missing, or else check the permissions and save."""
    _, host = _room(call)
    posts = await _posts(call)
    before = posts.active.get(plan.channel)
    if plan.minute is None:
        if not before:
            return views.ask_time(plan)
        plan = plan._replace(minute=before.minute)
    if not (plan.zone or posts.chat.zone):
        usual = call.service.install.zone
        return zones.regions_view(views.ask_zone(plan), views.plan_route(plan), usual, call.now)
    role = before.role if before and plan.role is None else plan.role or ""
    lacks = await host.lacks(plan.channel, role)
    if any(not lack.cost for lack in lacks):
        return views.lacking_view(plan, lacks)
    posts = await call.service.transact(arrange, posts.chat, plan, call.now)
    return views.saved_view(posts, plan.channel, lacks, call.now)


async def _posts(call: Call) -> Posts:
    return await call.service.transact(posts_of, call.request.platform, _room(call)[0].chat)


def _room(call: Call) -> tuple[Room, Host]:
    if not (call.request.room and call.request.host):
        raise Gone
    return call.request.room, call.request.host


def _find(text: str, names: Mapping[str, str]) -> str | None:
    """An id from a mention, a suggestion or a name."""
    wanted = text.strip("<#@&> ").casefold()
    by_name = (key for key, name in names.items() if name.casefold() == wanted)
    return wanted if wanted in names else next(by_name, None)


def _matching(text: str, names: Mapping[str, str]) -> Suggestions:
    wanted = text.strip("#@ ").casefold()
    return {key: name for key, name in names.items() if wanted in name.casefold()}
