"""Handlers: a chat's daily post."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Protocol, runtime_checkable

from bot.chat import SILENCE, Host, Reply, Room
from bot.commands.declarations import Call, Suggestions
from bot.commands.zones import known_zone, picker, read_place
from bot.engine.clocks import same_clock
from bot.engine.days import Day, local_day
from bot.languages import tr
from bot.reading.switches import Switches, is_off, is_on, split_switches
from bot.reading.times import find_time, without_days
from bot.reading.values import Typed, TypedTime
from bot.service import chat_weeks, publishing
from bot.service import recap as recaps
from bot.service.announce import (
    Plan,
    Posts,
    arrange,
    gather_shares,
    name_channel,
    posts_of,
    set_sharing,
)
from bot.service.play import StaleButton
from bot.spans import clean
from bot.views import routes
from bot.views.chat import announce as views
from bot.views.chat import announce_plan as plans
from bot.views.chat import announce_refusals as refusals
from bot.views.chat import zones
from bot.views.chat.announce_post import post_view
from bot.views.chat.announce_sharing import sharing_view
from bot.views.chat.chat_weeks import with_turnouts
from bot.views.parts.phrases import paragraphs


@runtime_checkable
class Unjoined(Protocol):
    """A Host that has the bot's commands, but where it cannot post until it is invited."""

    def invite_link(self) -> str: ...


async def announce(
    call: Call, time: str, timezone: str, channel: str, role: str, recap: str, shares: str
) -> Reply:
    (room, host), language = _room(call), call.request.language
    if isinstance(host, Unjoined) and not is_off(time, language):
        return refusals.invite_view(host.invite_link())
    target = _find_channel(channel, host.channels()) if channel else room.channel
    if target is None:
        return refusals.unknown_channel(channel)
    pinged = "" if is_off(role, language) else _find(role, host.roles())
    if role and pinged is None:
        return refusals.unknown_role(role)
    said = await _switches_in(call, time)
    time, recap, shares = said.rest, said.recap or recap, said.shares or shares
    if shares:
        shared = await sharing(call, target, shares.casefold())
        if not (time or timezone or role or recap):
            return shared
        post = await announce(call, time, timezone, channel, role, recap, "")
        return replace(post, text=paragraphs(shared.text, post.text))
    if is_off(time, language):
        return await stop(call, target, or_the_only_one=not channel)
    moving = bool(channel and not time and (await _posts(call)).moved_by(Plan(target, moving=True)))
    time = "" if is_on(time, language) else time
    if not (time or timezone or role or recap or moving):
        return await setting(call, target)
    if not (time or channel) and len(active := (await _posts(call)).active) == 1:
        [target] = active
    plan = Plan(target, None, None, not is_off(recap, language) if recap else None, pinged, moving)
    return await _read_into(call, plan, find_time(time, language), timezone)


async def reply_with_time(
    call: Call, channel: str, _: int | None, recap: bool | None, role: str | None, zone: str
) -> Reply:
    """A group's other messages never reach the bot, so an answer comes as a reply."""
    time = find_time(call.request.text, call.request.language)
    if not (time.is_length or _is_timed(time)) or not await _room(call)[1].is_admin():
        return SILENCE
    return await _read_into(call, Plan(channel, recap=recap, role=role), time, zone)


async def reply_with_zone(
    call: Call, channel: str, minute: int | None, recap: bool | None, role: str | None, zone: str
) -> Reply:
    text = call.request.text
    if not (zone and text and await _room(call)[1].is_admin()):
        return SILENCE
    plan = Plan(channel, minute, None, recap, role)
    time = find_time(text, call.request.language)
    if time.minutes and not (await read_place(call, text)).meant:
        return await _read_into(call, plan, time, "")
    return await _read_into(call, plan, TypedTime(""), text)


async def planned(
    call: Call,
    channel: str,
    minute: int | None,
    recap: bool | None,
    role: str | None,
    zone: str,
    moving: bool = False,
) -> Reply:
    plan = Plan(channel, minute, None, recap, role, moving)
    if asking := picker(call, zone, plans.plan_data(plan)):
        return asking
    if plan == Plan(channel) and not zone:
        return plans.ask_time(plan)
    return await _carry_out(call, plan._replace(zone=known_zone(zone) if zone else None))


async def move_chat(call: Call, channel: str, agreed: Day, zone: str) -> Reply:
    return await _carry_out(call, Plan(channel, zone=known_zone(zone), agreed=agreed))


async def setting(call: Call, channel: str) -> Reply:
    posts, usual = await _posts(call), call.service.install.zone
    weeks = await call.service.query(chat_weeks.lately, posts.chat, usual, call.now)
    shown = views.setting_view(posts, channel, _labels(call), call.now)
    return with_turnouts(shown, weeks, bool(posts.active))


async def sharing(call: Call, channel: str, choice: str) -> Reply:
    """Where members' shares, challenges and shared boards go."""
    settings = {"here": channel, "off": publishing.OFF, "anywhere": None, "on": None}
    if choice in ("here", "list") and (
        lacks := [x for x in await _room(call)[1].lacks(channel, "") if not x.cost]
    ):
        return refusals.lacking_view(channel, lacks, routes.SHARING(channel, choice))
    if choice == "list":
        await call.service.transact(gather_shares, (await _posts(call)).chat, channel)
    elif choice in settings:
        await call.service.transact(set_sharing, (await _posts(call)).chat, settings[choice])
    return sharing_view(await _posts(call), channel)


async def stop(call: Call, channel: str, or_the_only_one: bool = False) -> Reply:
    posts = await _posts(call)
    if or_the_only_one and len(posts.active) == 1:
        [channel] = posts.active
    if channel not in posts.active:
        return await setting(call, channel) if posts.active else refusals.none_to_stop()
    usual = call.service.install.zone
    await call.service.transact(arrange, posts.chat, Plan(channel), usual, call.now, True)
    return views.stopped_view(posts.active[channel], posts)


