"""Use cases: a chat's daily post. They concern no player, so they go around the runner."""

from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.engine.days import Day, Moment, local_day
from bot.service.core.day_jump import DayJump
from bot.service.core.install import with_zone
from bot.service.core.mapping import chat_from
from bot.service.core.players import Chat
from bot.service.core.schedules import Delivery, Schedule, save
from bot.service.play import StaleButton
from bot.service.publishing import OFF
from storage import chats, schedules


class Plan(NamedTuple):
    """What an admin has asked for so far. None keeps what was set before."""

    channel: str
    minute: int | None = None
    zone: str | None = None
    recap: bool | None = None
    role: str | None = None
    moving: bool = False  # the chat's only post comes to this channel, as it is
    agreed: Day = 0  # the date that the admin was told the zone would bring its members


class Posts(NamedTuple):
    chat: Chat
    active: dict[str, Schedule]  # by channel
    last: dict[int, Delivery]  # by schedule
    removed: bool  # whether there was a post until the bot was removed from the chat
    sharing: str | None  # as in bot.service.publishing
    list_channel: str | None  # where daily results are gathered, if they are
    names: Mapping[str, str]  # of the channels that the platform cannot name by their ids
    jump: DayJump | None = None  # why the chat has not yet taken the zone just given to its posts

    def moved_by(self, plan: Plan) -> Schedule | None:
        only = next(iter(self.active.values())) if len(self.active) == 1 else None
        return only if plan.moving and plan.channel not in self.active else None


async def posts_of(connection: AsyncConnection, platform: str, external_id: str) -> Posts:
    stored = await chats.ensure(connection, platform, external_id)
    chat = chat_from(stored)
    found = [Schedule(**row._mapping) for row in await schedules.of_chat(connection, chat.id)]
    active = {schedule.channel: schedule for schedule in found if schedule.minute is not None}
    deliveries = await schedules.find_deliveries(connection, [s.id for s in active.values()], 0)
    departed = await chats.last_day_before_departure(connection, platform, external_id)
    last = {row.schedule_id: Delivery(**row._mapping) for row in deliveries}
    return Posts(
        chat,
        active,
        last,
        departed is not None and not found,
        stored.sharing,
        stored.list_channel,
        stored.channel_names,
    )


async def name_channel(connection: AsyncConnection, chat: Chat, channel: str, name: str) -> None:
    if row := await chats.get(connection, chat.id, lock=True):
        await chats.change(connection, chat.id, channel_names=row.channel_names | {channel: name})


async def set_sharing(connection: AsyncConnection, chat: Chat, sharing: str | None) -> None:
    await chats.change(connection, chat.id, sharing=sharing, list_channel=None)


async def gather_shares(connection: AsyncConnection, chat: Chat, channel: str) -> None:
    """All else that members post goes where it did or, if that was nowhere, beside the list."""
    if row := await chats.get(connection, chat.id, lock=True):
        sharing = channel if row.sharing == OFF else row.sharing
        await chats.change(connection, chat.id, sharing=sharing, list_channel=channel)


async def arrange(
    connection: AsyncConnection,
    chat: Chat,
    plan: Plan,
    usual_zone: str,
    now: Moment,
    stop: bool = False,
) -> Posts:
    """Set or stop one post. A zone is for all the chat's posts, and becomes the chat's too."""
    # Read again under the lock, since another admin may have been quicker.
    if not (row := await chats.get(connection, chat.id, lock=True)):
        raise StaleButton
    chat = chat_from(row)
    found = {
        row.channel: Schedule(**row._mapping)
        for row in await schedules.of_chat(connection, chat.id, lock=True)
    }
    zone = plan.zone or next((post.zone for post in found.values()), chat.zone or usual_zone)
    last_day = await chats.last_day_before_departure(connection, chat.platform, chat.external_id)
    new = Schedule.new(chat.platform)._replace(
        chat_id=chat.id, channel=plan.channel, last_day=last_day or 0
    )
    post = found.pop(plan.channel, new)
    active = [other for other in found.values() if other.minute is not None]
    if plan.moving and post.minute is None and len(active) == 1:
        await schedules.remove(connection, post.id)
        moved = found.pop(active[0].channel)
        post = moved._replace(channel=plan.channel, last_day=max(moved.last_day, post.last_day))
    minute = post.minute if plan.minute is None else plan.minute
    post = post.setting(None if stop else minute, zone, now)
    post = post._replace(
        recap=post.recap if plan.recap is None else plan.recap,
        role=post.role if plan.role is None else plan.role,
    )
    others = [
        other._replace(zone=zone).retimed(now) for other in found.values() if other.zone != zone
    ]
    await save(connection, [post, *others])
    jump = await _move(connection, chat, plan, usual_zone, now)
    return (await posts_of(connection, chat.platform, chat.external_id))._replace(jump=jump)


async def _move(
    connection: AsyncConnection, chat: Chat, plan: Plan, usual_zone: str, now: Moment
) -> DayJump | None:
    """Give the chat the plan's zone, unless that would end its members' day unasked."""
    if not plan.zone:
        return None
    jump = DayJump(local_day(now, chat.zone or usual_zone), local_day(now, plan.zone))
    if jump.today < jump.to != plan.agreed and await chats.has_followers(connection, chat.id):
        return jump
    await chats.change(connection, chat.id, zones=with_zone(chat.zones, plan.zone, now))
    return None
