"""Taking a due message for this process, and recording how its delivery went."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.engine.days import DAY, Day, Moment, local_day
from bot.posting import Obstacle
from bot.service.core.schedules import Delivery, Schedule, Status, save
from bot.service.membership import move_chat
from storage import schedules

LEASE = 30  # seconds until another process takes over; well inside the life of a Discord nonce
FIRST_PAUSE, LONGEST_PAUSE = 5, 600


class Claim(NamedTuple):
    schedule: Schedule
    delivery: Delivery

    @property
    def nonce(self) -> str:
        return f"{self.schedule.id:x}.{self.delivery.day}"


class DeliveryResult(NamedTuple):
    status: Status
    obstacle: Obstacle | None = None
    wait: float = 0  # what the platform asked for
    channel: str | None = None  # where to write from now on
    moved: tuple[str, str] | None = None  # the chat's old id and its new one


def horizon(now: Moment) -> Moment:
    """Only a wrong clock sets a message for later. One from before puzzle #1 cannot judge."""
    return now + 4 * DAY if local_day(now, "UTC-12:00") >= 1 else math.inf


async def claim(
    connection: AsyncConnection, platform: str, now: Moment, limit: int, nonce_life: float
) -> list[Claim] | None:
    """None when nothing is due. Those whose day has passed are moved on, and not returned."""
    due = [
        Schedule(**row._mapping)
        for row in await schedules.lock_due(connection, platform, now, limit)
    ]
    if not due:
        return [] if await _recall(connection, platform, now, limit) else None
    owed = {schedule.id: day for schedule in due if (day := schedule.owed(now))}
    earlier = await schedules.find_deliveries(connection, owed, min(owed.values(), default=0))
    last = {(row.schedule_id, row.day): Delivery(**row._mapping) for row in earlier}
    for row in earlier:
        if row.status == Status.SENT and owed.get(row.schedule_id) == row.day:
            del owed[row.schedule_id]  # a clock that was behind made the schedule forget it
    claims = [
        Claim(
            schedule._replace(due_at=now + LEASE, leased_until=now + LEASE),
            _next_try(last.get((schedule.id, day)), schedule.id, day, now, nonce_life),
        )
        for schedule in due
        if (day := owed.get(schedule.id))
    ]
    passed = [schedule.retimed(now) for schedule in due if schedule.id not in owed]
    await save(connection, [*passed, *(claimed.schedule for claimed in claims)])
    await schedules.save_deliveries(connection, [claimed.delivery._asdict() for claimed in claims])
    return claims


def _next_try(
    last: Delivery | None, schedule_id: int, day: Day, now: Moment, nonce_life: float
) -> Delivery:
    if not last:
        return Delivery(schedule_id, day, Status.SENDING, 1, now)
    if last.status == Status.SENDING:  # its process died, and we cannot know at which point
        last = last.maybe_posted(nonce_life)
    return last._replace(status=Status.SENDING, tries=last.tries + 1, at=now)


async def _recall(connection: AsyncConnection, platform: str, now: Moment, limit: int) -> bool:
    """Make those due that a wrong clock has sent into the future."""
    rows = await schedules.lock_beyond(connection, platform, horizon(now), limit)
    recalled = [
        Schedule(**row._mapping)._replace(last_day=0, due_at=now, leased_until=0) for row in rows
    ]
    await save(connection, recalled)
    return bool(recalled)


async def settle(
    connection: AsyncConnection, results: Sequence[tuple[Claim, DeliveryResult]], now: Moment
) -> None:
    """The schedules are read again, since an admin may have changed or removed one meanwhile."""
    rows = await schedules.lock(connection, [claimed.schedule.id for claimed, _ in results])
    current = {row.id: Schedule(**row._mapping) for row in rows}
    live = [
        (current[c.schedule.id], c, result) for c, result in results if c.schedule.id in current
    ]
    await save(connection, [_after(schedule, c, result, now) for schedule, c, result in live])
    await schedules.save_deliveries(
        connection,
        [c.delivery._replace(status=result.status, at=now)._asdict() for _, c, result in live],
    )
    for schedule, _, result in live:
        if result.moved:
            await move_chat(connection, schedule.platform, *result.moved)


def _after(schedule: Schedule, claimed: Claim, result: DeliveryResult, now: Moment) -> Schedule:
    schedule, delivery = schedule._replace(leased_until=0), claimed.delivery
    same_address = schedule.platform == claimed.schedule.platform  # a reminder can be moved
    if result.channel is not None and same_address:
        schedule = schedule._replace(channel=result.channel)
    if result.obstacle and same_address:
        return schedule._replace(obstacle=result.obstacle.value).retimed(now)
    if result.status is not Status.RETRYING:
        # From the claim's moment, in case tomorrow's time came while this one was on its way.
        return schedule._replace(last_day=max(schedule.last_day, delivery.day)).retimed(delivery.at)
    if schedule.due_at != claimed.schedule.due_at:
        return schedule
    pause = min(FIRST_PAUSE * 2 ** min(delivery.tries - 1, 10), LONGEST_PAUSE)
    return schedule._replace(due_at=now + max(pause, result.wait))