async def preview(call: Call, channel: str) -> Reply:
    posts = await _posts(call)
    if not (post := posts.active.get(channel)):
        raise StaleButton
    day = local_day(call.now, post.zone)
    yesterday = await recaps.preview(call.service, posts.chat, day - 1) if post.recap else None
    with await call.in_public(_room(call)[0]):
        return post_view(day, yesterday, post.role, preview=True)


async def complete_channels(call: Call, text: str) -> Suggestions:
    return _matching(text, call.request.host.channels() if call.request.host else {})


async def complete_roles(call: Call, text: str) -> Suggestions:
    roles = call.request.host.roles() if call.request.host else {}
    return _matching(text, {"none": tr("No ping"), **roles})


async def _switches_in(call: Call, text: str) -> Switches:
    """None is taken from beside unknown words, which may reverse it: "don't stop sharing"."""
    language = call.request.language
    rest = (said := split_switches(text, language)).rest
    if rest in ("", text) or is_off(rest, language) or is_on(rest, language):
        return said
    timed = _is_timed(find_time(rest, language))
    return said if timed or (await read_place(call, rest)).meant else Switches(text)


def _is_timed(time: TypedTime) -> bool:
    return bool(time.minutes) or any(map(str.isdigit, time.text))


async def _read_into(call: Call, plan: Plan, time: TypedTime, timezone: str) -> Reply:
    """Every word must be a time or a place, and two places must agree."""
    given = await read_place(call, timezone) if timezone else None
    zone, rest = given.zone if given else None, time.rest
    reading = await read_place(call, rest) if rest else None
    if reading and (not reading.meant or (_is_timed(time) and not time.minutes)):
        return await _ask_again(call, plan._replace(zone=zone), time, reading.choices)
    if time.minutes:
        plan = plan._replace(minute=time.minute)
    if given and not zone:
        return zones.unclear_view(timezone, given, call.now, plans.plan_data(plan))
    if reading:
        # "9am EST" may say what the time is, where "9am new york" says where the chat is.
        vague = reading.typed is Typed.CLOCK and not rest.upper().startswith("UTC")
        set_before = zone or ((await _posts(call)).chat.zone if vague else None)
        if set_before in reading.meant:
            zone = set_before
        elif not reading.zone or (
            set_before and not same_clock(reading.zone, set_before, call.now)
        ):
            return plans.which_zone_view(plan, rest, reading, set_before, call.now)
        else:
            zone = set_before or reading.zone
    return await _carry_out(call, plan._replace(zone=zone))


async def _ask_again(call: Call, plan: Plan, time: TypedTime, near_misses: Sequence[str]) -> Reply:
    place = without_days(time.rest, call.request.language)
    if place != time.rest and not time.is_length:
        zone = plan.zone or ((await read_place(call, place)).zone if place else None)
        return plans.every_day_view(plan._replace(zone=zone), time)
    if time.minutes:
        return plans.not_understood_view(plan, time, near_misses)
    return plans.not_a_time_view(plan, time)


async def _carry_out(call: Call, plan: Plan) -> Reply:
    """With a time and the permissions it is saved. Only then is the zone asked about."""
    _, host = _room(call)
    if isinstance(host, Unjoined):
        return refusals.invite_view(host.invite_link())
    posts = await _posts(call)
    before = posts.active.get(plan.channel) or posts.moved_by(plan)
    if plan.minute is None and not before:
        return plans.ask_time(plan)
    role = before.role if before and plan.role is None else plan.role or ""
    lacks = await host.lacks(plan.channel, role)
    if any(not lack.cost for lack in lacks):
        return refusals.lacking_view(plan.channel, lacks, plans.plan_button("", plan).data)
    usual = call.service.install.zone
    posts = await call.service.transact(arrange, posts.chat, plan, usual, call.now)
    if posts.jump:
        return views.jump_view(posts, plan.channel, posts.jump)
    if not posts.chat.zone:
        return views.zone_question(posts, plan.channel, call.now)
    return views.saved_view(posts, plan.channel, lacks, _labels(call), call.now)


async def _posts(call: Call) -> Posts:
    request, (room, _) = call.request, _room(call)
    posts = await call.service.transact(posts_of, request.platform, room.chat)
    if (name := clean(request.channel_name)) and posts.names.get(room.channel) != name:
        await call.service.transact(name_channel, posts.chat, room.channel, name)
        return posts._replace(names={**posts.names, room.channel: name})
    return posts


def _labels(call: Call) -> Mapping[str, str]:
    return {channel: f"#{name}" for channel, name in _room(call)[1].channels().items()}


def _room(call: Call) -> tuple[Room, Host]:
    if not (call.request.room and call.request.host):
        raise StaleButton
    return call.request.room, call.request.host


def _find(text: str, names: Mapping[str, str]) -> str | None:
    """An id from a mention, a suggestion or a name."""
    wanted = text.strip("<#@&> ").casefold()
    by_name = (key for key, name in names.items() if name.casefold() == wanted)
    return wanted if wanted in names else next(by_name, None)


def _find_channel(text: str, names: Mapping[str, str]) -> str | None:
    """An id counts even if it is not listed: the bot may not be allowed to see that channel."""
    unlisted = re.fullmatch(r"(?:<#)?([0-9]{17,20})>?", text)
    return _find(text, names) or (unlisted[1] if unlisted else None)


def _matching(text: str, names: Mapping[str, str]) -> Suggestions:
    wanted = text.strip("#@ ").casefold()
    return {key: name for key, name in names.items() if wanted in name.casefold()}
